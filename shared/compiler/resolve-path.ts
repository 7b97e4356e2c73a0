import type { Emitter } from '../document/schema';
import { EMITTER_DEFAULTS } from '../document/settings';
import type { Vec2 } from '../document/values';
import { splineThrough } from '../geometry/spline';
import { remembering } from '../lookup';
import { quote, suggest } from '../messages';
import { pointsOption } from '../nodes/options';
import type { PathDefinition } from '../nodes/paths';
import type { Reporter } from './diagnostic';
import type { PathProgram } from './program';

/** Straight lines this many stay within 0.002 px of the circle. */
const PIECES = 512;

export const pointsOfPath = remembering((path: PathDefinition): Vec2[] => {
  const shareAt = (piece: number): number => (path.closed ? piece % PIECES : piece) / PIECES;
  return Array.from({ length: PIECES + 1 }, (_, piece): Vec2 => [...path.placeAt(shareAt(piece))]);
});

const PATH_POINTS = pointsOption(EMITTER_DEFAULTS.pathPoints, 'The points that the path runs through.');

export function resolvePath(
  emitter: Emitter,
  paths: readonly PathDefinition[],
  report: Reporter,
): PathProgram | undefined {
  const { path, pathPoints, pathClosed: closed, pathPlay: play } = { ...EMITTER_DEFAULTS, ...emitter };
  if (path === 'none') return undefined;
  if (path !== 'spline') {
    const named = paths.find(({ name }) => name === path);
    if (named) return { points: pointsOfPath(named), closed: named.closed, play };
    const fix = suggest(path, ['none', ...paths.map(({ name }) => name), 'spline']);
    report.error('unknown-path', `The emitter's path ${quote(path)} is unknown. ${fix}`);
    return undefined;
  }
  const fix = PATH_POINTS.fixFor(pathPoints);
  if (fix === undefined) return { points: splineThrough(pathPoints, closed), closed, play };
  report.error('path-points', `"emitter.pathPoints" cannot be used. ${fix}`);
  return undefined;
}
