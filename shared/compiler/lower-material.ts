import { NOISE_CELLS } from '../engine/dissolve-noise';
import { type Expr, vector } from '../ir/expr';
import { add, components, div, mul, select } from '../ir/ops';
import { mapValues } from '../lookup';
import type { Behaviour } from './behaviour';
import type { MaterialField } from './sprite-layout';

export type Material = Partial<Record<MaterialField, Expr>>;

/**
 * Only the fields that the graph asks for. `middle` and `span` place the frame on the particle's noise,
 * in heights of the picture.
 */
export function lowerMaterial(
  { one }: Behaviour,
  now: (expr: Expr) => Expr,
  middle: Expr,
  span: Expr,
): Material {
  const [mapping, dissolve, edge] = [one('mapping'), one('dissolve'), one('edge')];
  const [offset, size] = [one('noiseOffset'), one('noiseSize')];
  const mapped = mapping && { mapping: now(mapping) };
  if (!dissolve || !edge || !offset || !size) return { ...mapped };
  const tiles = div(1 / NOISE_CELLS, now(size));
  const grain = [add(now(offset), mul(middle, tiles)), mul(span, tiles)].flatMap((pair) => components(pair));
  return { ...mapped, dissolve: now(dissolve), edge: now(edge), grain: vector('vec4', grain) };
}

/** Unless they are fit, each is replaced: no alpha hides a pixel that is not a number. */
export function harmlessUnless<Values extends Partial<Record<string, Expr>>>(
  areFit: Expr,
  values: Values,
): Values {
  // Not 0, which a dissolve divides by.
  return mapValues(values as Record<string, Expr>, (value) => select(areFit, value, 1)) as Values;
}
