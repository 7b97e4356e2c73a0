import { type Expr, symbol } from '../ir/expr';
import { sub } from '../ir/ops';
import { choice } from './options';

export const SPACE_OPTION = choice(
  ['world', 'emitter'],
  'Whether its place is fixed in the world or moves with the emitter.',
);

/** The particle's position, in the coordinates that a node's place is given in. */
export function positionIn(space: string): Expr {
  return space === 'emitter' ? sub(symbol('position'), symbol('emitter')) : symbol('position');
}
