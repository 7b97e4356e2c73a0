import { type Clip, ownDurationsSec } from './clips';

/** Past this, times are rounded to longer ticks. */
const MOST_TICKS = 2048;

/** The fields of a `CELL` that are about time. */
export interface Tick {
  readonly frame: number;
  readonly next: number;
  readonly share: number;
  readonly sharePerTick: number;
}

export interface Timeline {
  readonly ticks: readonly Tick[];
  /** Laid out as `CLIP`. */
  readonly clipWords: readonly number[];
}

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));
const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

function tickCounts(durationsSec: readonly number[]): number[] {
  const times = durationsSec.map((sec) => Math.max(Math.round(Math.min(sec, 1e6) * 1000), 1));
  const tickMs = Math.max(times.reduce(gcd), sum(times) / MOST_TICKS);
  return times.map((ms) => Math.max(Math.round(ms / tickMs), 1));
}

export function timelineOf(clips: readonly Clip[]): Timeline {
  const ticks: Tick[] = [];
  /** Gives the first of the ticks that it adds. */
  const addRun = (clip: Clip, counts: readonly number[]): number => {
    const first = ticks.length;
    clip.forEach(({ frame }, at) => {
      const count = counts[at] ?? 1;
      const next = at === clip.length - 1 ? first : ticks.length + count;
      for (let tick = 0; tick < count; tick++) {
        ticks.push({ frame, next, share: tick / count, sharePerTick: 1 / count });
      }
    });
    return first;
  };
  const clipWords = clips.flatMap((clip) => {
    const durationsSec = ownDurationsSec(clip);
    const counts = durationsSec ? tickCounts(durationsSec) : [];
    const length = Math.max(sum(counts), clip.length);
    const firstFrame = addRun(clip, []);
    const firstTick = length > clip.length ? addRun(clip, counts) : firstFrame;
    const ownRate = durationsSec ? length / sum(durationsSec) : 0;
    return [firstTick, length, length / clip.length, ownRate, firstFrame, clip.length];
  });
  return { ticks, clipWords };
}
