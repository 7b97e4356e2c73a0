import type { Effect } from '../../document/schema';
import { InputError } from '../../input-error';
import { keyOf } from '../digest';
import type { EffectResult, EffectSource, PackJob } from '../job';
import { LoadedEffect, type Playable } from '../loaded-effect';
import type { PlannedClip } from '../variants';
import type { EffectStore, StoredEffect } from './effect-store';
import { checkEntryValues, type EntryValues, liveEntriesOf, type LiveEntry } from './live-entries';
import { type ListedEffect, shipEffect } from './ship-effect';

export interface CompiledPack {
  readonly results: readonly EffectResult[];
  /** One that failed or was left out is there if it has an earlier form. */
  readonly listed: readonly ListedEffect[];
}

interface Compiled extends Playable {
  readonly effect: Effect;
  readonly listed: ListedEffect;
}

type Outcome = Omit<EffectResult, 'name' | 'file'>;

const SKIPPED: Outcome = { status: 'skipped', warnings: [] };
const failure = (error: string): Outcome => ({ status: 'failed', error, warnings: [] });

/** Throws an InputError if the effect is broken. */
async function compile(
  source: EffectSource,
  file: string,
  name: string,
  { knobs, presets }: EntryValues,
): Promise<Compiled> {
  const loaded = await LoadedEffect.load(source, file);
  const { effect } = loaded;
  checkEntryValues(effect, { knobs, presets });
  const key = await keyOf([name, loaded.inputsWith(knobs), effect.knobs, presets]);
  const playable = await loaded.compile(knobs);
  return { ...playable, effect, listed: { name, key, effect: shipEffect(playable), presets } };
}

/** A record that does not compile, for whatever reason, counts as missing. */
async function compileStored(
  store: EffectStore,
  name: string,
  stored: StoredEffect,
): Promise<ListedEffect | undefined> {
  const source = await store.open(stored);
  return (await compile(source, name, name, stored).catch(() => undefined))?.listed;
}

/**
 * An effect for each of a pack's entries, compiled in every run so that no code comes from the export's folder.
 * That is quick beside a bake, so shards leave it to the run that joins them.
 */
export async function compileEffects(
  job: PackJob,
  store: EffectStore,
  clips: readonly PlannedClip[],
): Promise<CompiledPack> {
  const results: EffectResult[] = [];
  const listed: ListedEffect[] = [];

  async function add(index: number, { name, file, values, clash }: LiveEntry): Promise<Outcome> {
    if (clash) return failure(clash);
    if (job.shard) return SKIPPED;
    const last = await store.find(name);
    const addLast = async (): Promise<boolean> => {
      const earlier = last && (await compileStored(store, name, last));
      if (earlier) listed.push(earlier);
      return earlier !== undefined;
    };
    const isWanted = clips.some((clip) => clip.entry === index && (job.only?.(clip) ?? true));
    if (!isWanted && (await addLast())) return SKIPPED;

    let compiled: Compiled;
    try {
      compiled = await compile(job.effects, file, name, values);
    } catch (fault) {
      if (!(fault instanceof InputError)) throw fault;
      await addLast();
      return failure(fault.message);
    }
    const { key } = compiled.listed;
    listed.push(compiled.listed);
    if (!job.dryRun) await store.put(name, key, values, compiled.effect, compiled.images);
    const status = key === last?.key ? 'kept' : job.dryRun ? 'due' : 'compiled';
    return { status, warnings: compiled.warnings };
  }

  for (const [index, entry] of liveEntriesOf(job.pack).entries()) {
    const { name, file } = entry;
    job.onProgress?.({ share: 0, doing: `Compiling ${name}` });
    results.push({ name, file, ...(await add(index, entry)) });
  }
  return { results, listed };
}
