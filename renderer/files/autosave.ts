import { effectScope, watch } from 'vue';
import { host, isHostConnected } from '../host/host';
import type { DocumentTab } from '../tabs/document-tab';
import { useNotices } from '../ui/notices';
import { messageOf } from './message-of';

/** Counted from the first edit and not from the last, so that a drag which never pauses is kept too. */
const DELAY_MS = 500;

/** Has the host keep a copy of the tab for as long as it is unsaved. */
export function keepAutosaved(tab: DocumentTab): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let hasFailed = false;

  async function write(): Promise<void> {
    clearTimeout(timer);
    timer = undefined;
    try {
      await (tab.dirty.value ? host.autosave(tab.id, tab.text) : host.discardAutosave(tab.id));
      hasFailed = false;
    } catch (error) {
      if (hasFailed || tab.closed.aborted) return;
      hasFailed = true;
      const advice = isHostConnected.value ? '' : ' Save downloads a copy.';
      useNotices().error(`Your changes are not being autosaved. ${messageOf(error)}${advice}`);
    }
  }

  const schedule = (): void => void (timer ??= setTimeout(write, DELAY_MS));
  const writeNow = (): void => void (timer !== undefined && write());

  // Detached, or it would end with whichever component happened to open the tab.
  const scope = effectScope(true);
  scope.run(() => watch([() => tab.history.current, tab.dirty, tab.saved, tab.file], schedule));
  if (tab.dirty.value) schedule();
  // A page that is hidden or leaving may never see its timer.
  window.addEventListener('beforeunload', writeNow, { signal: tab.closed });
  document.addEventListener('visibilitychange', writeNow, { signal: tab.closed });
  tab.closed.addEventListener('abort', () => {
    scope.stop();
    clearTimeout(timer);
  });
}
