import { defineStore } from 'pinia';
import { computed, watch } from 'vue';
import { present } from '#shared/lookup';
import type { PackId } from '#shared/pack/host-api';
import { type OutlinedClip, outlinePack } from '#shared/pack/outline';
import type { PlannedClip } from '#shared/pack/variants';
import type { ClipOrder } from '../export/bake-protocol';
import type { BakeSources } from '../export/baker';
import { effectsOf, type Reading, sourcesOf, takeReading } from './effect-readings';
import { usePackFilesStore } from './pack-files-store';
import { usePackStore } from './pack-store';

/** The effects that the open pack names, and the clips that they give. */
export const useEffectsStore = defineStore('pack-effects', () => {
  const pack = usePackStore();
  const files = usePackFilesStore();
  const effects = computed(() => files.tab && effectsOf(files.tab));
  const readingOf = (file: string): Reading | undefined => effects.value?.readings.get(file);

  const named = computed(() => [...new Set(pack.current.effects.map(({ file }) => file))]);
  const outline = computed(() => outlinePack(pack.current, (file) => readingOf(file)?.effect));
  const openId = (): PackId => present(files.id, 'an open pack');

  watch([effects, named], () => effects.value?.request(named.value), { immediate: true });

  /** Nothing, until its effect is read, and while that has a problem. */
  function orderFor({ file, seed, knobs, settings }: PlannedClip): ClipOrder | undefined {
    const reading = readingOf(file);
    return reading && !reading.problem
      ? { file, revision: reading.revision, seed, knobs, settings }
      : undefined;
  }

  /** Read afresh, so that an export has what was saved a moment before it, and nothing saved after. */
  async function sourcesForExport(): Promise<BakeSources> {
    const id = openId();
    const fresh = new Map<string, Reading>();
    for (const file of named.value) fresh.set(file, await takeReading(id, file));
    return sourcesOf(id, fresh);
  }

  return {
    outline,
    orderFor,
    sourcesForExport,
    readingOf,
    /** What is known to keep a clip from being baked, before that is tried. */
    problemOf: (clip: OutlinedClip): string | undefined => clip.problem ?? readingOf(clip.file)?.problem,
    sourcesFor: (file: string): BakeSources =>
      sourcesOf(openId(), new Map([[file, present(readingOf(file), 'an effect')]])),
  };
});
