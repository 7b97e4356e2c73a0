import type { Edit } from '#shared/document/history';
import type { Vec2 } from '#shared/document/values';
import { tidy } from '../../ui/numbers';
import { areaOf, type Frame } from './frame';

export interface Line {
  readonly points: readonly Vec2[];
  /** `outline` is where particles are born, stop or reach. `dots` marks only the points, and an `arrow` ends in a head. */
  readonly look: 'outline' | 'guide' | 'dots' | 'arrow';
}

/** How finely a gesture sets values. */
export interface Grain {
  readonly stepPx: number;
  readonly stepRad: number;
}

export const SNAPPED: Grain = { stepPx: 10, stepRad: Math.PI / 12 };
export const WHOLE: Grain = { stepPx: 1, stepRad: 0.001 };
export const FINE: Grain = { stepPx: 0.1, stepRad: 0.001 };

export const roundTo = (value: number, step: number): number => tidy(Math.round(value / step) * step) + 0;
export const roundPair = ([x, y]: Vec2, { stepPx }: Grain): Vec2 => [roundTo(x, stepPx), roundTo(y, stepPx)];

/** In a magnifying frame, a whole pixel of the world is less than a unit. */
export const grainIn = (frame: Frame, grain: Grain): Grain =>
  grain === WHOLE && Math.abs(areaOf(frame)) > 2 ? FINE : grain;

export interface Handle {
  readonly label: string;
  readonly at: Vec2;
  readonly look: 'place' | 'size' | 'point';
  /** The edit that brings it to a place in the world, or as near as it can go. */
  moveTo(worldPx: Vec2, grain: Grain): Edit;
  /** For a point of a list: with one more after it, and without it. Undefined where the list cannot take that. */
  readonly split?: Edit;
  readonly remove?: Edit;
}

/** What can be done to the points of a path, a polygon or a spline. */
export interface PointEdits {
  readonly isClosed: boolean;
  /** Undefined where it must stay closed. */
  readonly toggleClosed: Edit | undefined;
  insert(worldPx: Vec2, grain: Grain): Edit | undefined;
  /** Replaces the points with a few that follow a stroke. Undefined if it is too short. */
  trace(strokeWorldPx: readonly Vec2[], tolerancePx: number): Edit | undefined;
}

/** All that is drawn for a node, or for the emitter's path, in the world's pixels. */
export interface Figure {
  /** The uses of subgraphs that lead to its node, and then the node. Empty for the path. */
  readonly route: readonly string[];
  readonly title: string;
  readonly lines: readonly Line[];
  readonly handles: readonly Handle[];
  readonly points?: PointEdits;
  /** An input differs between particles, and the figure is that of one. */
  readonly varies: boolean;
}
