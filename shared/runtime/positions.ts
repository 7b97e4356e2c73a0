import { findField, POSITION } from '../compiler/layout';
import { GHOST_STEPS } from '../compiler/ribbon-layout';
import { CpuPool } from '../engine/cpu/cpu-pool';
import { InputError } from '../input-error';
import { madeBy } from '../lookup';
import type { Instance } from './instance';

/** Copies the living particles' positions to `into` from `word` on, and returns the word after them. */
function copyPositions(
  { system, buffers, used, lastStep }: CpuPool,
  into: Float32Array,
  word: number,
): number {
  const { layout } = system;
  const [motion, deathSteps] = [buffers.motion.floats, buffers.fate.integers];
  const { strideWords } = layout.motion;
  const place = findField(layout, POSITION)?.word ?? 0;
  // The dead stay in the pool for as long as their ribbons do.
  const ghost = findField(layout, GHOST_STEPS)?.word;
  for (let slot = 0, at = 0; slot < used; slot++, at += strideWords) {
    if ((deathSteps[slot] ?? 0) <= lastStep || (ghost !== undefined && motion[at + ghost] !== 0)) continue;
    into[word++] = motion[at + place] ?? 0;
    into[word++] = motion[at + place + 1] ?? 0;
  }
  return word;
}

/** Where an instance's particles are, for a game that draws them itself. Both members are up to date when read. */
export class Positions {
  private readonly data: Float32Array<ArrayBuffer>;
  private living = 0;
  /** For each pool, its tally and its step at the last copy. A restart makes a new tally. */
  private readonly seen: unknown[] = [];

  /** @internal */
  constructor(
    private readonly instance: Instance<object>,
    private readonly indexes: readonly number[],
  ) {
    const { systems } = instance.playback.effect;
    this.data = new Float32Array(
      indexes.reduce((words, index) => words + 2 * (systems[index]?.capacity ?? 0), 0),
    );
  }

  /** x, y, x, y… in the world's pixels, oldest first and without gaps. It is always the same array. */
  get positionData(): Float32Array<ArrayBuffer> {
    this.refresh();
    return this.data;
  }

  /** The first `2 * count` numbers of `positionData` are the living. */
  get count(): number {
    this.refresh();
    return this.living;
  }

  private refresh(): void {
    const { instance, indexes, seen } = this;
    // Asking for the count plays the prewarm.
    if (!instance.playback.isWarm) void instance.liveCount;
    let isStale = false;
    for (let at = 0; at < indexes.length; at++) {
      const pool = this.poolAt(at);
      isStale ||= seen[2 * at] !== pool?.tally || seen[2 * at + 1] !== pool?.lastStep;
      seen[2 * at] = pool?.tally;
      seen[2 * at + 1] = pool?.lastStep;
    }
    if (!isStale) return;
    let word = 0;
    for (let at = 0; at < indexes.length; at++) {
      const pool = this.poolAt(at);
      if (pool) word = copyPositions(pool, this.data, word);
    }
    this.living = Math.min(word, this.data.length) / 2;
  }

  /** A destroyed instance has none. */
  private poolAt(at: number): CpuPool | undefined {
    const system = this.instance.playback.systems[this.indexes[at] ?? -1];
    return system && madeBy(CpuPool, system.pool);
  }
}

/** For one system, or for all in drawing order. Each call makes an array for their whole capacity, so keep the result. */
export function positionsOf<Knobs extends object, SystemId extends string = string>(
  instance: Instance<Knobs, SystemId>,
  { system }: { readonly system?: NoInfer<SystemId> } = {},
): Positions {
  if (instance.effect.stage.backend.kind !== 'cpu')
    throw new InputError(
      'On the GPU, positions stay on the GPU. Create the runtime with { backend: "cpu" }.',
    );
  const ids = instance.playback.effect.systems.map(({ id }) => id);
  if (system !== undefined && !ids.includes(system))
    throw new InputError(`There is no system "${system}". The effect has "${ids.join('", "')}".`);
  return new Positions(
    instance as Instance<object>,
    system === undefined ? [...ids.keys()] : [ids.indexOf(system)],
  );
}

const wholes = new WeakMap<object, Positions>();

/** What `instance.positionData` gives: the part of one array that the living take. */
export function positionDataOf(instance: Instance<object>): Float32Array<ArrayBuffer> {
  // A morph gives it another playback, with other systems.
  const whole = wholes.get(instance.playback) ?? positionsOf(instance);
  wholes.set(instance.playback, whole);
  return whole.positionData.subarray(0, 2 * whole.count);
}
