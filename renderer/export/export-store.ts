import { defineStore } from 'pinia';
import { computed, reactive, ref, shallowRef } from 'vue';
import type { ExportReport } from '#shared/bake/export-effect';
import { DEFAULT_FRAME_PX, type ExportSettings, TARGET_NAMES, type TargetName } from '#shared/bake/settings';
import { describePlace } from '#shared/compiler/diagnostic';
import { TEXTURE_NOTE } from '#shared/engine/frames/problems';
import { present } from '#shared/lookup';
import { useDocumentStore } from '../document/document-store';
import { useFilesStore } from '../files/files-store';
import { messageOf } from '../files/message-of';
import { host } from '../host/host';
import { bakeInWorker } from './bake-in-worker';

export const PLAYBACKS = ['auto', 'loop', 'once'] as const;

export interface ExportForm {
  targets: Record<TargetName, boolean>;
  widthPx: number;
  heightPx: number;
  /** None leaves these to the bake. */
  fps: number | undefined;
  frames: number | undefined;
  playback: (typeof PLAYBACKS)[number];
}

export interface ExportResult {
  report: ExportReport;
  folder: string;
  /** The PNG files as they were written, by path. */
  pictures: ReadonlyMap<string, Blob>;
}

function settingsOf({ targets, widthPx, heightPx, fps, frames, playback }: ExportForm): ExportSettings {
  return {
    targets: TARGET_NAMES.filter((target) => targets[target]),
    size: [widthPx, heightPx],
    fps,
    frames,
    loop: playback === 'auto' ? undefined : playback === 'loop',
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
    return settingsOf(form).targets.length === 0 ? 'Choose at least one kind of file to write.' : undefined;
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
    const pictures = new Map<string, Blob>();
    const report = await bakeInWorker(
      { program, images: files.images, name: files.effectName, settings: settingsOf(form) },
      {
        onProgress: (done, total) => (progress.value = done / total),
        readManifest: () => host.readExportManifest(target),
        removeLaterFrames: (name, count) => host.removeLaterFrames(target, name, count),
        async write(path, bytes) {
          await host.writeExportFile(target, path, bytes);
          if (path.endsWith('.png')) pictures.set(path, new Blob([bytes as Uint8Array<ArrayBuffer>]));
        },
      },
      signal,
    );
    return { report, folder: target, pictures };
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
