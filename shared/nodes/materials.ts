import { constant, tweakableLiteral, vector } from '../ir/expr';
import { add, div, max, mul, saturate, sub, vec2 } from '../ir/ops';
import { defineOutput } from './definition';
import { choice } from './options';
import { color, scalar } from './ports';
import { gradientOption, rowOfGradient } from './ramp-options';

/** Keeps the edge of a hole from being a division by zero. */
const SHARPEST = 1e-3;
const FINEST_NOISE = 1e-3;
const ONE = constant('f32', 1);
const UNUSED = constant('f32', 0);

// prettier-ignore
const FIRE = [[0, '#3a0a14'], [0.3, '#d8321e'], [0.65, '#ffa62e'], [1, '#fff8dc']] as const;

/** They work on each pixel of a sprite and of its ribbon. `MATERIAL_FIELDS` says what the numbers mean. */
export const MATERIAL_NODES = [
  defineOutput({
    kind: 'output.dissolve',
    title: 'Dissolve',
    help: 'Eats the picture away through noise, with a pattern of its own for each particle.',
    keywords: ['erode', 'burn'],
    stage: 'look',
    count: 'at most one',
    inputs: {
      amount: scalar(0.5, 'The share that is gone. Wire in Age 0 to 1, or a curve.', { min: 0, max: 1 }),
      size: scalar(0.3, "The size of a hole, as a share of the picture's height.", { min: 0.01 }),
      softness: scalar(0.1, 'How gradually a hole fades in.', { min: 0, max: 1 }),
      edgeWidth: scalar(0, 'The width of a coloured rim around each hole.', { min: 0, max: 1 }),
      edgeColor: color('#ff9a2e', 'The colour of that rim. Above 1 it glows in an additive system.'),
    },
    build: (inputs, { random }) => {
      const [softness, edgeWidth] = [max(inputs.softness, SHARPEST), max(inputs.edgeWidth, 0)];
      // The cut starts below all the noise, so that at 0 not even a rim shows.
      const band = add(softness, edgeWidth);
      const cut = sub(mul(saturate(inputs.amount), add(band, 1)), band);
      return {
        dissolve: vector('vec4', [cut, softness, max(edgeWidth, SHARPEST), UNUSED]),
        edge: mul(inputs.edgeColor, vector('color', [ONE, ONE, ONE, saturate(div(edgeWidth, SHARPEST))])),
        noiseOffset: vec2(random(), random()),
        noiseSize: max(inputs.size, FINEST_NOISE),
      };
    },
  }),
  defineOutput({
    kind: 'output.gradientMap',
    title: 'Gradient map',
    help: "Colours a grey picture through a gradient. The particle's colour then tints the result.",
    keywords: ['colour ramp', 'palette'],
    stage: 'look',
    count: 'at most one',
    inputs: {
      scale: scalar(1, 'Multiplies the grey first. Lower it over life, and a flame cools.'),
      offset: scalar(0, 'Is added after that.'),
    },
    options: {
      gradient: gradientOption(FIRE, 'Black is at the left, and white at the right.'),
      source: choice(
        ['light', 'grey'],
        '`light` is the grey times its alpha, which suits white on clear, such as the soft dot. `grey` leaves alpha out.',
      ),
    },
    build: ({ scale, offset }, { options }) => {
      const byLight = tweakableLiteral('f32', Number(options.source === 'light'));
      return {
        mapping: vector('vec4', [scale, offset, byLight, UNUSED]),
        detail: { ramp: rowOfGradient(options.gradient) },
      };
    },
  }),
];
