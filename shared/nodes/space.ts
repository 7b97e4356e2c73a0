import { constant, type Expr, symbol } from '../ir/expr';
import { sub } from '../ir/ops';
import { choice } from './options';

export const SPACE_OPTION = choice(
  ['world', 'emitter'],
  'Whether its place is fixed in the world or moves with the emitter.',
);

/** Where the coordinates that a node's place is given in have their origin, and how that moves. */
export const originOf = (space: string): Expr =>
  space === 'emitter' ? symbol('emitter') : constant('vec2', 0);
export const velocityOf = (space: string): Expr =>
  space === 'emitter' ? symbol('emitterVelocity') : constant('vec2', 0);

export const positionIn = (space: string): Expr => sub(symbol('position'), originOf(space));
