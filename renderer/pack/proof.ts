import { computed, type ComputedRef } from 'vue';
import { chooseSheets } from '#shared/bake/sheets';
import { CLIP_TARGETS } from '#shared/bake/targets/index';
import type { ClipTargetName } from '#shared/bake/targets/names';
import { present } from '#shared/lookup';
import { quote } from '#shared/messages';
import { type ManifestClip, readManifest } from '#shared/pack/manifest';
import { drawingsOf } from '#shared/pack/targets-of';
import type { Flipbook } from '#shared/proof/flipbook';
import { readableTargets } from '#shared/proof/read-back';
import { readBackInWorker, withBaker } from '../export/baker';
import { useBaking } from '../export/baking';
import { hostFolder } from '../export/host-folder';
import { useEffectsStore } from './effects-store';
import { usePackExportStore } from './pack-export-store';
import { usePackSelection } from './pack-selection-store';
import { usePackStore } from './pack-store';

export interface Proof {
  readonly written: Flipbook;
  readonly live: Flipbook;
  /** What is known to make them differ. */
  readonly notes: readonly string[];
}

export interface ProofState {
  readonly targets: ComputedRef<ClipTargetName[]>;
  readonly target: ComputedRef<ClipTargetName | undefined>;
  /** The proof, or in words why there is none. */
  readonly proof: ComputedRef<Proof | string>;
}

/** Reads the selected clip back from the export folder, and plays its effect in the same frame. */
export function useProof(): ProofState {
  const pack = usePackStore();
  const effects = useEffectsStore();
  const selection = usePackSelection();
  const exporting = usePackExportStore();

  const place = computed(() =>
    exporting.folder === undefined || exporting.isRunning
      ? undefined
      : JSON.stringify([exporting.folder, exporting.runCount]),
  );
  const folder = (): string => present(exporting.folder, 'a folder');
  const manifest = useBaking(
    () => place.value,
    async () => (await readManifest(hostFolder(folder()))) as ManifestClip[],
  );
  const listed = computed(() =>
    manifest.isBusy.value
      ? undefined
      : manifest.value.value?.find(({ name }) => name === selection.clip?.name),
  );
  const targets = computed(() => (listed.value ? readableTargets(listed.value) : []));
  const target = computed(() => selection.targetAmong(targets.value));
  const order = computed(() => target.value && selection.clip && effects.orderFor(selection.clip));

  const written = useBaking(
    () => target.value && JSON.stringify([place.value, listed.value, target.value]),
    (signal) =>
      readBackInWorker(folder(), present(listed.value, 'a clip'), present(target.value, 'a target'), signal),
  );
  const live = useBaking(
    () => order.value && JSON.stringify([order.value, listed.value]),
    (signal) => {
      const drawings = drawingsOf({ pack: pack.current, kind: 'pack' });
      const [clip, frame] = [present(order.value, 'a clip'), present(listed.value, 'a frame')];
      return withBaker(effects.sourcesFor(clip.file), signal, (baker) =>
        baker.playLive(clip, frame, drawings),
      );
    },
  );

  const proof = computed((): Proof | string => {
    const { clip } = selection;
    const steps = [manifest, written, live];
    const problem = steps.map((step) => step.problem.value).find(Boolean);
    if (!clip) return 'Select a clip to compare its written files with the live effect.';
    if (exporting.isRunning) return 'The proof is shown when the export has ended.';
    if (problem) return problem;
    if (steps.some(({ isBusy }) => isBusy.value)) return 'Reading the files back, and playing the effect…';
    if (!listed.value)
      return `Export the pack to compare the files of ${quote(clip.name)} with the live effect.`;
    if (!target.value)
      return 'None of the written targets can be read back. Add one for an engine, and export.';
    const [files, playing] = [written.value.value, live.value.value];
    if (!files || !playing) return effects.readingOf(clip.file)?.problem ?? 'Reading the effect…';
    const notes = playing.hasChanged
      ? ['Its length or size has changed since the export. Export again.']
      : chooseSheets(playing.take, CLIP_TARGETS[target.value].drawing, clip.settings.alpha).notes;
    return { written: files, live: playing.flipbook, notes };
  });

  return { targets, target, proof };
}
