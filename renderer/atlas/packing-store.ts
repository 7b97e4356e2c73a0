import { dequal } from 'dequal/lite';
import { defineStore } from 'pinia';
import { computed, ref, shallowRef, watch } from 'vue';
import type { Atlas } from '#shared/atlas/atlas';
import { CATALOG, findFormat } from '#shared/atlas/formats/catalog';
import type { Frame } from '#shared/atlas/frame-set';
import { projectFrameSet } from '#shared/atlas/project/resolve';
import { InputError } from '#shared/input-error';
import { attempt } from '../files/attempt';
import { messageOf } from '../files/message-of';
import { host } from '../host/host';
import { useNotices } from '../ui/notices';
import { type Connection, connectToWorker } from '../workers/connect';
import { useAtlasFilesStore } from './atlas-files-store';
import { useAtlasStore } from './atlas-store';
import type { Outcome, Packer } from './pack-worker';
import PackWorker from './pack-worker?worker';
import { useSourcesStore } from './sources-store';

const startPacker = (): Connection<Packer> => connectToWorker<Packer>(new PackWorker());

function resultOf<Result>(outcome: Outcome<Result>): Result {
  if ('refusal' in outcome) throw new InputError(outcome.refusal);
  return outcome.result;
}

const samePixels = (a: readonly Frame[], b: readonly Frame[]): boolean =>
  a.length === b.length && a.every(({ name, image }, at) => name === b[at]?.name && image === b[at].image);

/** Keeps the open atlas packed as its export will be, off the window's thread. */
export const usePackingStore = defineStore('atlas-packing', () => {
  const atlas = useAtlasStore();
  const files = useAtlasFilesStore();
  const sources = useSourcesStore();
  const notices = useNotices();

  /** The last packing that succeeded. */
  const packed = shallowRef<Atlas>();
  /** Why the newest did not. */
  const failure = ref<string>();
  const isPacking = ref(false);
  const isExporting = ref(false);
  const wantedScale = ref(1);
  const scale = computed(() => {
    const { scales } = atlas.settings;
    return scales.includes(wantedScale.value) ? wantedScale.value : (scales[0] ?? 1);
  });
  const format = computed(
    () => findFormat(Object.values(CATALOG), atlas.project.format ?? '') ?? CATALOG.jsonHash,
  );

  // Each of these stays the same object until it matters, so that dragging a pivot packs nothing.
  const frames = computed((before?: readonly Frame[]) => {
    const now = [...sources.found.frames.values()];
    return before && samePixels(before, now) ? before : now;
  });
  const settings = computed((before?: typeof atlas.settings) =>
    before && dequal(before, atlas.settings) ? before : atlas.settings,
  );

  let packer: Connection<Packer> | undefined;

  function dropPacker(): void {
    packer?.stop();
    packer = undefined;
    isPacking.value = false;
  }

  async function repack(): Promise<void> {
    // A later change overtakes an earlier one.
    if (isPacking.value) dropPacker();
    if (frames.value.length === 0) packed.value = failure.value = undefined;
    if (frames.value.length === 0 || sources.isLoading) return;
    const current = (packer ??= startPacker());
    isPacking.value = true;
    try {
      const set = { frames: frames.value, animations: [] };
      const options = { scale: scale.value, turn: format.value.turn };
      packed.value = resultOf(await current.remote.packAtlas(set, settings.value, options));
      failure.value = undefined;
      isPacking.value = false;
    } catch (error) {
      if (current !== packer) return;
      failure.value = messageOf(error);
      dropPacker();
    }
  }

  async function writeExport(id: number): Promise<void> {
    const set = projectFrameSet(atlas.project, sources.found);
    // A game would look in vain for a frame that was left out.
    if (set.warnings.length > 0) throw new InputError(set.warnings[0]);
    if (failure.value) throw new InputError(failure.value);
    const { name, extension } = format.value;
    const baseName = await host.pickAtlasExport(id, files.baseName, extension);
    if (baseName === undefined) return;
    const writer = startPacker();
    const written = await writer.remote
      .writeAtlas(set, settings.value, name, baseName)
      .then(resultOf)
      .finally(() => writer.stop());
    await host.writeAtlasExport(id, written.files);
    notices.info(`Exported ${written.files.length} files as ${baseName}`);
    if (written.notes.length > 0) notices.note(written.notes.join(' '));
  }

  async function exportAtlas(): Promise<void> {
    const { tab } = files;
    if (!tab) return;
    isExporting.value = true;
    await attempt('Not exported.', () => tab.whileExporting(() => writeExport(tab.id)));
    isExporting.value = false;
  }

  // Or another tab's pages would show while this one's sources load.
  atlas.onLoad(() => (packed.value = undefined));
  watch([() => atlas.loadCount, frames, settings, scale, format, () => sources.isLoading], repack, {
    immediate: true,
  });

  return { packed, failure, isPacking, isExporting, wantedScale, scale, format, exportAtlas };
});
