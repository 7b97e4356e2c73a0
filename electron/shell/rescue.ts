import { type BrowserWindow, dialog } from 'electron';

const DETAIL = 'Unsaved work comes back from its autosave, when you reload or at the next start.';

/** A page that hangs or has crashed cannot ask about its work, nor close its window. So the shell asks. */
export function offerRescue(window: BrowserWindow): void {
  const page = window.webContents;
  let question: AbortController | undefined;
  let isStoppedToReload = false;

  /** Takes the place of the question before. Escape gives the last of `buttons`. */
  async function ask(message: string, buttons: string[], reload: () => void): Promise<void> {
    question?.abort();
    const { signal } = (question = new AbortController());
    const options = { message, detail: DETAIL, buttons, cancelId: buttons.length - 1, noLink: true, signal };
    const { response } = await dialog.showMessageBox(window, { type: 'warning', ...options });
    if (signal.aborted || window.isDestroyed()) return;
    if (buttons[response] === 'Reload') reload();
    if (buttons[response] === 'Quit') window.destroy();
  }

  window.on('responsive', () => question?.abort());
  window.on('unresponsive', () =>
    ask('Sparkloom is not responding.', ['Reload', 'Quit', 'Wait'], () => {
      // A reload would wait for the page that hangs.
      isStoppedToReload = true;
      page.forcefullyCrashRenderer();
    }),
  );
  page.on('render-process-gone', (_event, { reason }) => {
    // Not from within this event, while Chromium still takes the old process down.
    if (isStoppedToReload) setImmediate(() => page.reload());
    else if (reason !== 'clean-exit')
      void ask(`Sparkloom's window has stopped (${reason}).`, ['Reload', 'Quit'], () => page.reload());
    isStoppedToReload = false;
  });
}
