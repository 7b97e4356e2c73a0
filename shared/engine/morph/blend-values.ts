import { type Literal, literalComponents } from '../../document/values';
import { type Gradient, gradientColor, type GradientStop, stopsOf } from '../../ramps/gradient';
import type { Glow } from '../backend';
import { mix } from './phase';

const mixParts = (from: readonly number[], to: readonly number[], share: number): number[] =>
  to.map((part, index) => mix(from[index] ?? part, part, share));

/** For numbers, vectors and colours. */
export function mixLiterals(from: Literal, to: Literal, share: number): Literal {
  const parts = mixParts(literalComponents(from), literalComponents(to), share);
  return (typeof to === 'number' ? parts[0] : parts) as Literal;
}

/** The same gradient, with a stop on both sides of each of these places, which keeps its hard edges. */
const restopped = (stops: readonly GradientStop[], places: readonly number[]): GradientStop[] =>
  places.flatMap((at) =>
    (['before', 'after'] as const).map((side) => ({ at, color: gradientColor(stops, at, side) as Literal })),
  );

/** Each stop moves to the place and the colour of its counterpart. Where the counts differ, each gets the other's. */
export function mixGradients(from: Gradient, to: Gradient, share: number): Gradient {
  let [before, after] = [stopsOf(from), stopsOf(to)];
  if (before.length !== after.length) {
    const places = [...new Set([...before, ...after].map(({ at }) => at))].sort((a, b) => a - b);
    [before, after] = [restopped(before, places), restopped(after, places)];
  }
  return after.map(({ at, color }, index) => {
    const old = before[index] ?? { at, color };
    return [mix(old.at, at, share), mixLiterals(old.color, color, share)];
  });
}

/** No glow is the other's at a strength of 0. */
export function mixGlows(from: Glow | undefined, to: Glow | undefined, share: number): Glow | undefined {
  const either = from ?? to;
  if (!either) return undefined;
  const none = { ...either, strength: 0 };
  const mixed = (name: keyof Glow): number => mix((from ?? none)[name], (to ?? none)[name], share);
  const strength = mixed('strength');
  return strength > 0 ? { strength, radiusPx: mixed('radiusPx'), threshold: mixed('threshold') } : undefined;
}
