import { defineStore } from 'pinia';
import { computed, shallowReactive, watch } from 'vue';
import { frameSetOf } from '#shared/atlas/frame-set';
import { compileEffect } from '#shared/compiler/compile';
import { describePlace, isError } from '#shared/compiler/diagnostic';
import { readEffect } from '#shared/document/read';
import type { Effect } from '#shared/document/schema';
import { InputError } from '#shared/input-error';
import { present } from '#shared/lookup';
import type { PackId } from '#shared/pack/host-api';
import { outlinePack } from '#shared/pack/outline';
import type { PlannedClip } from '#shared/pack/variants';
import type { ClipOrder } from '../export/bake-protocol';
import { type BakeSources, codeOf } from '../export/baker';
import { messageOf } from '../files/message-of';
import { host } from '../host/host';
import { perTab } from '../tabs/document-tab';
import { usePackFilesStore } from './pack-files-store';
import { usePackStore } from './pack-store';

/** An effect's file as it was read at one moment. */
interface Reading {
  /** No two readings have the same. */
  readonly revision: number;
  readonly effect?: Effect;
  readonly code: readonly string[];
  /** Why it cannot be baked. */
  readonly problem?: string;
}

let revisions = 0;

async function read(id: PackId, file: string): Promise<Reading> {
  const revision = ++revisions;
  try {
    const effect = readEffect(await host.readPackEffect(id, file));
    const { program, diagnostics } = compileEffect(effect);
    const error = diagnostics.find(isError);
    const problem = error && [describePlace(error), error.message].filter(Boolean).join(': ');
    return { revision, effect, code: codeOf(program), problem };
  } catch (error) {
    return { revision, code: [], problem: messageOf(error) };
  }
}

const sourcesOf = (id: PackId, readings: ReadonlyMap<string, Reading>): BakeSources => ({
  code: [...readings.values()].flatMap(({ code }) => code),
  effects: {
    async read(file) {
      const { effect, problem } = present(readings.get(file), 'an effect');
      if (effect) return effect;
      throw new InputError(problem);
    },
    loadImage: async (file, source) =>
      'text' in source
        ? frameSetOf(await host.drawText(source.text))
        : host.loadPackTexture(id, file, source.file),
  },
});

/** The effects of the pack in one tab, kept as they are on disk whether it is shown or not. */
const effectsOf = perTab(({ id, closed }) => {
  const readings = shallowReactive(new Map<string, Reading>());
  const asked = new Set<string>();

  /** One after another, so that the window stays usable while a large pack opens. */
  async function refresh(stale: readonly string[]): Promise<void> {
    for (const file of stale) asked.add(file);
    for (const file of stale) {
      const reading = await read(id, file);
      if (closed.aborted) return;
      if (reading.revision > (readings.get(file)?.revision ?? 0)) readings.set(file, reading);
    }
  }

  async function follow(): Promise<void> {
    for (let stale; (stale = await host.awaitPackChanges(id)).length > 0;) await refresh(stale);
  }

  // This ends with the tab, or with the host, whose loss is shown elsewhere.
  follow().catch(() => undefined);
  return {
    readings,
    request: (files: readonly string[]) => refresh(files.filter((file) => !asked.has(file))),
  };
});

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

  /** Nothing, until its effect is read, and while that or the clip has a problem that is known already. */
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
    for (const file of named.value) fresh.set(file, await read(id, file));
    return sourcesOf(id, fresh);
  }

  return {
    outline,
    orderFor,
    sourcesForExport,
    readingOf,
    sourcesFor: (file: string): BakeSources =>
      sourcesOf(openId(), new Map([[file, present(readingOf(file), 'an effect')]])),
  };
});
