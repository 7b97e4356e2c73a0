import { periodic, periodicAngle } from '../ir/cycles';
import { component, type Expr, vector } from '../ir/expr';
import { abs, add, direction, div, less, max, min, mix, mul, saturate, select, sub, vec2 } from '../ir/ops';
import { fract } from '../ir/total';
import { color, scalar } from '../nodes/ports';
import { defineMath } from './definition';

const x = scalar(0, 'The first component.');
const y = scalar(0, 'The second component.');
const a = scalar(1, 'Alpha.', { min: 0, max: 1 });

/** Functions that put a vector or a colour together from numbers. */
export const MAKERS = {
  vec2: defineMath({
    title: 'Make vec2',
    help: 'A vec2 from two numbers.',
    keywords: ['splat'],
    parameters: { x, y },
    gives: ['vec2'],
    build: (args) => vec2(args.x, args.y),
  }),
  direction: defineMath({
    title: 'Direction from angle',
    help: 'A vec2 from an angle and a length.',
    keywords: ['polar'],
    parameters: {
      angle: scalar(0, 'Clockwise from pointing right.', { unit: 'rad' }),
      length: scalar(1, 'How long it is.'),
    },
    optional: 1,
    gives: ['vec2'],
    build: ({ angle, length }) => mul(direction(periodicAngle(angle)), length),
  }),
  vec4: defineMath({
    title: 'Make vec4',
    help: 'A vec4 from four numbers.',
    parameters: { x, y, z: scalar(0, 'The third component.'), w: scalar(0, 'The fourth component.') },
    gives: ['vec4'],
    build: (args) => vector('vec4', [args.x, args.y, args.z, args.w]),
  }),
  rgba: defineMath({
    title: 'Make colour',
    help: 'A colour from red, green, blue and alpha, where 1 is full.',
    keywords: ['color'],
    parameters: {
      r: scalar(1, 'Red.', { min: 0 }),
      g: scalar(1, 'Green.', { min: 0 }),
      b: scalar(1, 'Blue.', { min: 0 }),
      a,
    },
    optional: 1,
    gives: ['color'],
    build: (args) => vector('color', [args.r, args.g, args.b, args.a]),
  }),
  hsva: defineMath({
    title: 'Make colour from hue',
    help: 'A colour from hue, saturation, value and alpha.',
    keywords: ['color', 'rainbow'],
    parameters: {
      h: scalar(0, 'Hue, in turns: 0 is red, 1/3 green, 2/3 blue and 1 red again.'),
      s: scalar(1, 'Saturation: 0 is grey.', { min: 0, max: 1 }),
      v: scalar(1, 'Value: 0 is black.', { min: 0 }),
      a,
    },
    optional: 1,
    gives: ['color'],
    build: (args) => {
      const channel = (peakTurns: number): Expr => {
        const sixthsFromOpposite = abs(sub(mul(fract(sub(periodic(args.h, 1), peakTurns)), 6), 3));
        return mul(mix(1, saturate(sub(sixthsFromOpposite, 1)), args.s), args.v);
      };
      return vector('color', [channel(0), channel(1 / 3), channel(2 / 3), args.a]);
    },
  }),
};

export function toHsva(rgba: Expr): Expr {
  const [r, g, b] = [component(rgba, 0), component(rgba, 1), component(rgba, 2)];
  const value = max(max(r, g), b);
  const chroma = sub(value, min(min(r, g), b));
  const share = (part: Expr, whole: Expr): Expr => div(part, max(whole, 1e-12));
  const unlessRed = select(less(g, b), add(share(sub(r, g), chroma), 4), add(share(sub(b, r), chroma), 2));
  const sixths = select(less(r, value), unlessRed, share(sub(g, b), chroma));
  return vector('vec4', [fract(div(sixths, 6)), share(chroma, value), value, component(rgba, 3)]);
}

export const TO_HSVA = defineMath({
  title: 'Split colour by hue',
  help: "A colour's hue in turns, saturation, value and alpha. Grey has a hue of 0.",
  parameters: { color: color('#ffffff', 'The colour.') },
  gives: ['vec4'],
  build: (args) => toHsva(args.color),
});
