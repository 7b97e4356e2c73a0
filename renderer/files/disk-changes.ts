import { dequal } from 'dequal/lite';
import { host } from '../host/host';
import type { DocumentTab } from '../tabs/document-tab';
import { editorOf } from '../tabs/editors';
import { type Notice, useNotices } from '../ui/notices';

/** What was last said about each tab's file, to be taken back when it no longer holds. */
const lastNotices = new WeakMap<DocumentTab, Notice | undefined>();

/** Keeps the tab in step with what other programs do to its file, until it is closed. */
export async function followFile(tab: DocumentTab): Promise<void> {
  do await checkFile(tab);
  while (await host.awaitFileActivity(tab.id));
}

export async function checkFile(tab: DocumentTab): Promise<void> {
  const state = await host.inspectFile(tab.id);
  const notices = useNotices();
  const name = tab.name.value;
  if (state.is === 'same' && state.file && state.file.path !== tab.file.value?.path) {
    notices.info(`${name} was renamed to ${state.file.name}`);
    tab.file.value = state.file;
  }
  if (dequal(state, tab.disk.value)) return;
  tab.disk.value = state;
  tab.needsDecision.value = false;
  const outdated = lastNotices.get(tab);
  if (outdated) notices.dismiss(outdated);
  if (state.is === 'gone') {
    notices.note(`${name} was deleted or moved. Its tab has the only copy here: save to write it again.`);
    lastNotices.set(tab, notices.shown.at(-1));
  } else if (state.is === 'unreadable' && !tab.isEdited.value) {
    notices.error(`Not reloaded, so its tab has the last good version. ${state.problem}`);
    lastNotices.set(tab, notices.shown.at(-1));
  } else if (
    state.is === 'changed' &&
    (!tab.isEdited.value || dequal(tab.format.read(state.text), tab.history.current))
  ) {
    notices.info(`Reloaded ${name}`);
    await reloadFromDisk(tab);
  } else {
    tab.needsDecision.value = state.is !== 'same';
  }
}

/** It is one undo step, so the version that it replaces is not lost. */
export async function reloadFromDisk(tab: DocumentTab): Promise<void> {
  const state = tab.disk.value;
  if (state.is !== 'changed') return;
  tab.history.replace('Reload from disk', tab.format.read(state.text));
  tab.textAsRead = state.text;
  editorOf(tab.kind).refresh();
  await acceptChange(tab, tab.history.current);
}

/** The tab stays as it is, and the next save replaces the file without asking again. */
export async function keepOwnVersion(tab: DocumentTab): Promise<void> {
  const state = tab.disk.value;
  if (state.is === 'changed') await acceptChange(tab, tab.format.read(state.text));
  if (state.is === 'unreadable') await acceptChange(tab, undefined);
}

function acceptChange(tab: DocumentTab, onDisk: object | undefined): Promise<void> {
  tab.settleWithFile(onDisk);
  return host.acceptFileChange(tab.id);
}
