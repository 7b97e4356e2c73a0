import type { Vec2 } from '../document/values';
import type { PoolMaker } from './backend';
import type { ClockState } from './emission-clock';
import type { Emitter } from './emitter';
import type { Playback, PreparedEffect } from './playback';
import type { RunningSystem } from './running-system';

/** An emitter as plain data. */
interface EmitterState extends Pick<
  Emitter,
  'play' | 'playStart' | 'lapBias' | 'lapsPerSec' | 'step' | 'drift'
> {
  readonly clock: ClockState;
}

/** What of a system outlives an edit, the pool aside. A game that only plays has no need of it. */
export interface Progress {
  readonly emitter: EmitterState;
  readonly headStart: number;
  readonly leftAt: Vec2 | undefined;
}

export function progressOf({ emitter, headStart, leftAt }: RunningSystem): Progress {
  const { play, playStart, lapBias, lapsPerSec, step, drift } = emitter;
  const { isOver, events, anchor } = emitter.clock;
  const clock = { isOver, events, anchor };
  return { emitter: { clock, play, playStart, lapBias, lapsPerSec, step, drift }, headStart, leftAt };
}

export function resume(
  system: RunningSystem,
  { emitter: saved, headStart, leftAt }: Progress,
  effectStep: number,
): void {
  const { clock, lapsPerSec, ...counters } = saved;
  const emitter = system.emitterAt(effectStep);
  Object.assign(emitter.clock, clock);
  Object.assign(emitter, counters);
  emitter.lapBias += (lapsPerSec - emitter.lapsPerSec) * emitter.playedSec(emitter.step);
  Object.assign(system, { emitter, headStart, leftAt, effectStep });
}

/** Installs an effect, each of whose systems carries on from the one at its index in `before`. No pool is destroyed. */
export function carryOn(
  playback: Playback,
  effect: PreparedEffect,
  before: readonly (RunningSystem | undefined)[],
): void {
  // Ages are stored in steps, so they mean nothing at another rate. Before the first step, nothing is lost.
  const startsAgain = effect.program.stepRate !== playback.effect.stepRate || playback.stepCount === 0;
  const makers = effect.makers.map(
    (make, index): PoolMaker =>
      (sheet) =>
        make(sheet, before[index]?.pool),
  );
  playback.install({ ...effect, makers }, playback.knobs.held);
  playback.systems.forEach((system, index) => {
    const previous = before[index];
    if (previous) resume(system, progressOf(previous), previous.effectStep);
  });
  if (startsAgain) playback.restart();
}
