import { defineStore } from 'pinia';
import { computed, ref, watch } from 'vue';
import { useExportRun } from '../export/export-run';
import { failuresOf } from '../export/failures';
import { attempt } from '../files/attempt';
import { useWorkspaceStore } from '../frame/workspace-store';
import { host } from '../host/host';
import { useNotices } from '../ui/notices';
import { useEffectsStore } from './effects-store';
import { summarise } from './export-summary';
import { usePackFilesStore } from './pack-files-store';
import { usePackStore } from './pack-store';

/** Where the open pack is exported to, and the export under way. That goes on in any workspace. */
export const usePackExportStore = defineStore('pack-export', () => {
  const pack = usePackStore();
  const files = usePackFilesStore();
  const effects = useEffectsStore();
  const workspace = useWorkspaceStore();
  const notices = useNotices();
  const { run, forget, result, failure, ...running } = useExportRun();

  const folder = ref<string>();
  /** Counts the exports that have ended, each of which may have changed the folder. */
  const runCount = ref(0);

  const obstacle = computed(() => {
    if (pack.current.effects.length === 0) return 'Add effects to export.';
    if (pack.current.targets?.length === 0) return 'Choose at least one target to export to.';
    return effects.outline.obstacle;
  });
  const failures = computed(() => (result.value ? failuresOf(result.value.report) : []));
  const summary = computed(() => result.value && summarise(result.value.report));

  async function recallFolder(id: number): Promise<void> {
    folder.value = undefined;
    const recalled = await attempt('Could not recall the export folder.', () => host.recallPackFolder(id));
    if (files.id === id) folder.value ??= recalled;
  }

  let recalling: Promise<void> | undefined;
  watch(
    [() => files.id, () => files.path],
    ([id], [lastId]) => {
      if (id !== lastId) forget();
      if (id !== undefined) recalling = recallFolder(id);
    },
    { immediate: true, flush: 'sync' },
  );

  async function askForFolder(): Promise<void> {
    const { id } = files;
    if (id === undefined) return;
    folder.value =
      (await attempt('Could not use this folder.', () => host.pickPackFolder(id))) ?? folder.value;
  }

  /** The host answers some time after its dialog has closed, and by then Export may have been pressed. */
  let picking: Promise<void> | undefined;
  const pickFolder = (): Promise<void> => (picking = askForFolder());

  async function start(): Promise<void> {
    // An export knows its earlier files by the pack's file name, which an unsaved pack is still to get.
    if (files.path === undefined && !(await files.saveAs())) return;
    await Promise.all([recalling, picking]);
    if (folder.value === undefined) await pickFolder();
    if (folder.value === undefined || obstacle.value) return;
    const { id, baseName: name } = files;
    const into = folder.value;
    await files.tab?.whileExporting(() =>
      run({ name, kind: 'pack', pack: pack.current }, into, effects.sourcesForExport),
    );
    runCount.value++;
    if (workspace.shown === 'Pack' && files.id === id) return;
    const tell = failure.value || failures.value.length > 0 ? notices.error : notices.info;
    tell(`${name}: ${failure.value ?? summary.value}`);
    if (files.id !== id) forget();
  }

  return {
    ...running,
    folder,
    runCount,
    obstacle,
    result,
    failure,
    failures,
    summary,
    forget,
    pickFolder,
    start,
  };
});
