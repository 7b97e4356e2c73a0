const ALWAYS = ['clipboard-read', 'clipboard-sanitized-write', 'pointerLock', 'fullscreen'];

/** What the window may ask for. Of the media that is the microphone alone, which the stage listens to. */
export function isPermitted(permission: string, details: object): boolean {
  if (permission !== 'media') return ALWAYS.includes(permission);
  const { mediaTypes = [] } = details as { mediaTypes?: string[] };
  return mediaTypes.length > 0 && mediaTypes.every((type) => type === 'audio');
}
