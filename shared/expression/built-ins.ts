import { type Expr, symbol, tweakableLiteral } from '../ir/expr';
import { normalizedAge } from '../nodes/inputs';

/** Names that need no declaring. A declared name hides one of these, so adding one breaks no source. */
export const BUILT_INS: ReadonlyMap<string, () => Expr> = new Map([
  ['position', () => symbol('position')],
  ['velocity', () => symbol('velocity')],
  ['age', () => symbol('ageSec')],
  ['ageNormalized', normalizedAge],
  ['life', () => symbol('lifeSec')],
  ['time', () => symbol('timeSec')],
  ['emitter', () => symbol('emitter')],
  ['PI', () => tweakableLiteral('f32', Math.PI)],
  ['TAU', () => tweakableLiteral('f32', 2 * Math.PI)],
]);
