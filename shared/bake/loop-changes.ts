import type { EffectProgram } from '../compiler/program';
import { EmitterPath } from '../engine/emitter-path';
import { isEndless, repeatingEvery, scheduleOf } from '../engine/schedule';
import { quote } from '../messages';

const short = (value: number): number => Number(value.toPrecision(4));

/** What differs from the effect as it plays, in a loop of `periodSec`. */
export function describeChanges({ systems, knobs }: EffectProgram, periodSec: number): string[] {
  return systems.flatMap(({ id, emitter, parent }) => {
    if (parent) return [];
    const given = scheduleOf(emitter, knobs);
    if (!isEndless(given)) return [`System ${quote(id)} stops emitting, so the loop starts after it has.`];
    const used = repeatingEvery(periodSec, given);
    const lapsPerSec = (loopSec: number): number =>
      emitter.path ? new EmitterPath(emitter.path, emitter, knobs, loopSec).lapsPerSec : 0;
    const changes: [what: string, from: number, to: number, unit: string][] = [
      given.mode === 'flow'
        ? ['rate', given.eventsPerSec, used.eventsPerSec, 'a second']
        : ['interval', 1 / given.eventsPerSec, 1 / used.eventsPerSec, 's'],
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
