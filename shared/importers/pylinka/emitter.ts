import { clamp } from '../../clamp';
import { LIMITS } from '../../document/limits';
import type { Emitter } from '../../document/schema';
import { EMITTER_RANGES } from '../../document/setting-ranges';
import type { Vec2 } from '../../document/values';
import { figure } from '../../messages';
import type { Say } from '../remarks';
import type { SourcePath, SourceSystem } from './project';

export const STEP_RATE = 60;

/** Pylinka saves a path as shares of its preview, and not the preview's size. */
const CANVAS_PX: Vec2 = [800, 600];
const SHORTEST_LAP_SEC = 0.05;
const LONGEST_TIMED_SEC = 600;

type Source = SourceSystem['emitter'];

function inRange(name: 'rate' | 'rateOverDistance' | 'count', value: number, say: Say): number {
  const { min, max } = EMITTER_RANGES[name];
  const held = clamp(value, min, max);
  if (held !== value) say(`The emitter's ${name} of ${value} is out of range, and is now ${figure(held)}.`);
  return held;
}

/**
 * Pylinka's first burst comes after a whole interval. Its timer is a sum of floats, so a burst that is due between
 * two steps falls in either, where ours always falls in the later.
 */
function firstBurstSec(intervalSec: number): number {
  if (intervalSec > LONGEST_TIMED_SEC) return intervalSec;
  let stepsBefore = 0;
  for (let timerSec = 1 / STEP_RATE; timerSec < intervalSec; timerSec += 1 / STEP_RATE) stepsBefore++;
  const fallsEarlier = stepsBefore + 1 <= intervalSec * STEP_RATE + 1e-9;
  return fallsEarlier ? Math.ceil((stepsBefore * 1000) / STEP_RATE) / 1000 : intervalSec;
}

function burstOf({ burst }: Source, say: Say): Emitter {
  if (!burst || burst.interval <= 0) {
    say('The emitter never fires, as its "burst" has no interval above zero. Its count is now 0.');
    return { mode: 'burst', count: 0 };
  }
  const interval = Math.max(burst.interval, EMITTER_RANGES.interval.min);
  const count = Math.round(inRange('count', burst.count, say));
  if (interval !== burst.interval) say(`The burst's interval of ${burst.interval} s is now ${interval} s.`);
  if (!Number.isInteger(burst.count)) say(`The burst's count of ${burst.count} is rounded to ${count}.`);
  return { mode: 'burst', count, interval, delay: firstBurstSec(interval) };
}

export function emitterOf(source: Source, say: Say): Emitter {
  if (source.prewarm?.seconds)
    say(`The "prewarm" of ${source.prewarm.seconds} s has no effect in Pylinka, and is left out.`);
  switch (source.mode) {
    case 'burst':
      return burstOf(source, say);
    case 'once':
      return { mode: 'once', count: Math.floor(inRange('count', source.burst?.count ?? source.rate, say)) };
    case 'flow': {
      const rateOverDistance = inRange('rateOverDistance', source.rateOverDistance, say);
      return {
        mode: 'flow',
        rate: inRange('rate', source.rate, say),
        ...(rateOverDistance > 0 && { rateOverDistance }),
      };
    }
  }
}

/** The emitter of a disabled system, which keeps its graph and gives birth to nothing. */
export function silenced(emitter: Emitter, say: Say): Emitter {
  const amounts = (['rate', 'rateOverDistance', 'count'] as const).filter((name) => name in emitter);
  const former = amounts.map((name) => `${name} ${Number(emitter[name])}`).join(' and ');
  say(`The system is disabled, so it emits nothing. To turn it on, give its emitter the ${former}.`);
  return { ...emitter, ...Object.fromEntries(amounts.map((name) => [name, 0])) };
}

/** The fields of an emitter that rides the path. */
export function rideOf(path: SourcePath | undefined, say: Say): Emitter {
  if (!path || path.points.length < 2) return {};
  const [width, height] = CANVAS_PX;
  const toPx = (share: number, sidePx: number): number =>
    clamp(Math.round((share - 0.5) * sidePx * 10) / 10, -LIMITS.pointPx, LIMITS.pointPx);
  const count = Math.min(path.points.length, LIMITS.points);
  const kept = new Set(
    Array.from({ length: count }, (_, at) => Math.round((at * (path.points.length - 1)) / (count - 1))),
  );
  say(
    `The path is drawn on ${width}×${height} pixels around the origin, since Pylinka does not save the size of its canvas. ` +
      `Its "pathScale" resizes it.${path.closed ? '' : ' It bends a little differently near its ends.'}`,
  );
  if (count < path.points.length) say(`The path keeps ${count} of its ${figure(path.points.length)} points.`);
  return {
    path: 'spline',
    pathPoints: path.points
      .filter((_, at) => kept.has(at))
      .map(([x, y]) => [toPx(x, width), toPx(y, height)]),
    ...(path.closed && { pathClosed: true }),
    ...(path.mode !== 'loop' && { pathPlay: path.mode }),
    pathSpeed: 1 / Math.max(path.duration, SHORTEST_LAP_SEC),
  };
}

/** How many Pylinka numbers together in one step, where our own numbering goes on from step to step. */
export function batchOf({ mode, rate, count }: Emitter): number | undefined {
  if (mode === 'flow') return Number(rate) / STEP_RATE;
  return mode === 'burst' && count === 1 ? 1 : undefined;
}
