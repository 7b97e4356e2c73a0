import { InputError } from '#shared/input-error';
import { host, isHostConnected } from '../host/host';
import type { DocumentTab } from '../tabs/document-tab';
import { useNotices } from '../ui/notices';
import { attempt } from './attempt';
import { checkFile, keepOwnVersion } from './disk-changes';
import { downloadText } from './download';
import { useFileDialogStore } from './file-dialog-store';

// Each of these tells whether it went through.

export async function saveTab(tab: DocumentTab): Promise<boolean> {
  // Not every disk tells of its changes. Whatever keeps this from looking also stops the save, which says why.
  await checkFile(tab).catch(() => undefined);
  const { is } = tab.disk.value;
  if (is === 'changed' || is === 'unreadable') {
    tab.needsDecision.value = false;
    const choice = await useFileDialogStore().askToChoose({
      title: 'Replace the changed file?',
      fileName: tab.name.value,
      message: 'was changed by another program. Replacing it loses those changes.',
      choices: { saveAs: 'Save as…', cancel: 'Cancel', replace: 'Replace it' },
    });
    if (choice === 'saveAs') return saveTabAs(tab);
    if (choice !== 'replace') return false;
    await attempt('Not saved.', () => keepOwnVersion(tab));
  }
  return write(tab, host.saveDocument);
}

export const saveTabAs = (tab: DocumentTab): Promise<boolean> => write(tab, host.saveDocumentAs);

export async function mayClose(tab: DocumentTab): Promise<boolean> {
  if (!tab.dirty.value) return true;
  const choice = await useFileDialogStore().askToChoose({
    title: 'Save your changes?',
    fileName: tab.name.value,
    message: 'has changes that are lost unless you save them.',
    choices: { save: 'Save', cancel: 'Cancel', discard: "Don't save" },
  });
  return choice === 'discard' || (choice === 'save' && (await saveTab(tab)) && !tab.dirty.value);
}

async function write(tab: DocumentTab, save: typeof host.saveDocument): Promise<boolean> {
  const document = tab.history.current;
  const file = await attempt('Not saved.', async () => {
    if (isHostConnected.value) return save(tab.id, tab.text, tab.untitled);
    downloadText(tab.file.value?.name ?? tab.untitled + tab.format.extension, tab.text);
    throw new InputError('The command that serves this page has stopped. A copy is in your downloads.');
  });
  if (!file) return false;
  tab.file.value = file;
  tab.settleWithFile(document);
  useNotices().info(`Saved ${file.name}`);
  return true;
}
