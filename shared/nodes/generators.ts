import type { Literal, ValueType } from '../document/values';
import { symbol, vector } from '../ir/expr';
import { add, mix, mul, sub, toU32 } from '../ir/ops';
import { hash, particleRandom } from '../ir/random';
import { lookUp } from '../ir/table';
import { defineNode, type InputSpec, type OutputSpec, type ValueNodeOf } from './definition';
import { DISTRIBUTION_OPTION, drawShare, drawSharePair } from './distribution';
import { EASE_OPTION, easeRow } from './eases';
import { normalizedAge } from './inputs';
import { color, gives, point, scalar } from './ports';

function overLife<const Name extends string, const Type extends ValueType>(
  name: Name,
  subject: string,
  spec: Omit<InputSpec<Type>, 'default' | 'help'>,
  [atBirth, atDeath]: [Literal, Literal],
  keywords: readonly string[],
): ValueNodeOf<
  `gen.${Name}OverLife`,
  Record<'from' | 'to', InputSpec<Type>>,
  { out: OutputSpec<Type> },
  { ease: typeof EASE_OPTION }
> {
  return defineNode({
    kind: `gen.${name}OverLife`,
    title: `${subject} over life`,
    help: `${subject} that goes from one value at birth to another at death.`,
    keywords,
    inputs: {
      from: { ...spec, default: atBirth, help: 'The value at birth.' },
      to: { ...spec, default: atDeath, help: 'The value at death.' },
    },
    options: { ease: EASE_OPTION },
    outputs: { out: gives(spec.types[0], "The value at the particle's age.") },
    build: ({ from, to }, { options }) => ({
      out: mix(from, to, lookUp(easeRow(options.ease), normalizedAge())),
    }),
  });
}

export const GENERATOR_NODES = [
  defineNode({
    kind: 'gen.randomRange',
    title: 'Random number',
    help: 'A number of its own for each particle, kept for life.',
    keywords: ['rand', 'random between', 'variation', 'vary', 'float'],
    inputs: { min: scalar(0, 'One end of the range.'), max: scalar(1, 'The other end.') },
    options: { distribution: DISTRIBUTION_OPTION },
    outputs: { out: gives('f32', 'A number in the range.') },
    build: ({ min, max }, { options, random }) => ({
      out: mix(min, max, drawShare(options.distribution, random)),
    }),
  }),
  defineNode({
    kind: 'gen.randomVec2',
    title: 'Random vec2',
    help: 'A point in a box for each particle, kept for life.',
    keywords: ['random vector', 'scatter', 'random direction', 'variation'],
    inputs: { min: point([0, 0], 'One corner of the box.'), max: point([1, 1], 'The opposite corner.') },
    options: { distribution: DISTRIBUTION_OPTION },
    outputs: { out: gives('vec2', 'A point in the box. An even burst covers it with a slanted lattice.') },
    build: ({ min, max }, { options, random }) => ({
      out: mix(min, max, drawSharePair(options.distribution, random)),
    }),
  }),
  defineNode({
    kind: 'gen.varyColor',
    title: 'Vary colour',
    help: 'A colour whose red, green, blue and alpha each stray at random, kept for life.',
    keywords: ['random color', 'color variation', 'variance', 'jitter'],
    inputs: {
      color: color('#ff9a2e', 'The colour in the middle.'),
      amount: {
        types: ['vec4'],
        default: [0.2, 0.2, 0.2, 0],
        help: 'The most that each of red, green, blue and alpha strays, either way.',
      },
    },
    outputs: { out: gives('color', 'The colour, whose channels may lie below 0 or above 1.') },
    build: ({ color: middle, amount }, { random }) => {
      const shares = vector('color', [random(), random(), random(), random()]);
      return { out: add(middle, mul(amount, sub(mul(shares, 2), 1))) };
    },
  }),
  defineNode({
    kind: 'gen.flicker',
    title: 'Flicker',
    help: 'A random number that each particle draws again and again as it ages.',
    keywords: ['twinkle', 'blink', 'sparkle', 'strobe', 'jitter'],
    inputs: {
      min: scalar(0, 'One end of the range.'),
      max: scalar(1, 'The other end.'),
      rate: scalar(60, 'How often it changes.', { unit: '1/s', min: 0 }),
    },
    outputs: { out: gives('f32', 'Any number in the range, each as likely.') },
    build: ({ min, max, rate }, context) => {
      // The allowance keeps rounding from holding back a change that falls on a step.
      const changes = toU32(add(mul(symbol('ageSec'), rate), 0.01));
      return { out: mix(min, max, particleRandom(hash(add(context.salt(), changes)))) };
    },
  }),
  defineNode({
    kind: 'gen.spin',
    title: 'Spin',
    help: 'An angle that grows as the particle ages. Wire it into Rotation.',
    keywords: ['angular velocity', 'rotate', 'tumble', 'twirl', 'torque'],
    inputs: { rate: scalar(Math.PI, 'How fast it turns, clockwise.', { unit: 'rad/s' }) },
    outputs: { out: gives('f32', 'The angle turned since birth.') },
    build: ({ rate }, context) => ({ out: context.integral(rate) }),
  }),
  overLife(
    'rotation',
    'Rotation',
    { types: ['f32'], unit: 'rad' },
    [0, 2 * Math.PI],
    ['turn', 'rotate', 'angle over lifetime'],
  ),
  overLife(
    'alpha',
    'Alpha',
    { types: ['f32'], min: 0, max: 1 },
    [1, 0],
    ['fade', 'fade out', 'fade in', 'opacity', 'transparency', 'over lifetime'],
  ),
  overLife('scale', 'Scale', { types: ['f32'], min: 0 }, [1, 0], ['shrink', 'grow', 'size over lifetime']),
  overLife(
    'color',
    'Colour',
    { types: ['color'] },
    ['#ffffff', '#ffffff00'],
    ['color over lifetime', 'tint', 'fade'],
  ),
];
