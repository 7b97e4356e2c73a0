import { mostCapacity } from '../document/capacity';
import { birthsByStep } from '../engine/births-by-step';
import { EmitterPath, pxPerSecOf } from '../engine/emitter-path';
import { knobsOfEmitter } from '../engine/live-knobs';
import { birthsWithin, isEndless, type Schedule, scheduleOf } from '../engine/schedule';
import { own, present } from '../lookup';
import { figure } from '../messages';
import { isKeyed, lastKeySec } from '../ramps/keyed';
import { knobsOverTime } from '../ramps/knob-keys';
import type { Reporter } from './diagnostic';
import type { EffectProgram, EmitterProgram } from './program';

/** Compiling follows a keyed emitter for at most this many steps. */
const MOST_FOLLOWED_STEPS = 4000;

/** Counts the births by distance along its path as a rate. How the effect itself will be moved is not known. */
function scheduleWithPath(emitter: EmitterProgram, { knobs }: EffectProgram): Schedule {
  const schedule = scheduleOf(emitter, knobs);
  if (!emitter.path || schedule.eventsPerPx === 0) return schedule;
  const byDistance = schedule.eventsPerPx * pxPerSecOf(new EmitterPath(emitter.path, emitter, knobs, 0));
  const durationSec = Math.min(schedule.durationSec, schedule.eventsPerSec > 0 ? Infinity : schedule.rideSec);
  return { ...schedule, eventsPerSec: schedule.eventsPerSec + byDistance, durationSec };
}

const followsKeys = (emitter: EmitterProgram, { knobs }: EffectProgram): boolean =>
  knobsOfEmitter(emitter).some((name) => isKeyed(own(knobs, name)));

/** Counts step by step, since a brief peak of the rate needs far less room than a lasting one. */
function mostKeyedBirths(emitter: EmitterProgram, program: EffectProgram, spanSec: number): number {
  const { knobs, stepRate } = program;
  const names = knobsOfEmitter(emitter);
  const { delaySec } = scheduleOf(emitter, knobs);
  const restSec = Math.max(lastKeySec(names.map((name) => own(knobs, name))), delaySec);
  const steps = Math.ceil((restSec + spanSec) * stepRate) + 1;
  if (emitter.repeat === 'whenDead' || steps > MOST_FOLLOWED_STEPS) {
    return knobsOverTime(knobs, names)
      .map((moment) => birthsWithin(scheduleWithPath(emitter, { ...program, knobs: moment }), spanSec))
      .reduce((most, births) => Math.max(most, births));
  }
  const spanSteps = Math.ceil(spanSec * stepRate - 1e-6);
  const births = birthsByStep(emitter, program, steps);
  let [within, most] = [0, 0];
  births.forEach(
    (count, step) => (most = Math.max(most, (within += count - (births[step - spanSteps] ?? 0)))),
  );
  const atRest = scheduleWithPath(emitter, program);
  const goesOn = isEndless(atRest) || emitter.repeat === 'timed';
  return goesOn ? Math.max(most, birthsWithin(atRest, spanSec)) : most;
}

/**
 * The most births that a system asks for in any stretch of time this long. Events come at the pace of the
 * parent's births, unless they `bunch`: parents of every age may die in the same stretch.
 */
function mostBirths(program: EffectProgram, index: number, spanSec: number, bunch = false): number {
  const { emitter, parent } = present(program.systems[index], 'a system');
  if (!parent && followsKeys(emitter, program)) return mostKeyedBirths(emitter, program, spanSec);
  if (!parent) return birthsWithin(scheduleWithPath(emitter, program), spanSec);
  const { longestLifeSec } = present(program.systems[parent.index], 'a parent');
  if (parent.trigger !== 'path') {
    const bornWithinSec = bunch && parent.trigger !== 'birth' ? spanSec + longestLifeSec : spanSec;
    return mostBirths(program, parent.index, bornWithinSec, bunch) * parent.mostChildren;
  }
  const [shorter, longer] = [Math.min(spanSec, longestLifeSec), Math.max(spanSec, longestLifeSec)];
  if (bunch) {
    const parents = mostBirths(program, parent.index, spanSec + longestLifeSec, bunch);
    return parents * Math.ceil(parent.mostChildren * shorter);
  }
  return Math.ceil(mostBirths(program, parent.index, longer) * parent.mostChildren * shorter - 1e-6);
}

/** Warns if more particles would be alive at once than the pool holds. */
export function checkCapacity(program: EffectProgram, index: number, report: Reporter): void {
  const { id, capacity, longestLifeSec, emitter, parent } = present(program.systems[index], 'a system');
  const needed = mostBirths(program, index, longestLifeSec);
  if (!(needed > capacity)) return;
  const rate = Number(scheduleWithPath(emitter, program).eventsPerSec.toPrecision(6));
  const [births, reason] = parent
    ? ['number of children', 'The parent']
    : emitter.mode === 'flow'
      ? [
          'rate',
          followsKeys(emitter, program)
            ? 'The emitter'
            : `The rate ${figure(rate)}/s × the longest life ${longestLifeSec} s`,
        ]
      : ['count', 'The emitter'];
  // A dead particle's room is free only from the next step.
  const enough = mostBirths(program, index, longestLifeSec + 1 / program.stepRate, true);
  report
    .at({ setting: 'capacity' })
    .warning(
      'overflow',
      `${reason} keeps up to ${figure(needed)} particles alive, which exceeds the capacity of ${figure(capacity)}: ` +
        `the overflow is dropped. Raise the capacity to ${figure(enough)}, or lower the ${births}.`,
      enough <= mostCapacity(program.systems, id)
        ? { kind: 'setCapacity', system: id, capacity: enough }
        : undefined,
    );
}
