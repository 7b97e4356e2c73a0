import { periodicAngle } from '../ir/cycles';
import { direction, dot, length, mul, normalize, perpendicular, sub, turnBy, x, y } from '../ir/ops';
import { arcTangent2 } from '../ir/total';
import { numeric, point, scalar } from '../nodes/ports';
import { defineMath } from './definition';

const VECTOR_TYPES = ['vec2', 'f32', 'vec4', 'color'] as const;

const a = point([1, 0], 'The vector.');
const one = { a: { ...a, types: VECTOR_TYPES } };
/** Defaults that are numbers fit any type, so that whichever is wired in first is not refused. */
const two = { a: numeric(0, 'The vector.'), b: numeric(0, 'The other vector.') };

export const VECTORS = {
  length: defineMath({
    title: 'Length',
    help: 'How long a vector is. Of a velocity, that is the speed.',
    keywords: ['magnitude'],
    parameters: one,
    gives: ['f32'],
    build: (args) => length(args.a),
  }),
  normalize: defineMath({
    title: 'Normalise',
    help: 'The same direction with a length of 1. Zero stays zero.',
    keywords: ['unit'],
    parameters: one,
    gives: VECTOR_TYPES,
    build: (args) => normalize(args.a),
  }),
  distance: defineMath({
    title: 'Distance',
    help: 'How far apart two points are.',
    parameters: two,
    gives: ['f32'],
    build: (args) => length(sub(args.a, args.b)),
  }),
  dot: defineMath({
    title: 'Dot product',
    help: 'How far a reaches along b, times the length of b.',
    parameters: two,
    gives: ['f32'],
    build: (args) => dot(args.a, args.b),
  }),
  cross: defineMath({
    title: 'Cross product',
    help: 'a.x × b.y − a.y × b.x, which is above zero if b points clockwise of a.',
    parameters: { a, b: point([0, 1], 'The other vector.') },
    gives: ['f32'],
    build: (args) => dot(perpendicular(args.a), args.b),
  }),
  angle: defineMath({
    title: 'Angle of a vector',
    help: 'Where a vector points, in radians clockwise from the right, up to ±π. Zero gives 0.',
    keywords: ['heading'],
    parameters: { a },
    gives: ['f32'],
    build: (args) => arcTangent2(y(args.a), x(args.a)),
  }),
  rotate: defineMath({
    title: 'Rotate a vector',
    help: 'Turns a vector about the origin.',
    parameters: { a, angle: scalar(0, 'How far, clockwise.', { unit: 'rad' }) },
    gives: ['vec2'],
    build: (args) => turnBy(args.a, direction(periodicAngle(args.angle))),
  }),
  perpendicular: defineMath({
    title: 'Perpendicular',
    help: 'A vector turned a quarter turn clockwise.',
    parameters: { a },
    gives: ['vec2'],
    build: (args) => perpendicular(args.a),
  }),
  reflect: defineMath({
    title: 'Reflect',
    help: 'A vector after it bounces off a surface.',
    keywords: ['mirror'],
    parameters: { a, b: point([0, -1], 'The direction that the surface faces, of any length.') },
    gives: ['vec2'],
    build: (args) => {
      const normal = normalize(args.b);
      return sub(args.a, mul(normal, mul(dot(args.a, normal), 2)));
    },
  }),
};
