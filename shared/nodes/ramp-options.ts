import { counted } from '../messages';
import type { Expr } from '../ir/expr';
import { lookUp } from '../ir/table';
import type { TableRow } from '../ir/types';
import { type Curve, fixForCurve } from '../ramps/curve';
import { fixForGradient, type Gradient } from '../ramps/gradient';
import { curveRow, gradientRow } from '../ramps/rows';
import type { OptionSpec } from './options';

/** What `build` is given for a gradient option that is bound to a knob. */
export interface KnobGradient {
  readonly knob: string;
  readonly gradient: Gradient;
}

/** Read it with `curveAt`. */
export function curveOption(value: Curve, help: string): OptionSpec<Curve> {
  // prettier-ignore
  const others: Curve[] = [
    [[0.9, 0.2], [0.1, 0.5], [0.4, 1.5]],
    [[0, 0.1, { out: [0.4, 0] }], [1, 1, { in: [-0.3, 0.4] }]],
  ];
  return {
    editor: 'curve',
    default: value,
    help,
    choices: [value, ...others],
    fixFor: fixForCurve,
    summary: (curve) => counted(curve.length, 'key'),
  };
}

/** Read it with `gradientAt`. A file may give `{ "knob": NAME }` for it. */
export function gradientOption(value: Gradient, help: string): OptionSpec<Gradient | KnobGradient> {
  // prettier-ignore
  const others: Gradient[] = [
    ['#ff0000', '#00ff0080', '#0000ff'],
    [[0.8, '#00000000'], [0.2, [2, 1, 0.5, 1]]],
  ];
  return {
    editor: 'gradient',
    default: value,
    help,
    choices: [value, ...others],
    fixFor: fixForGradient,
    summary: (given) => ('knob' in given ? given.knob : counted(given.length, 'stop')),
  };
}

/** The curve's value at `t`, which is held between 0 and 1. */
export const curveAt = (curve: Curve, t: Expr): Expr => lookUp(curveRow(curve), t);

export const rowOfGradient = (given: Gradient | KnobGradient): TableRow =>
  'knob' in given ? gradientRow(given.gradient, given.knob) : gradientRow(given);

/** The gradient's straight colour at `t`, which is held between 0 and 1. */
export const gradientAt = (given: Gradient | KnobGradient, t: Expr): Expr =>
  lookUp(rowOfGradient(given), t, 'color');
