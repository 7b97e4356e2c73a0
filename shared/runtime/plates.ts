import type { Glow, Layer, Placement } from '../engine/backend';
import { scaleOf } from '../engine/placement';
import type { Light } from '../light';
import type { Instance } from './instance';

export interface PlacedInstance {
  readonly instance: Instance<object>;
  readonly placement?: Placement;
}

/** Instances that can be drawn on one target, in one pass. */
export interface Plate<Placed> {
  readonly members: Placed[];
  readonly layers: Layer[];
  readonly light: Light;
  readonly glow: Glow | undefined;
}

/**
 * Parts instances, given in drawing order, into plates. Neighbours in one light share a plate. One that glows has its
 * own, since a glow is made of all that its plate holds, and lies over all of it.
 */
export function platesOf<Placed extends PlacedInstance>(placed: readonly Placed[]): Plate<Placed>[] {
  const plates: Plate<Placed>[] = [];
  for (const member of placed) {
    const { instance, placement } = member;
    const { layers, light, glow } = instance.picture();
    if (layers.length === 0) continue;
    let plate = plates.at(-1);
    if (glow || plate?.light !== light || plate.glow) {
      const scale = placement ? scaleOf(placement.matrix) : 1;
      plate = { members: [], layers: [], light, glow: glow && { ...glow, radiusPx: glow.radiusPx * scale } };
      plates.push(plate);
    }
    plate.members.push(member);
    plate.layers.push(...layers.map((layer) => ({ ...layer, placement })));
  }
  return plates;
}
