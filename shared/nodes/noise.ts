import { constant, type Expr } from '../ir/expr';
import { smoothNoise } from '../ir/noise';
import { add, div, max, mul, toU32, vec2 } from '../ir/ops';
import { present } from '../lookup';
import {
  type BuildContext,
  defineVariants,
  type InputSpec,
  type InputSpecs,
  type OutputSpec,
  type VariantOf,
} from './definition';
import { gives, point, scalar } from './ports';
import { positionIn } from './space';

type Inputs = Readonly<Record<string, Expr>>;

const scale = scalar(120, 'The size of a feature.', { unit: 'px', min: 0.001 });

/** `sample` is called once for each number that the node gives. */
function noiseVariant<Own extends InputSpecs>(
  title: string,
  help: string,
  inputs: Own,
  sample: (inputs: Inputs, speed: Expr, context: BuildContext) => Expr,
): VariantOf<
  Own & Record<'speed' | 'amplitude', InputSpec<'f32'>>,
  { out: OutputSpec<'f32'>; vector: OutputSpec<'vec2'> }
> {
  return {
    title,
    help,
    inputs: {
      ...inputs,
      speed: scalar(1, 'How often it is renewed. At 0 it stands still.', { unit: '1/s', min: 0 }),
      amplitude: scalar(1, 'The furthest that it strays from zero.'),
    },
    outputs: {
      out: gives('f32', 'A number within ±amplitude.'),
      vector: gives('vec2', 'That number, and another that owes nothing to it.'),
    },
    build: (given, context) => {
      const [speed, amplitude] = [present(given.speed, 'speed'), present(given.amplitude, 'amplitude')];
      const draw = (): Expr => mul(sample(given, speed, context), amplitude);
      const out = draw();
      return { out, vector: vec2(out, draw()) };
    },
  };
}

const readAt =
  (placePx: (inputs: Inputs) => Expr) =>
  (inputs: Inputs, speed: Expr, context: BuildContext): Expr => {
    const featuresPerPx = div(1, max(present(inputs.scale, 'scale'), 0.001));
    return smoothNoise(mul(placePx(inputs), featuresPerPx), speed, context.salt());
  };

const VARIANTS = {
  world: noiseVariant(
    'Noise',
    "Read at the particle's place in the world, so neighbours get much the same value.",
    { scale },
    readAt(() => positionIn('world')),
  ),
  emitter: noiseVariant(
    'Noise around the emitter',
    "Read at the particle's place, in a pattern that moves with the emitter.",
    { scale },
    readAt(() => positionIn('emitter')),
  ),
  point: noiseVariant(
    'Noise at a point',
    'Read wherever you say, so it has a value at birth too. At a fixed point, all particles share it.',
    { point: point([0, 0], 'Where it is read.', { unit: 'px' }), scale },
    readAt((inputs) => present(inputs.point, 'the point')),
  ),
  particle: noiseVariant(
    'Noise per particle',
    'Wanders over time, in a way of its own for each particle.',
    {},
    (_, speed, context) => {
      const ownSalt = add(context.salt(), toU32(mul(context.random(), 2 ** 24)));
      return smoothNoise(constant('vec2', 0), speed, ownSalt, context.random());
    },
  ),
};

export const NOISE_NODE = defineVariants({
  kind: 'gen.noise',
  title: 'Noise',
  help: 'A value that changes smoothly from place to place and over time, and repeats in a baked loop.',
  keywords: ['perlin', 'wiggle', 'flicker'],
  option: 'space',
  optionHelp: 'Where it is read.',
  variants: VARIANTS,
  first: 'world',
});
