import type { EffectProgram, EmitterProgram, PathProgram } from '../compiler/program';
import type { Vec2 } from '../document/values';
import { distance } from '../geometry/vectors';
import { extensions } from './extensions';
import { settingOf } from './schedule';

/** The length of a polyline up to each of its points. */
function distancesAlong(polyline: readonly Vec2[]): number[] {
  let sumPx = 0;
  return polyline.map((point, at) => (sumPx += distance(polyline[at - 1] ?? point, point)));
}

/** Where an emitter is on its path at each moment of a play. It moves at one speed all along the unscaled path. */
export class EmitterPath {
  readonly lapsPerSec: number;
  private readonly offset: number;
  readonly scale: Vec2;
  private readonly distances: number[];
  private readonly hasGap: boolean;

  /** In a loop of `loopSec`, the speed is nudged to bring it back to where it was. */
  constructor(
    readonly path: PathProgram,
    emitter: EmitterProgram,
    knobs: EffectProgram['knobs'],
    loopSec: number,
  ) {
    const [speed = 0] = settingOf(emitter, knobs, 'pathSpeed');
    const [scaleX = 1, scaleY = scaleX] = settingOf(emitter, knobs, 'pathScale');
    this.lapsPerSec = loopSec > 0 ? extensions.pathSpeedInLoop(speed, path, emitter, loopSec) : speed;
    this.offset = settingOf(emitter, knobs, 'pathOffset')[0] ?? 0;
    this.scale = [scaleX, scaleY];
    this.distances = distancesAlong(path.points);
    this.hasGap = path.play === 'loop' && !path.closed;
  }

  /** The stretch from one count of laps to another. Going back to the start of an open path is a jump, and no part of it. */
  between(fromLaps: number, toLaps: number): [from: Vec2, to: Vec2] {
    const [from, to] = [fromLaps + this.offset, toLaps + this.offset];
    if (!this.hasGap) return [this.placeAt(this.shareAt(from)), this.placeAt(this.shareAt(to))];
    // The step that reaches the end stops there, and the next covers all from the start, so no stretch is missed.
    const lap = Math.floor(from + 1e-9);
    const isNewLap = fromLaps > 0 && from - lap < to - from - 1e-9;
    return [this.placeAt(isNewLap ? 0 : from - lap), this.placeAt(to - lap)];
  }

  private shareAt(laps: number): number {
    if (this.path.play === 'once') return laps;
    return this.path.play === 'loop' ? laps % 1 : 1 - Math.abs((laps % 2) - 1);
  }

  private placeAt(share: number): Vec2 {
    const { distances, scale } = this;
    const alongPx = Math.min(Math.max(share, 0), 1) * (distances.at(-1) ?? 0);
    let [low, high] = [0, distances.length - 1];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if ((distances[middle] ?? 0) <= alongPx) low = middle;
      else high = middle;
    }
    const [start = 0, end = 0] = [distances[low], distances[high]];
    const along = end > start ? (alongPx - start) / (end - start) : 0;
    const [a = [0, 0], b = a] = [this.path.points[low], this.path.points[high]];
    return [(a[0] + (b[0] - a[0]) * along) * scale[0], (a[1] + (b[1] - a[1]) * along) * scale[1]];
  }
}

export function pxPerSecOf({ path, scale: [scaleX, scaleY], lapsPerSec }: EmitterPath): number {
  const scaled = path.points.map(([x, y]): Vec2 => [x * scaleX, y * scaleY]);
  return (distancesAlong(scaled).at(-1) ?? 0) * lapsPerSec;
}
