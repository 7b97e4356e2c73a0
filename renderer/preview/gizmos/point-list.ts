import { clamp } from '#shared/clamp';
import type { Edit } from '#shared/document/history';
import { LIMITS } from '#shared/document/limits';
import type { Vec2 } from '#shared/document/values';
import { simplified } from '#shared/geometry/polyline';
import { between, distance } from '#shared/geometry/vectors';
import { insertionIndex } from '../../ui/points';
import { type Grain, grainIn, type Handle, type PointEdits, roundPair, WHOLE } from './figure';
import { areaOf, type Frame, toLocal, toWorld } from './frame';

export interface PointList {
  readonly points: readonly Vec2[];
  readonly fewest: number;
  readonly isClosed: boolean;
  readonly canOpen: boolean;
  write(points: readonly Vec2[], isClosed: boolean): Edit;
}

/** A stroke that ends within this many tolerances of its start is a loop. */
const CLOSING_TOLERANCES = 5;

/** The handles of a list of points, and the edits that change their number. A flat frame has neither. */
export function editPoints(list: PointList, frame: Frame): { handles: Handle[]; points?: PointEdits } {
  if (areaOf(frame) === 0) return { handles: [] };
  const { points, fewest, isClosed, canOpen } = list;
  const pointAt = (worldPx: Vec2, grain: Grain): Vec2 => {
    const [x, y] = roundPair(toLocal(frame, worldPx), grainIn(frame, grain));
    return [clamp(x, -LIMITS.pointPx, LIMITS.pointPx), clamp(y, -LIMITS.pointPx, LIMITS.pointPx)];
  };
  const added = (index: number, point: Vec2): Edit | undefined =>
    points.length < LIMITS.points ? list.write(points.toSpliced(index, 0, point), isClosed) : undefined;

  const handles = points.map((point, index): Handle => {
    const next = points[isClosed ? (index + 1) % points.length : index + 1];
    const after = next ? between(point, next, 0.5) : between(points[index - 1] ?? point, point, 1.5);
    return {
      label: `point ${index + 1}`,
      at: toWorld(frame, point),
      look: 'point',
      moveTo: (worldPx, grain) => list.write(points.with(index, pointAt(worldPx, grain)), isClosed),
      split: added(index + 1, pointAt(toWorld(frame, after), WHOLE)),
      remove: points.length > fewest ? list.write(points.toSpliced(index, 1), isClosed) : undefined,
    };
  });

  function trace(stroke: readonly Vec2[], tolerancePx: number): Edit | undefined {
    const kept = simplified(stroke, tolerancePx);
    if (kept.length > LIMITS.points) return trace(stroke, tolerancePx * 2);
    const [first = [0, 0], last = first] = [kept[0], kept.at(-1)];
    const meets = distance(first, last) < CLOSING_TOLERANCES * tolerancePx;
    const drawn = (meets ? kept.slice(0, -1) : kept).map((worldPx) => pointAt(worldPx, WHOLE));
    const closes = !canOpen || (meets && drawn.length > 2);
    return drawn.length >= fewest ? list.write(drawn, closes) : undefined;
  }

  return {
    handles,
    points: {
      isClosed,
      toggleClosed: canOpen ? list.write(points, !isClosed) : undefined,
      trace,
      insert(worldPx, grain) {
        const point = pointAt(worldPx, grain);
        return added(insertionIndex(points, point, isClosed), point);
      },
    },
  };
}
