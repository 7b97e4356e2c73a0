import { hasEndlessSystem, naturalLoopSec, warmUpSec } from '#shared/bake/loop-schedules';
import { clamp } from '#shared/clamp';
import type { EffectProgram, SystemProgram } from '#shared/compiler/program';
import { birthsByStep } from '#shared/engine/births-by-step';
import { playSec, scheduleOf, settingOf, timedPeriodSteps } from '#shared/engine/schedule';
import { lastKeySec } from '#shared/ramps/keyed';
import { knobsAt } from '#shared/ramps/knob-keys';

/** When an emitter plays, in the effect's time. Prewarming puts all of it earlier. */
export interface Bar {
  readonly startSec: number;
  /** Its start for an emitter that fires once, and Infinity for one that never stops. */
  readonly endSec: number;
  readonly prewarmSec: number;
  readonly hasDuration: boolean;
}

export type BarPart = 'start' | 'whole' | 'end';

const MOST_REPEATS = 200;
const MOST_MARKED_STEPS = 20_000;

function prewarmSecOf({ parent, emitter }: SystemProgram, program: EffectProgram): number {
  const root = program.systems[parent?.index ?? -1];
  return root
    ? prewarmSecOf(root, program)
    : (settingOf(emitter, knobsAt(program.knobs, 0), 'prewarm')[0] ?? 0);
}

export function barOf(system: SystemProgram, program: EffectProgram): Bar {
  const schedule = scheduleOf(system.emitter, program.knobs);
  const prewarmSec = prewarmSecOf(system, program);
  const startSec = schedule.delaySec - prewarmSec;
  return {
    startSec,
    endSec: startSec + playSec(schedule),
    prewarmSec,
    hasDuration: schedule.mode !== 'once',
  };
}

/** The settings that put a part of a bar at `timeSec`. For the whole bar, that is its start. */
export function settingsFor(bar: Bar, part: BarPart, timeSec: number): { delay?: number; duration?: number } {
  const round = (sec: number): number => Math.max(Number(sec.toFixed(4)), 0);
  if (part === 'end') return { duration: round(timeSec - bar.startSec) };
  const trims = part === 'start' && Number.isFinite(bar.endSec);
  const startSec = clamp(timeSec, -bar.prewarmSec, trims ? bar.endSec : Infinity);
  return {
    delay: round(startSec + bar.prewarmSec),
    ...(trims && { duration: round(bar.endSec - startSec) }),
  };
}

/** When its later plays begin, between two times. Those that wait for the dead are read from its live count. */
export function repeatsOf(
  system: SystemProgram,
  program: EffectProgram,
  [fromSec, toSec]: readonly [number, number],
  alive: Uint32Array = new Uint32Array(),
): number[] {
  const { stepRate } = program;
  const schedule = scheduleOf(system.emitter, program.knobs);
  const { startSec, endSec } = barOf(system, program);
  const startsSec: number[] = [];
  if (schedule.repeat === 'timed') {
    const periodSec = timedPeriodSteps(schedule, stepRate) / stepRate;
    const first = Math.max(Math.ceil((fromSec - endSec) / periodSec), 1);
    for (let play = first; play < Math.min(schedule.plays, first + MOST_REPEATS); play++)
      startsSec.push(startSec + play * periodSec);
  } else if (schedule.repeat === 'whenDead') {
    let lastEndSec = endSec;
    alive.forEach((count, step) => {
      const sec = (step - 1) / stepRate;
      if (count === 0 || alive[step - 1] !== 0 || sec <= lastEndSec + 1 / stepRate) return;
      startsSec.push(sec);
      lastEndSec = sec + playSec(schedule);
    });
  }
  return startsSec.filter((sec) => sec <= toSec && sec + playSec(schedule) >= fromSec).slice(0, MOST_REPEATS);
}

/** When its bursts fire, up to `toSec`. */
export function burstsOf(system: SystemProgram, program: EffectProgram, toSec: number): number[] {
  if (system.parent || system.emitter.mode !== 'burst') return [];
  const { stepRate } = program;
  const prewarmSec = prewarmSecOf(system, program);
  const steps = Math.min(Math.ceil((toSec + prewarmSec) * stepRate) + 1, MOST_MARKED_STEPS);
  const { emitter } = system;
  const clocked = { ...emitter, repeat: emitter.repeat === 'whenDead' ? 'never' : emitter.repeat } as const;
  return birthsByStep(clocked, program, steps).flatMap((count, step) =>
    count > 0 ? [step / stepRate - prewarmSec] : [],
  );
}

/** Long enough to hold all that happens before the effect ends or settles, with a little room after it. */
export function lengthToShowSec(program: EffectProgram | undefined): number {
  if (!program?.systems.length) return 4;
  const settledSec = Math.min(
    Math.max(warmUpSec(program), 2 * naturalLoopSec(program) * Number(hasEndlessSystem(program))),
    20,
  );
  const edgesSec = program.systems
    .map((system) => barOf(system, program))
    .flatMap(({ startSec, endSec }) => [startSec, endSec]);
  const sec = Math.max(
    settledSec,
    lastKeySec(Object.values(program.knobs)),
    ...edgesSec.filter(Number.isFinite),
  );
  return Math.max(Math.ceil(sec * 1.1), 2);
}
