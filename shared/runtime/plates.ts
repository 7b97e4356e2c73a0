import type { Glow, Layer, Placement } from '../engine/backend';
import { scaleOf } from '../engine/placement';
import type { Light } from '../light';
import type { Instance } from './instance';

export interface PlacedInstance {
  readonly instance: Instance<object>;
  readonly placement?: Placement;
}

/** Instances that can be drawn on one target, in one pass. */
export interface Plate {
  readonly layers: readonly Layer[];
  readonly light: Light;
  readonly glow: Glow | undefined;
  /** A system screens or multiplies, so one alpha cannot say how much of each colour behind it shows. */
  readonly tintsBackdrop: boolean;
}

/** Up to this many, plates keep the exact order. Then an instance joins the last plate of its kind. */
const PLATES_IN_ORDER = 4;

function meanOf(glows: readonly Glow[]): Glow | undefined {
  const mean = (key: keyof Glow): number => glows.reduce((sum, glow) => sum + glow[key], 0) / glows.length;
  return glows[0] && { strength: mean('strength'), radiusPx: mean('radiusPx'), threshold: mean('threshold') };
}

/**
 * Sorts instances, given in drawing order, onto few plates. All that do not glow are one kind for each light.
 * Each effect that glows is a kind of its own, whose instances share the mean of their glows.
 */
export function platesOf(placed: readonly PlacedInstance[]): Plate[] {
  const plates: { kind: unknown; layers: Layer[]; light: Light; glows: Glow[]; tintsBackdrop: boolean }[] =
    [];
  for (const { instance, placement } of placed) {
    const { layers, light, glow } = instance.picture();
    if (layers.length === 0) continue;
    const kind = glow ? instance.effect : light;
    const within = plates.length < PLATES_IN_ORDER ? plates.slice(-1) : plates;
    let plate = within.findLast((each) => each.kind === kind);
    if (!plate) plates.push((plate = { kind, layers: [], light, glows: [], tintsBackdrop: false }));
    plate.layers.push(...layers.map((layer) => ({ ...layer, placement })));
    plate.tintsBackdrop ||= instance.playback.effect.systems.some(
      ({ blend }) => blend === 'screen' || blend === 'multiply',
    );
    if (glow)
      plate.glows.push({ ...glow, radiusPx: glow.radiusPx * (placement ? scaleOf(placement.matrix) : 1) });
  }
  return plates.map(({ layers, light, glows, tintsBackdrop }) => ({
    layers,
    light,
    tintsBackdrop,
    glow: meanOf(glows),
  }));
}
