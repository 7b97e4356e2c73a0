import { type Expr, tweakableLiteral } from '../ir/expr';
import { READINGS } from '../nodes/inputs';

/** Names that need no declaring. A declared name hides one of these, so adding one breaks no source. */
export const BUILT_INS: ReadonlyMap<string, () => Expr> = new Map([
  ...READINGS.map(({ name, value }) => [name, value] as const),
  ['PI', () => tweakableLiteral('f32', Math.PI)],
  ['TAU', () => tweakableLiteral('f32', 2 * Math.PI)],
]);
