import type { Vec2 } from '../document/values';

/** A line that an emitter can ride, which `emitter.path` names. */
export interface PathDefinition<Name extends string = string> {
  readonly name: Name;
  /** It ends where it starts, so a looping ride has no jump. */
  readonly closed: boolean;
  /** In pixels from the emitter's position, for a share from 0 to 1. The ride has one speed however these are spaced. */
  placeAt(share: number): Vec2;
}

export function definePath<const Name extends string>(path: PathDefinition<Name>): PathDefinition<Name> {
  return path;
}

const RADIUS_PX = 100;
const TURN = 2 * Math.PI;

/** Both start off clockwise: the circle from its right, the eight from its middle. */
export const PATHS = [
  definePath({
    name: 'circle',
    closed: true,
    placeAt: (share) => [RADIUS_PX * Math.cos(TURN * share), RADIUS_PX * Math.sin(TURN * share)],
  }),
  definePath({
    name: 'eight',
    closed: true,
    placeAt: (share) => [RADIUS_PX * Math.sin(TURN * share), (-RADIUS_PX / 2) * Math.sin(2 * TURN * share)],
  }),
];
