import type { Vec2 } from '../document/values';
import { centroidOf, crossesItself, signedArea, type Triangle, triangulate } from '../geometry/polygon';
import { closeLoop, type Segment, segmentsOf } from '../geometry/polyline';
import { splineThrough } from '../geometry/spline';
import { distance } from '../geometry/vectors';
import { type Expr, rowStart, tweakableLiteral } from '../ir/expr';
import { add, mix, mul, perpendicular, sqrt, sub, vec2 } from '../ir/ops';
import { packPieces, type Piece, pickPiece } from '../ir/pieces';
import { present } from '../lookup';
import { defineNode } from './definition';
import { choice, pointsOption } from './options';
import { point, scalar } from './ports';
import { BY_FILL, FILL_OPTION, heading, type Placement, shapeOutputs } from './shape-parts';

const STAR: Vec2[] = [
  [0, -60],
  [15, -20],
  [57, -19],
  [24, 8],
  [35, 49],
  [0, 25],
  [-35, 49],
  [-24, 8],
  [-57, -19],
  [-15, -20],
];
const WAVE: Vec2[] = [
  [-75, 20],
  [-25, -20],
  [25, 20],
  [75, -20],
];

const inputs = {
  offset: point([0, 0], 'Moves all of its points.', { unit: 'px' }),
  scale: scalar(1, 'Multiplies all of its points.', { min: 0 }),
};

const placed = ({ pos, dir }: Placement, offset: Expr, scale: Expr): Placement => ({
  pos: add(offset, mul(pos, scale)),
  dir,
});

/** Picks one of some segments or triangles by its size, and gives a reader of its corners. `key` is that of their row. */
function pickCorners<Part extends Segment | Triangle>(
  key: string,
  parts: readonly Part[],
  sizeOf: (part: Part) => number,
  random: () => Expr,
): (corner: number) => Expr {
  const pieces = parts.map((part): Piece => ({ weight: sizeOf(part), values: part.flat() }));
  const start = rowStart({ key, samples: packPieces(pieces) });
  const value = pickPiece(start, present(pieces[0], 'a piece').values.length, random);
  return (corner) => vec2(value(2 * corner), value(2 * corner + 1));
}

/** Outward is to the left of the way that the line runs. */
function onPolyline(key: string, polyline: readonly Vec2[], random: () => Expr): Placement {
  const segments = segmentsOf(polyline.length > 1 ? polyline : closeLoop(polyline));
  const corner = pickCorners(key, segments, (segment) => distance(...segment), random);
  const [start, end] = [corner(0), corner(1)];
  return { pos: mix(start, end, random()), dir: heading(perpendicular(sub(start, end))) };
}

/** Of a clockwise loop, the left is the outside. */
const clockwise = (loop: readonly Vec2[]): readonly Vec2[] =>
  signedArea(loop) < 0 ? loop.toReversed() : loop;

function inPolygon(corners: readonly Vec2[], random: () => Expr): Placement {
  const center = centroidOf(corners);
  const triangles = triangulate(corners);
  const parts: Triangle[] = triangles.length > 0 ? triangles : [[center, center, center]];
  const corner = pickCorners(
    `triangles ${corners.join()}`,
    parts,
    (triangle) => Math.abs(signedArea(triangle)),
    random,
  );
  // A triangle widens in step with the distance from a corner, which the root makes up for.
  const pos = mix(corner(0), mix(corner(1), corner(2), random()), sqrt(random()));
  return { pos, dir: heading(sub(pos, tweakableLiteral('vec2', ...center))) };
}

export const DRAWN_SHAPE_NODES = [
  defineNode({
    kind: 'shape.polygon',
    title: 'Polygon',
    help: 'A random place inside a polygon, or on its edge. It may be concave.',
    keywords: ['triangle', 'hexagon', 'star', 'outline', 'mesh'],
    inputs,
    options: {
      fill: FILL_OPTION,
      points: pointsOption(STAR, 'Its corners, in either order.', { fewest: 3, trace: closeLoop }),
    },
    outputs: shapeOutputs(BY_FILL),
    gizmos: [{ draw: 'points', option: 'points', offset: 'offset', scale: 'scale' }],
    build: ({ offset, scale }, { options: { fill, points }, random, warn }) => {
      if (fill === 'edge') {
        const sides = clockwise(closeLoop(points));
        return placed(onPolyline(`sides ${points.join()}`, sides, random), offset, scale);
      }
      if (crossesItself(points)) {
        warn(
          'crossed-sides',
          'Its sides cross, so it may be filled wrongly. Move the points until they do not.',
        );
      }
      return placed(inPolygon(points, random), offset, scale);
    },
  }),
  defineNode({
    kind: 'shape.polyline',
    title: 'Polyline',
    help: 'A random place on straight lines through some points, even along their length.',
    keywords: ['chain', 'zigzag', 'segments', 'path', 'stroke'],
    inputs,
    options: {
      ends: choice(['open', 'closed'], 'A closed polyline returns to its first point.'),
      points: pointsOption(WAVE, 'Its ends and corners.', {
        trace: (points, { ends }) => (ends === 'closed' ? closeLoop(points) : points),
      }),
    },
    outputs: shapeOutputs('square to the line; for an open one, up where it runs to the right'),
    gizmos: [{ draw: 'points', option: 'points', offset: 'offset', scale: 'scale', ends: 'ends' }],
    build: ({ offset, scale }, { options: { ends, points }, random }) => {
      const line = ends === 'closed' ? clockwise(closeLoop(points)) : points;
      return placed(onPolyline(`${ends} polyline ${points.join()}`, line, random), offset, scale);
    },
  }),
  defineNode({
    kind: 'shape.spline',
    title: 'Spline',
    help: 'A random place on a smooth curve through some points, even along its length.',
    keywords: ['path', 'bezier', 'stroke'],
    inputs,
    options: {
      ends: choice(['open', 'closed'], 'A closed spline returns to its first point.'),
      points: pointsOption(WAVE, 'The points that it passes through.', {
        trace: (points, { ends }) => splineThrough(points, ends === 'closed'),
      }),
    },
    outputs: shapeOutputs('square to the curve; for an open one, up where it runs to the right'),
    gizmos: [{ draw: 'points', option: 'points', offset: 'offset', scale: 'scale', ends: 'ends' }],
    build: ({ offset, scale }, { options: { ends, points }, random }) => {
      const curve = splineThrough(points, ends === 'closed');
      const line = ends === 'closed' ? clockwise(curve) : curve;
      return placed(onPolyline(`${ends} spline ${points.join()}`, line, random), offset, scale);
    },
  }),
];
