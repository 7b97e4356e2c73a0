import type { EffectProgram } from '../compiler/program';
import type { Vec2 } from '../document/values';
import type { Layer, PoolContents, Tally } from './backend';
import type { Emitter, Travel } from './emitter';
import { fitToFrames } from './frames/sheet';
import { birthsInLoop } from './loop-births';
import { migrated } from './migration';
import type { PoolAccess } from './pool-access';
import { type Progress, progressOf, resume } from './progress';
import { MOST_NUMBERS, type RunningSystem, TIMING } from './running-system';
import type { Sample } from './sample';
import { isEndless, scheduleOf } from './schedule';

/** Where an emitter is in the world at the end of the last step, in pixels, and how it moved in that step. */
export interface EmitterPlace {
  readonly at: Vec2;
  readonly from: Vec2;
  /** Counted with its head start. */
  readonly step: number;
}

/** Some of what a system draws, laid out as `SPRITE_LAYOUT` and `RUNG_LAYOUT`. */
export interface DrawnSample {
  readonly sprites: Sample<Float32Array>;
  readonly ribbons: Sample<Float32Array>;
  /** Of each ribbon. */
  readonly rungs: number;
}

export interface SystemState extends Progress {
  readonly id: string;
  readonly tally: Tally;
  readonly particles: PoolContents;
}

export function emitterPlace(
  { emitter, headStart }: RunningSystem,
  effectStep: number,
  origin: Travel,
): EmitterPlace {
  const { from, to } = emitter.travelWith(origin);
  return { at: to, from, step: effectStep + headStart };
}

/** Only a move of the effect's origin could give more births. */
function isAtRest(emitter: Emitter): boolean {
  const { eventsPerSec, rideSec, plays } = emitter.schedule;
  const hasRidden = emitter.play + 1 >= plays && emitter.playedSec(emitter.step) >= rideSec;
  return eventsPerSec === 0 && (rideSec === 0 || hasRidden);
}

/** `playsDone` is how many plays of its score the pool was last seen to have finished. */
export function isEmissionOver(system: RunningSystem, playsDone: number, staysPut: boolean): boolean {
  const { emitter, program } = system;
  if (emitter.score && !program.parent) return !system.awaitsKeys(TIMING) && playsDone >= emitter.score.plays;
  return system.emissionOver || (staysPut && !system.awaitsKeys() && isAtRest(emitter));
}

/** At most `most` sprites, and about as many rungs. */
export async function sampleDrawn(
  access: PoolAccess,
  { program, sheet }: RunningSystem,
  { pool, inputs }: Layer,
  most: number,
): Promise<DrawnSample> {
  const rungs = program.ribbon?.rungs ?? 1;
  const [sprites, ribbons] = await Promise.all([
    access.sampleDrawn(pool, 'look', inputs, most),
    access.sampleDrawn(pool, 'ribbon', inputs, Math.ceil(most / rungs)),
  ]);
  return { sprites: { ...sprites, records: fitToFrames(sprites.records, sheet) }, ribbons, rungs };
}

export async function saveSystem(
  access: PoolAccess,
  system: RunningSystem,
  effectStep: number,
): Promise<SystemState> {
  const { pool, program, headStart } = system;
  const [tally, particles] = await Promise.all([
    pool.readCounts(),
    access.readParticles(pool, effectStep + headStart),
  ]);
  return { id: program.id, ...progressOf(system), tally, particles };
}

export function restoreSystem(
  access: PoolAccess,
  system: RunningSystem,
  state: SystemState,
  effectStep: number,
): void {
  const { layout, capacity } = system.program;
  resume(system, state, effectStep);
  access.restore(
    system.pool,
    migrated(state.particles, layout, capacity),
    state.tally,
    effectStep + system.headStart,
  );
}

/** Gives the particles of each period of a loop the same birth numbers, and so the same random numbers. */
export function repeatNumbers(
  { program, inputs }: RunningSystem,
  effect: EffectProgram,
  loopSteps: number,
): void {
  if (!isEndless(scheduleOf(program.emitter, effect.knobs))) return;
  const births = birthsInLoop(program.emitter, effect, loopSteps);
  inputs.set('numberModulus', Math.min(Math.max(births, 1), MOST_NUMBERS));
}
