import { app, type Event, type Session } from 'electron';

const ALWAYS = ['clipboard-read', 'clipboard-sanitized-write', 'fullscreen'];

/** Of the media that is the microphone alone, which the stage listens to. */
function isPermitted(permission: string, mediaTypes: readonly (string | undefined)[] = []): boolean {
  if (permission !== 'media') return ALWAYS.includes(permission);
  return mediaTypes.length > 0 && mediaTypes.every((type) => type === 'audio');
}

function confineSession(session: Session): void {
  // Electron grants whatever has no handler, and some features only check, and never ask.
  session.setPermissionRequestHandler((_page, permission, answer, details) =>
    answer(isPermitted(permission, 'mediaTypes' in details ? details.mediaTypes : [])),
  );
  session.setPermissionCheckHandler((_page, permission, _origin, { mediaType }) =>
    isPermitted(permission, [mediaType]),
  );
  // Its dictionaries would be fetched from the network.
  session.setSpellCheckerEnabled(false);
}

/** No page may leave its address, open another, or use more of the machine than the studio needs. */
export function confinePages(): void {
  const refuse = (event: Event): void => event.preventDefault();
  app.on('web-contents-created', (_event, page) => {
    page.on('will-navigate', refuse).on('will-frame-navigate', refuse).on('will-attach-webview', refuse);
    page.setWindowOpenHandler(() => ({ action: 'deny' }));
    confineSession(page.session);
  });
}
