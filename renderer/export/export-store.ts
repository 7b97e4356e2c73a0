import { defineStore } from 'pinia';
import { computed, reactive, ref, shallowRef } from 'vue';
import { DEFAULT_FRAME_PX } from '#shared/bake/bake-settings';
import { DEFAULT_TARGETS, type TargetName } from '#shared/bake/targets/names';
import { describePlace } from '#shared/compiler/diagnostic';
import { TEXTURE_NOTE } from '#shared/engine/frames/problems';
import { InputError } from '#shared/input-error';
import { present } from '#shared/lookup';
import type { ManifestClip } from '#shared/pack/manifest';
import { newPack, type Pack } from '#shared/pack/pack';
import { useDocumentStore } from '../document/document-store';
import { useFilesStore } from '../files/files-store';
import { messageOf } from '../files/message-of';
import { host } from '../host/host';
import { bakeInWorker } from './bake-in-worker';
import { hostFolder } from './host-folder';

export const PLAYBACKS = ['auto', 'loop', 'once'] as const;

export interface ExportForm {
  targets: Partial<Record<TargetName, boolean>>;
  widthPx: number;
  heightPx: number;
  /** None leaves these to the bake. */
  fps: number | undefined;
  frames: number | undefined;
  playback: (typeof PLAYBACKS)[number];
}

export interface ExportResult {
  report: { clip: ManifestClip; files: readonly string[]; notes: readonly string[] };
  folder: string;
}

function packOf({ targets, widthPx, heightPx, fps, frames, playback }: ExportForm, name: string): Pack {
  const loop = playback === 'auto' ? undefined : playback === 'loop';
  return {
    ...newPack(),
    targets: DEFAULT_TARGETS.filter((target) => targets[target]),
    effects: [{ file: name, name, size: [widthPx, heightPx], fps, frames, loop }],
  };
}

/** The Export flipbook dialog: its settings, the bake under way, and what came of it. */
export const useExportStore = defineStore('export', () => {
  const document = useDocumentStore();
  const files = useFilesStore();

  const shown = ref(false);
  const form = reactive<ExportForm>({
    targets: { grid: true, frames: true },
    widthPx: DEFAULT_FRAME_PX[0],
    heightPx: DEFAULT_FRAME_PX[1],
    fps: undefined,
    frames: undefined,
    playback: 'auto',
  });
  const folder = ref<string>();
  /** From 0 to 1 while a bake runs. */
  const progress = ref<number>();
  const result = shallowRef<ExportResult>();
  /** Why the last export did not finish. */
  const failure = ref<string>();
  let running: AbortController | undefined;

  /** Why no export can start. The preview would play on regardless, but the files would be wrong. */
  const obstacle = computed(() => {
    if (document.stale) return 'The effect has errors. Fix them, then export.';
    if (files.imagesPending) return 'An image is still loading.';
    const missing = files.imageProblems.find(({ code }) => code !== TEXTURE_NOTE);
    if (missing) return `The ${describePlace(missing)} is not complete. ${missing.message}`;
    return packOf(form, '').targets?.length === 0 ? 'Choose at least one kind of file to write.' : undefined;
  });

  function showSettings(): void {
    result.value = failure.value = undefined;
  }

  function show(): void {
    showSettings();
    shown.value = true;
  }

  function close(): void {
    cancel();
    shown.value = false;
  }

  function cancel(): void {
    running?.abort();
  }

  async function pickFolder(): Promise<void> {
    try {
      folder.value = (await host.pickExportFolder()) ?? folder.value;
    } catch (error) {
      failure.value = messageOf(error);
    }
  }

  async function bakeInto(target: string, signal: AbortSignal): Promise<ExportResult> {
    const program = present(document.program, 'a program to export');
    const name = files.effectName;
    const report = await bakeInWorker(
      { effect: document.effect, images: files.images, name, pack: packOf(form, name) },
      program.systems.map(({ js }) => js),
      { ...hostFolder(target), onProgress: ({ share }) => (progress.value = share) },
      signal,
    );
    const { error, notes } = present(report.results[0], 'a result');
    if (error !== undefined) throw new InputError(error);
    return {
      report: { clip: present(report.clips[0], 'a clip'), files: report.files, notes },
      folder: target,
    };
  }

  async function start(): Promise<void> {
    showSettings();
    if (folder.value === undefined) await pickFolder();
    if (folder.value === undefined || obstacle.value || running) return;
    const { signal } = (running = new AbortController());
    progress.value = 0;
    try {
      result.value = await bakeInto(folder.value, signal);
    } catch (error) {
      failure.value = signal.aborted ? 'Stopped. The folder may hold part of this export.' : messageOf(error);
    } finally {
      running = progress.value = undefined;
    }
  }

  return {
    shown,
    form,
    folder,
    progress,
    result,
    failure,
    obstacle,
    show,
    showSettings,
    close,
    cancel,
    pickFolder,
    start,
  };
});
