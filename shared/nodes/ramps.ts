import type { Expr } from '../ir/expr';
import { abs, add, div, less, mix, mul, select, sub } from '../ir/ops';
import { lookUp } from '../ir/table';
import { defineNode } from './definition';
import { EASE_OPTION, easeRow } from './eases';
import { normalizedAge } from './inputs';
import { gives, givesNumeric, numeric, scalar } from './ports';
import { curveAt, curveOption, gradientAt, gradientOption } from './ramp-options';

const SHORTEST_SPAN = 1e-12;

const DRIVER = {
  t: scalar(0, 'Any number, such as a speed or a distance.'),
  start: scalar(0, 'The "t" at the left end.'),
  end: scalar(1, 'The "t" at the right end.'),
};

const SCALING = {
  scale: numeric(1, 'Multiplies the curve.'),
  offset: numeric(0, 'Is added after that.'),
};

/** How far `t` is from `start` to `end`. Where those two meet, it jumps from one end to the other. */
function progress({ t, start, end }: Record<keyof typeof DRIVER, Expr>): Expr {
  const span = sub(end, start);
  return div(sub(t, start), select(less(abs(span), SHORTEST_SPAN), SHORTEST_SPAN, span));
}

// prettier-ignore
const DEFAULTS = {
  swell: [[0, 0], [0.2, 1], [1, 0]],
  rise: [[0, 0], [1, 1]],
  flame: [[0, '#fff3c4'], [0.35, '#ff9a2e'], [0.7, '#d8321ec0'], [1, '#d8321e00']],
  heat: [[0, '#2e6bff'], [0.5, '#ffffff'], [1, '#ff7a1e']],
  party: [[0, '#ff4d6d'], [0.25, '#ffd23f'], [0.5, '#3ddc84'], [0.75, '#3fa7ff'], [1, '#b86bff']],
} as const;

export const RAMP_NODES = [
  defineNode({
    kind: 'gen.curveOverLife',
    title: 'Curve over life',
    help: 'A value that follows a drawn curve from birth to death.',
    keywords: ['envelope', 'over lifetime', 'graph', 'animate', 'keyframes'],
    passes: ['scale'],
    inputs: SCALING,
    options: { curve: curveOption(DEFAULTS.swell, 'Birth is at the left, and death at the right.') },
    outputs: { out: givesNumeric("The value at the particle's age.") },
    build: ({ scale, offset }, { options }) => ({
      out: add(mul(curveAt(options.curve, normalizedAge()), scale), offset),
    }),
  }),
  defineNode({
    kind: 'gen.curve',
    title: 'Curve',
    help: 'Reshapes any number with a drawn curve.',
    keywords: ['falloff curve', 'response', 'lookup', 'remap'],
    passes: ['t'],
    inputs: { ...DRIVER, ...SCALING },
    options: { curve: curveOption(DEFAULTS.rise, 'Beyond an end, it keeps the value at that end.') },
    outputs: { out: givesNumeric('The value at "t".') },
    build: (inputs, { options }) => ({
      out: add(mul(curveAt(options.curve, progress(inputs)), inputs.scale), inputs.offset),
    }),
  }),
  defineNode({
    kind: 'gen.ease',
    title: 'Ease',
    help: 'Goes from one value to another at an eased pace, driven by any number.',
    keywords: ['tween', 'easing', 'smooth', 'interpolate'],
    passes: ['t'],
    inputs: {
      ...DRIVER,
      from: numeric(0, 'The value up to "start".'),
      to: numeric(1, 'The value from "end" on.'),
    },
    options: { ease: EASE_OPTION },
    outputs: { out: givesNumeric('The value at "t".') },
    build: (inputs, { options }) => ({
      out: mix(inputs.from, inputs.to, lookUp(easeRow(options.ease), progress(inputs))),
    }),
  }),
  defineNode({
    kind: 'gen.gradientOverLife',
    title: 'Gradient over life',
    help: 'A colour that follows a gradient from birth to death.',
    keywords: ['color over lifetime', 'colour ramp', 'tint'],
    options: { gradient: gradientOption(DEFAULTS.flame, 'Birth is at the left, and death at the right.') },
    outputs: { out: gives('color', "The colour at the particle's age.") },
    build: (_, { options }) => ({ out: gradientAt(options.gradient, normalizedAge()) }),
  }),
  defineNode({
    kind: 'gen.gradient',
    title: 'Gradient',
    help: 'Turns any number into a colour.',
    keywords: ['ramp', 'color by speed', 'colorize', 'heat map'],
    inputs: DRIVER,
    options: { gradient: gradientOption(DEFAULTS.heat, 'Beyond an end, it keeps the colour at that end.') },
    outputs: { out: gives('color', 'The colour at "t".') },
    build: (inputs, { options }) => ({ out: gradientAt(options.gradient, progress(inputs)) }),
  }),
  defineNode({
    kind: 'gen.randomColor',
    title: 'Random colour',
    help: 'A colour from a gradient for each particle, kept for life.',
    keywords: ['confetti', 'palette', 'color variation', 'rainbow'],
    options: { gradient: gradientOption(DEFAULTS.party, 'With hard steps it is a palette.') },
    outputs: { out: gives('color', 'Any place on the gradient, each as likely.') },
    build: (_, context) => ({ out: gradientAt(context.options.gradient, context.random()) }),
  }),
];
