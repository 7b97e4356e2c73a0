import { type Expr, symbol } from '../ir/expr';
import {
  abs,
  add,
  direction,
  div,
  less,
  max,
  mix,
  mul,
  perpendicular,
  rem,
  round,
  select,
  sqrt,
  sub,
  toF32,
  toU32,
  vec2,
  x,
  y,
  or,
} from '../ir/ops';
import { defineNode } from './definition';
import { DISTRIBUTION_OPTION, drawShare, goldenShare, isInBurst } from './distribution';
import { choice } from './options';
import { point, scalar } from './ports';
import {
  BY_FILL,
  FILL_OPTION,
  FROM_CENTER,
  heading,
  type Placement,
  shapeOutputs,
  TURN,
} from './shape-parts';

const radial = shapeOutputs(FROM_CENTER);
const radiusPort = scalar(50, 'The distance from the centre to the edge.', { unit: 'px', min: 0 });

function polar(angleRad: Expr, radiusPx: Expr): Placement {
  const dir = direction(angleRad);
  return { pos: mul(dir, radiusPx), dir };
}

function onRectangleEdge(size: Expr, random: () => Expr): Placement {
  const [width, height] = [abs(x(size)), abs(y(size))];
  const alongPx = mul(random(), add(width, height));
  const side = select(less(random(), 0.5), -1, 1);
  const isLevel = less(alongPx, width);
  const onLevel = vec2(sub(alongPx, mul(width, 0.5)), mul(side, mul(height, 0.5)));
  const onUpright = vec2(mul(side, mul(width, 0.5)), sub(alongPx, add(width, mul(height, 0.5))));
  return { pos: select(isLevel, onLevel, onUpright), dir: select(isLevel, vec2(0, side), vec2(side, 0)) };
}

const atLeastOne = (count: Expr): Expr => toU32(max(round(count), 1));

/** From -1/2 for the first of `count` places in a row to 1/2 for the last. A single place is at 0. */
function placeInRow(index: Expr, count: Expr): Expr {
  const gaps = sub(toF32(count), 1);
  return div(sub(toF32(rem(index, count)), mul(gaps, 0.5)), max(gaps, 1));
}

export const SHAPE_NODES = [
  defineNode({
    kind: 'shape.point',
    title: 'Point',
    help: 'One place for all particles.',
    keywords: ['dot', 'spot', 'origin'],
    inputs: { offset: point([0, 0], 'The place.', { unit: 'px' }) },
    outputs: shapeOutputs('any, each as likely'),
    gizmos: [{ draw: 'point', at: 'offset' }],
    build: ({ offset }, { random }) => ({ pos: offset, dir: direction(mul(random(), TURN)) }),
  }),
  defineNode({
    kind: 'shape.line',
    title: 'Line',
    help: 'A place on a straight line.',
    keywords: ['edge', 'segment', 'strip'],
    inputs: {
      start: point([-50, 0], 'One end.', { unit: 'px' }),
      end: point([50, 0], 'The other end.', { unit: 'px' }),
    },
    options: { distribution: DISTRIBUTION_OPTION },
    outputs: shapeOutputs('square to the line, and up if it runs to the right'),
    gizmos: [{ draw: 'segment', from: 'start', to: 'end' }],
    build: ({ start, end }, { options, random }) => ({
      pos: mix(start, end, drawShare(options.distribution, random)),
      dir: heading(perpendicular(sub(start, end))),
    }),
  }),
  defineNode({
    kind: 'shape.circle',
    title: 'Circle',
    help: "A random place on a circle's edge.",
    keywords: ['circumference', 'outline', 'hoop', 'shell'],
    inputs: { radius: radiusPort },
    outputs: radial,
    gizmos: [{ draw: 'circle', radius: 'radius' }],
    build: ({ radius }, { random }) => polar(mul(random(), TURN), radius),
  }),
  defineNode({
    kind: 'shape.arc',
    title: 'Arc',
    help: "A place on a part of a circle's edge.",
    keywords: ['semicircle', 'sector', 'fan', 'crescent'],
    inputs: {
      radius: radiusPort,
      angle: scalar(-Math.PI / 2, 'Where its middle is, clockwise from the right.', { unit: 'rad' }),
      spread: scalar(Math.PI, 'The angle from one end to the other.', { unit: 'rad', min: 0, max: TURN }),
    },
    options: { distribution: DISTRIBUTION_OPTION },
    outputs: radial,
    gizmos: [{ draw: 'arc', radius: 'radius', angle: 'angle', spread: 'spread' }],
    build: ({ radius, angle, spread }, { options, random }) =>
      polar(add(angle, mul(sub(drawShare(options.distribution, random), 0.5), spread)), radius),
  }),
  defineNode({
    kind: 'shape.disc',
    title: 'Disc',
    help: 'A random place inside a circle, even over its area.',
    keywords: ['disk', 'sphere', 'filled circle', 'round'],
    inputs: { radius: radiusPort },
    outputs: radial,
    gizmos: [{ draw: 'circle', radius: 'radius' }],
    build: ({ radius }, { random }) => polar(mul(random(), TURN), mul(sqrt(random()), radius)),
  }),
  defineNode({
    kind: 'shape.ring',
    title: 'Ring',
    help: 'A random place between two circles.',
    keywords: ['donut', 'torus', 'annulus', 'doughnut', 'halo'],
    inputs: {
      innerRadius: scalar(30, 'The radius of the hole.', { unit: 'px', min: 0 }),
      outerRadius: radiusPort,
    },
    options: {
      uniformBy: choice(['area', 'radius'], 'By radius, particles lie closer together near the hole.'),
    },
    outputs: radial,
    gizmos: [
      { draw: 'circle', radius: 'innerRadius' },
      { draw: 'circle', radius: 'outerRadius' },
    ],
    build: ({ innerRadius: inner, outerRadius: outer }, { options, random }) =>
      polar(
        mul(random(), TURN),
        options.uniformBy === 'area'
          ? sqrt(mix(mul(inner, inner), mul(outer, outer), random()))
          : mix(inner, outer, random()),
      ),
  }),
  defineNode({
    kind: 'shape.rectangle',
    title: 'Rectangle',
    help: 'A random place inside a centred rectangle, or on its edge.',
    keywords: ['box', 'square', 'area', 'quad'],
    inputs: { size: point([100, 100], 'Its full width and height.', { unit: 'px', min: 0 }) },
    options: { fill: FILL_OPTION },
    outputs: shapeOutputs(BY_FILL),
    gizmos: [{ draw: 'box', size: 'size' }],
    build: ({ size }, { options, random }) => {
      if (options.fill === 'edge') return onRectangleEdge(size, random);
      const pos = mul(sub(vec2(random(), random()), 0.5), size);
      return { pos, dir: heading(pos) };
    },
  }),
  defineNode({
    kind: 'shape.evenRing',
    title: 'Even ring',
    help: 'Evenly spaced places around a circle, which particles take in turn, clockwise.',
    keywords: ['starburst', 'spokes', 'nova', 'evenly spaced'],
    inputs: {
      radius: radiusPort,
      count: scalar(
        0,
        'How many places. With 0, a burst has one for each particle, and a flow fills the gaps.',
        {
          min: 0,
          whole: true,
        },
      ),
      angle: scalar(0, 'Where the first is, clockwise from the right.', { unit: 'rad' }),
    },
    outputs: radial,
    gizmos: [{ draw: 'arc', radius: 'radius', angle: 'angle' }],
    build: ({ radius, count, angle }) => {
      const isCounted = less(0.5, count);
      const places = select(isCounted, atLeastOne(count), symbol('spawnCount'));
      const inTurn = div(toF32(rem(symbol('spawnIndex'), places)), toF32(places));
      const turns = select(or(isCounted, isInBurst()), inTurn, sub(goldenShare(), 0.5));
      return polar(add(angle, mul(turns, TURN)), radius);
    },
  }),
  defineNode({
    kind: 'shape.grid',
    title: 'Grid',
    help: 'The points of a centred grid, which particles take in turn, row by row from the top left.',
    keywords: ['lattice', 'array', 'matrix', 'tiles'],
    inputs: {
      size: point([100, 100], 'From its first point to its last.', { unit: 'px', min: 0 }),
      columns: scalar(5, 'How many points across.', { min: 1, whole: true }),
      rows: scalar(5, 'How many points down.', { min: 1, whole: true }),
    },
    outputs: radial,
    gizmos: [{ draw: 'box', size: 'size', counts: ['columns', 'rows'] }],
    build: ({ size, columns, rows }) => {
      const [index, across] = [symbol('spawnIndex'), atLeastOne(columns)];
      const pos = mul(
        vec2(placeInRow(index, across), placeInRow(div(index, across), atLeastOne(rows))),
        size,
      );
      return { pos, dir: heading(pos) };
    },
  }),
];
