import type { EffectProgram } from '../compiler/program';
import { Emitter } from '../engine/emitter';
import { EmitterPath } from '../engine/emitter-path';
import { isEndless, scheduleOf } from '../engine/schedule';
import { quote } from '../messages';

const short = (value: number): number => Number(value.toPrecision(4));

/** What differs from the effect as it plays, in a loop of `periodSec`. */
export function describeChanges(program: EffectProgram, periodSec: number): string[] {
  const { systems, knobs } = program;
  return systems.flatMap(({ id, emitter, parent }) => {
    if (parent) return [];
    const given = scheduleOf(emitter, knobs);
    if (!isEndless(given)) return [`System ${quote(id)} stops emitting, so the loop starts after it has.`];
    const used = new Emitter(emitter, program, periodSec).schedule;
    const lapsPerSec = (loopSec: number): number =>
      emitter.path ? new EmitterPath(emitter.path, emitter, knobs, loopSec).lapsPerSec : 0;
    const changes: [what: string, from: number, to: number, unit: string][] = [
      given.mode === 'flow'
        ? ['rate', given.eventsPerSec, used.eventsPerSec, 'a second']
        : ['interval', 1 / given.eventsPerSec, 1 / used.eventsPerSec, 's'],
      ['rate over distance', given.eventsPerPx, used.eventsPerPx, 'a pixel'],
      ['pause', given.pauseSec, used.pauseSec, 's'],
      ['path speed', lapsPerSec(0), lapsPerSec(periodSec), 'laps a second'],
    ];
    return changes
      .filter(([, from, to]) => short(from) !== short(to))
      .map(
        ([what, from, to, unit]) =>
          `To close the loop of system ${quote(id)}, its ${what} went from ${short(from)} to ${short(to)} ${unit}.`,
      );
  });
}
