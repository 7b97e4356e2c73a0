import { defineStore } from 'pinia';
import { shallowRef } from 'vue';
import type { ImportClash, ImportOutcome, ImportPick, ImportResult } from '#shared/importers/host-api';
import { counted } from '#shared/messages';
import { attempt } from '../files/attempt';
import { useFileDialogStore } from '../files/file-dialog-store';
import { someOf } from '../files/some-of';
import { host } from '../host/host';
import { useTabsStore } from '../tabs/tabs-store';
import { useNotices } from '../ui/notices';

/** Brings in other tools' effects, and tells how that went. */
export const useImportStore = defineStore('import', () => {
  const tabs = useTabsStore();
  const dialogs = useFileDialogStore();
  const notices = useNotices();

  /** That of the last import, until it is dismissed. One that lost nothing has none. */
  const report = shallowRef<ImportResult>();

  async function mayReplace({ folder, inTheWay }: ImportClash): Promise<boolean> {
    const answer = await dialogs.askToChoose({
      title: `Replace ${counted(inTheWay.length, 'file')}?`,
      fileName: folder,
      message: `already has ${someOf(inTheWay)}. Nothing has been written yet.`,
      choices: { cancel: 'Cancel', replace: 'Replace' },
    });
    return answer === 'replace';
  }

  async function conclude(outcome: ImportOutcome): Promise<void> {
    if (outcome === 'cancelled') return;
    if ('inTheWay' in outcome) return conclude(await host.settleImport(await mayReplace(outcome)));
    const { documents, effects, failures } = outcome;
    for (const opened of documents) await tabs.open(async () => opened);
    if (failures.length > 0 || effects.some(({ remarks }) => remarks.length > 0)) report.value = outcome;
    else notices.info(`Imported ${someOf(effects.map(({ source }) => source))}. Everything carried over.`);
  }

  async function pick(what: ImportPick): Promise<void> {
    await attempt('Could not import.', async () => conclude(await host.pickImport(what)));
  }

  return { report, conclude, pick };
});
