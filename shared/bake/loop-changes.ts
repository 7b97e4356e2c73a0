import type { EffectProgram, SystemProgram } from '../compiler/program';
import { useAllExtensions } from '../engine/all-extensions';
import { Emitter } from '../engine/emitter';
import { EmitterPath } from '../engine/emitter-path';
import { cyclesInLoop } from '../engine/optional/loops';
import { isEndless, scheduleOf } from '../engine/schedule';
import { LEAST_RENEWALS, LEAST_WAVES, MOST_HURRY } from '../ir/cycles';
import { quote, short } from '../messages';
import { keysOfKnob } from '../ramps/keyed';
import { keyCycleSec } from '../ramps/knob-keys';
import { LONGEST_SETTLING_LIFE_SEC } from './loop-schedules';
import type { Playback } from './timing';

type Change = [what: string, from: number, to: number, unit: string];

/** What differs from the effect as it plays, in a loop of `periodSec`. */
export function describeChanges(
  program: EffectProgram,
  periodSec: number,
  pausesSec: Playback['pausesSec'],
): string[] {
  return program.systems.flatMap((system, index) => {
    const { id, emitter, parent, longestLifeSec } = system;
    const emits = !parent && isEndless(scheduleOf(emitter, program.knobs));
    const pause = pausesSec.some(([each]) => each === index) ? 'wait between plays' : 'pause';
    const changes = [
      ...(emits ? emitterChanges(system, program, periodSec, pause) : []),
      ...clockChanges(system, periodSec),
    ];
    const notes = changes
      .filter(([, from, to]) => short(from) !== short(to))
      .map(
        ([what, from, to, unit]) =>
          `To close the loop of system ${quote(id)}, its ${what} went from ${short(from)} to ${short(to)} ${unit}.`,
      );
    const isGone = !parent && !emits && longestLifeSec <= LONGEST_SETTLING_LIFE_SEC;
    return isGone ? [`System ${quote(id)} stops emitting, so the loop starts after it has.`] : notes;
  });
}

/** What a loop of `periodSec` does to the keys of the knobs. */
export function describeKeys({ knobs }: EffectProgram, periodSec: number): string[] {
  return Object.entries(knobs).flatMap(([name, knob]) => {
    if (keysOfKnob(knob).length < 2) return [];
    const subject = `keys of the knob ${quote(name)}`;
    const cycleSec = keyCycleSec(knob);
    if (cycleSec === 0)
      return [
        `The ${subject} do not come full circle, so the loop holds the last. Turn looping off to bake them.`,
      ];
    const [from, to] = [short(cycleSec), short(periodSec / cyclesInLoop(cycleSec, periodSec))];
    return from === to ? [] : [`To close the loop, the ${subject} take ${to} s in place of ${from} s.`];
  });
}

function emitterChanges(
  { emitter }: SystemProgram,
  program: EffectProgram,
  periodSec: number,
  pause: string,
): Change[] {
  const given = scheduleOf(emitter, program.knobs);
  useAllExtensions();
  const used = new Emitter(emitter, program, periodSec).schedule;
  const lapsPerSec = (loopSec: number): number =>
    emitter.path ? new EmitterPath(emitter.path, emitter, program.knobs, loopSec).lapsPerSec : 0;
  return [
    given.mode === 'flow'
      ? ['rate', given.eventsPerSec, used.eventsPerSec, 'a second']
      : ['interval', 1 / given.eventsPerSec, 1 / used.eventsPerSec, 's'],
    ['rate over distance', given.eventsPerPx, used.eventsPerPx, 'a pixel'],
    [pause, given.pauseSec, used.pauseSec, 's'],
    ['path speed', lapsPerSec(0), lapsPerSec(periodSec), 'laps a second'],
  ];
}

function clockChanges({ clockUses }: SystemProgram, periodSec: number): Change[] {
  const closed = (perSec: number, least: number): number =>
    perSec * periodSec < least / MOST_HURRY ? 0 : Math.max(Math.round(perSec * periodSec), least) / periodSec;
  return [
    ...clockUses.wavesPerSec.map((rate): Change => [
      'wave',
      rate,
      closed(rate, LEAST_WAVES),
      'cycles a second',
    ]),
    ...clockUses.renewalsPerSec.map((rate): Change => [
      'noise speed',
      rate,
      closed(rate, LEAST_RENEWALS),
      'a second',
    ]),
  ];
}
