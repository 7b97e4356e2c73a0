import { LIMITS } from '../document/limits';
import { symbol } from '../ir/expr';
import { clamp, mul, saturate } from '../ir/ops';
import { finiteOr } from '../ir/soundness';
import { defineNode, defineOutput } from './definition';
import { choice } from './options';
import { color, gives, scalar } from './ports';
import { curveAt, curveOption, gradientAt, gradientOption } from './ramp-options';

const SEGMENTS = { medium: 32, low: 10, high: 96 } as const;

// prettier-ignore
const TAPER = [[0, 1], [1, 0]] as const;
const FADE = ['#ffffff', '#ffffff00'] as const;

export const RIBBON_NODES = [
  defineOutput({
    kind: 'output.ribbon',
    title: 'Ribbon',
    help: 'Each particle leaves a ribbon along its path. After its death the ribbon runs out.',
    keywords: ['trail', 'tail', 'streak', 'slash'],
    stage: 'look',
    count: 'at most one',
    inputs: {
      length: scalar(0.4, 'How far back in time it reaches.', { unit: 's', min: 0, max: LIMITS.ribbonSec }),
      width: scalar(8, 'The width where the curve is 1.', { unit: 'px', min: 0 }),
      color: color('#ffffff', 'Multiplies the gradient.'),
      inherit: scalar(1, "How much the particle's own colour and alpha tint it.", { min: 0, max: 1 }),
      softness: scalar(0.7, 'At 0 its edges are crisp, and at 1 they fade from the middle.', {
        min: 0,
        max: 1,
      }),
      repeat: scalar(1, 'How many times a texture fits along it.', { min: 0 }),
      scroll: scalar(0, 'Slides a texture toward the tail, in lengths of the texture. Wire in an age.'),
    },
    options: {
      curve: curveOption(TAPER, 'Multiplies the width. The head is at the left, and the tail at the right.'),
      gradient: gradientOption(FADE, 'The head is at the left, and the tail at the right.'),
      sprite: choice(['shown', 'hidden'], 'Whether the particle itself is drawn.'),
      picture: choice(
        ['plain', 'texture'],
        "A `plain` ribbon has round ends. `texture` lays the system's texture along it, right side first.",
      ),
      space: choice(
        ['system', 'world'],
        'With `world` it stays behind even where its particle moves with the emitter.',
      ),
      detail: choice(['medium', 'low', 'high'], 'It is drawn in 32, 10 or 96 pieces.'),
    },
    build: (inputs, { options }) => ({
      ribbonSec: clamp(finiteOr(inputs.length, 0), 0, LIMITS.ribbonSec),
      ribbonWidth: mul(inputs.width, curveAt(options.curve, symbol('along'))),
      ribbonColor: mul(inputs.color, gradientAt(options.gradient, symbol('along'))),
      ribbonInherits: saturate(inputs.inherit),
      ribbonSoftness: saturate(inputs.softness),
      ribbonRepeat: inputs.repeat,
      ribbonScroll: inputs.scroll,
      detail: {
        ribbon: {
          segments: SEGMENTS[options.detail],
          showsSprite: options.sprite === 'shown',
          isTextured: options.picture === 'texture',
          isInWorld: options.space === 'world',
        },
      },
    }),
  }),
  defineNode({
    kind: 'input.alongRibbon',
    title: 'Along ribbon',
    help: 'The place on a ribbon, for its width, colour or dissolve. Anywhere else it is 0.',
    keywords: ['trail position', 'taper', 'tail'],
    outputs: { out: gives('f32', '0 at the head and 1 at the tail.') },
    build: () => ({ out: symbol('along') }),
  }),
];
