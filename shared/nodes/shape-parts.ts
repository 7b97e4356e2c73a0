import type { Expr } from '../ir/expr';
import { div, length, less, max, select, vec2 } from '../ir/ops';
import type { OutputSpec } from './definition';
import { choice } from './options';
import { gives } from './ports';

export const TURN = 2 * Math.PI;

/** What a shape gives for one particle. */
export type Placement = Record<'pos' | 'dir', Expr>;

export const shapeOutputs = (outward: string): Record<keyof Placement, OutputSpec<'vec2'>> => ({
  pos: gives('vec2', 'An offset from the emitter.'),
  dir: gives('vec2', `The outward direction, of length 1: ${outward}.`),
});

export const FROM_CENTER = 'away from the centre';
export const BY_FILL = `${FROM_CENTER} in the area, and square to the edge on the edge`;

export const FILL_OPTION = choice(
  ['area', 'edge'],
  'Whether particles are born inside it or on its outline.',
);

/** The direction of `value`, and up if it has none. */
export function heading(value: Expr): Expr {
  const size = length(value);
  return select(less(1e-6, size), div(value, max(size, 1e-6)), vec2(0, -1));
}
