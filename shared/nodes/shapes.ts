import { direction, mul, sqrt, sub, vec2 } from '../ir/ops';
import { defineNode } from './definition';
import { gives, point, scalar } from './ports';

const TURN = 2 * Math.PI;
const outputs = { pos: gives('vec2', 'An offset from the emitter.') };
const radiusPort = scalar(50, 'The distance from the centre to the edge.', { unit: 'px', min: 0 });

export const SHAPE_NODES = [
  defineNode({
    kind: 'shape.point',
    title: 'Point',
    help: 'One place for all particles.',
    inputs: { offset: point([0, 0], 'The place.', { unit: 'px' }) },
    outputs,
    build: ({ offset }) => ({ pos: offset }),
  }),
  defineNode({
    kind: 'shape.circle',
    title: 'Circle',
    help: "A random place on a circle's edge.",
    inputs: { radius: radiusPort },
    outputs,
    build: ({ radius }, context) => ({ pos: mul(direction(mul(context.random(), TURN)), radius) }),
  }),
  defineNode({
    kind: 'shape.disc',
    title: 'Disc',
    help: 'A random place inside a circle, even over its area.',
    inputs: { radius: radiusPort },
    outputs,
    build: ({ radius }, context) => ({
      pos: mul(direction(mul(context.random(), TURN)), mul(sqrt(context.random()), radius)),
    }),
  }),
  defineNode({
    kind: 'shape.rectangle',
    title: 'Rectangle',
    help: 'A random place inside a centred rectangle.',
    inputs: { size: point([100, 100], 'Its full width and height.', { unit: 'px', min: 0 }) },
    outputs,
    build: ({ size }, context) => ({ pos: mul(sub(vec2(context.random(), context.random()), 0.5), size) }),
  }),
];
