import type { EffectProgram, SystemProgram } from '../compiler/program';
import { isEndless, isSteady, playSec, type Schedule, scheduleOf } from '../engine/schedule';
import { MOST_HURRY } from '../ir/cycles';
import { present } from '../lookup';
import { keyCycleSec } from '../ramps/knob-keys';
import { DEFAULT_LOOP_SEC } from './bake-settings';
import { playing, type Reel } from './reel';
import type { Playback } from './timing';

/** A life longer than this is taken to mean "for ever", or "until it is killed". */
export const LONGEST_SETTLING_LIFE_SEC = 120;
/** How long such particles are given to settle. */
const PATIENCE_SEC = 30;
const LONGEST_WARM_UP_SEC = 600;
const LONGEST_NATURAL_LOOP_SEC = 10;

const rootSchedules = ({ systems, knobs }: EffectProgram): Schedule[] =>
  systems.filter(({ parent }) => !parent).map(({ emitter }) => scheduleOf(emitter, knobs));

export const hasEndlessSystem = (program: EffectProgram): boolean => rootSchedules(program).some(isEndless);

/** 2 s, or longer if that is needed to hold one birth, burst, play or wave of each system. Keys that come full circle set it. */
export function naturalLoopSec(program: EffectProgram): number {
  const periodsSec = rootSchedules(program)
    .filter((each) => isEndless(each) && (each.eventsPerSec > 0 || !isSteady(each)))
    .map((each) => (isSteady(each) ? 1 / each.eventsPerSec : playSec(each) + each.pauseSec));
  const wavesSec = program.systems
    .flatMap(({ clockUses }) => clockUses.wavesPerSec.map((rate) => 1 / rate))
    .filter((sec) => sec <= LONGEST_NATURAL_LOOP_SEC * MOST_HURRY);
  const sec = Math.min(Math.max(DEFAULT_LOOP_SEC, ...periodsSec, ...wavesSec), LONGEST_NATURAL_LOOP_SEC);
  const cycleSec = Math.max(0, ...Object.values(program.knobs).map(keyCycleSec));
  return cycleSec > 0 ? cycleSec * Math.ceil(sec / cycleSec - 1e-6) : sec;
}

/** Until every endless system is at full strength, and every other is over. */
export function warmUpSec({ systems, knobs, stepOrder }: EffectProgram): number {
  const settledSec: number[] = [];
  for (const index of stepOrder) {
    const { emitter, parent, longestLifeSec } = present(systems[index], 'a system');
    const schedule = scheduleOf(emitter, knobs);
    const lifeSec = longestLifeSec <= LONGEST_SETTLING_LIFE_SEC ? longestLifeSec : PATIENCE_SEC;
    const waitSec = schedule.pauseSec + (schedule.repeat === 'whenDead' ? lifeSec : 0);
    const emittingSec = schedule.plays * playSec(schedule) + (schedule.plays - 1) * waitSec;
    const ownSec = schedule.delaySec + ([emittingSec, schedule.rideSec].find(Number.isFinite) ?? 0);
    settledSec[index] = Math.max(ownSec, settledSec[parent?.index ?? -1] ?? 0) + lifeSec;
  }
  return Math.min(Math.max(...settledSec), LONGEST_WARM_UP_SEC);
}

/** Only a timed pause can be nudged to fit a loop, so each wait for a system's particles to die is measured. */
export async function measurePauses(reel: Reel): Promise<Playback['pausesSec']> {
  const { systems, knobs, stepRate } = reel.program;
  const pausesSec: [number, number][] = [];
  for (const [index, system] of systems.entries()) {
    const schedule = scheduleOf(system.emitter, knobs);
    if (system.parent || schedule.repeat !== 'whenDead' || !isEndless(schedule)) continue;
    const settings = { ...system.emitter.settings, delay: undefined, prewarm: undefined };
    const onePlay: SystemProgram = { ...system, emitter: { ...system.emitter, repeat: 'never', settings } };
    const program = { ...reel.program, systems: [onePlay], stepOrder: [0] };
    const steps = await playing({ ...reel, program }, async (player) => {
      while (player.stepCount < (playSec(schedule) + PATIENCE_SEC) * stepRate) {
        await player.advanceTo(player.stepCount + 1);
        const [counts] = Object.values(await player.readCounts());
        if (player.emissionOver && counts?.alive === 0) return player.stepCount;
      }
      return undefined;
    });
    if (steps !== undefined)
      pausesSec.push([index, steps / stepRate - playSec(schedule) + schedule.pauseSec]);
  }
  return pausesSec;
}

export function withPauses(program: EffectProgram, pausesSec: Playback['pausesSec']): EffectProgram {
  const bySystem = new Map(pausesSec);
  const systems = program.systems.map((system, index): SystemProgram => {
    const pauseSec = bySystem.get(index);
    if (pauseSec === undefined) return system;
    const pause = { kind: 'literal', components: [Math.max(pauseSec, 0)] } as const;
    const { emitter } = system;
    const path = emitter.path && { ...emitter.path, ridesOn: true };
    const settings = { ...emitter.settings, pause };
    return { ...system, emitter: { ...emitter, repeat: 'timed', path, settings } };
  });
  return { ...program, systems };
}
