import type { Emitter } from '../document/schema';
import { EMITTER_DEFAULTS } from '../document/settings';
import type { Vec2 } from '../document/values';
import { splineThrough } from '../geometry/spline';
import { pointsOption } from '../nodes/options';
import type { Reporter } from './diagnostic';
import type { PathProgram } from './program';

/** Straight lines this many stay within 0.002 px of the circle. */
const PIECES = 512;
const RADIUS_PX = 100;

function lap(placeAt: (angleRad: number) => Vec2): Vec2[] {
  return Array.from({ length: PIECES + 1 }, (_, piece) => placeAt((2 * Math.PI * (piece % PIECES)) / PIECES));
}

/** Both start off clockwise: the circle from its right, the eight from its middle. */
const SHAPES = {
  circle: lap((angle) => [RADIUS_PX * Math.cos(angle), RADIUS_PX * Math.sin(angle)]),
  eight: lap((angle) => [RADIUS_PX * Math.sin(angle), (-RADIUS_PX / 2) * Math.sin(2 * angle)]),
};

const PATH_POINTS = pointsOption(EMITTER_DEFAULTS.pathPoints, 'The points that the path runs through.');

export function resolvePath(emitter: Emitter, report: Reporter): PathProgram | undefined {
  const { path, pathPoints, pathClosed: closed, pathPlay: play } = { ...EMITTER_DEFAULTS, ...emitter };
  if (path === 'none') return undefined;
  if (path !== 'spline') return { points: SHAPES[path], closed: true, play };
  const fix = PATH_POINTS.fixFor(pathPoints);
  if (fix === undefined) return { points: splineThrough(pathPoints, closed), closed, play };
  report.error('path-points', `"emitter.pathPoints" cannot be used. ${fix}`);
  return undefined;
}
