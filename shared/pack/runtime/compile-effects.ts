import { stemOfPath } from '../../atlas/atlas-files';
import { InputError } from '../../input-error';
import { quote } from '../../messages';
import { keyOf } from '../digest';
import type { EffectResult, PackJob } from '../job';
import { withKnobValues } from '../knob-values';
import { LoadedEffect } from '../loaded-effect';
import type { PackEntry } from '../pack';
import { type PlannedClip, withDefaults } from '../variants';
import type { EffectStore, ListedEffect } from './effect-store';
import { shipEffect } from './ship-effect';

export interface CompiledPack {
  readonly results: readonly EffectResult[];
  /** One that failed or was left out is there if it has an earlier form. */
  readonly listed: readonly ListedEffect[];
}

/** Gives `last` back if it is up to date. Throws an InputError if the effect is broken. */
async function compileEntry(
  job: PackJob,
  name: string,
  { file, knobs = {}, variants }: PackEntry,
  last: ListedEffect | undefined,
): Promise<ListedEffect> {
  const loaded = await LoadedEffect.load(job.effects, file);
  const presets = variants?.rows ?? {};
  for (const values of Object.values(presets)) withKnobValues(loaded.effect, values);
  const key = await keyOf([name, loaded.inputsWith(knobs), loaded.effect.knobs, presets]);
  if (last?.key === key) return last;
  const playable = await loaded.compile(knobs);
  return { name, key, effect: shipEffect(playable), presets, warnings: playable.warnings };
}

/** An effect for each of a pack's entries. It is quick beside a bake, so shards leave it to the run that joins them. */
export async function compileEffects(
  job: PackJob,
  store: EffectStore,
  clips: readonly PlannedClip[],
): Promise<CompiledPack> {
  const results: EffectResult[] = [];
  const listed: ListedEffect[] = [];
  for (const [index, given] of job.pack.effects.entries()) {
    const entry = withDefaults(given, job.pack);
    const { file, name = stemOfPath(file) } = entry;
    job.onProgress?.({ share: 0, doing: `Compiling ${name}` });
    if (results.some((earlier) => earlier.name === name)) {
      const error = `another effect is called ${quote(name)} too. Give one of them another "name".`;
      results.push({ name, file, status: 'failed', error, warnings: [] });
      continue;
    }
    const last = await store.find(name);
    const isWanted = !last || clips.some((clip) => clip.entry === index && (job.only?.(clip) ?? true));
    let [newest, error] = [last, undefined as string | undefined];
    let status: EffectResult['status'] = 'skipped';
    try {
      if (isWanted && !job.shard) {
        newest = await compileEntry(job, name, entry, last);
        status = newest === last ? 'kept' : job.dryRun ? 'due' : 'compiled';
      }
    } catch (fault) {
      if (!(fault instanceof InputError)) throw fault;
      [status, error] = ['failed', fault.message];
    }
    if (newest && status === 'compiled') await store.put(newest);
    if (newest) listed.push(newest);
    results.push({ name, file, status, error, warnings: error ? [] : (newest?.warnings ?? []) });
  }
  return { results, listed };
}
