import { isLiteral, type Literal, literalComponents, literalFits, TYPE_SPELLING } from '../document/values';
import type { Side } from '../ir/sample-row';
import { quote } from '../messages';
import { fixForList, inOrder, keysAround, type Placed, placeProblem } from './keys';

type PlacedStop = readonly [at: number, color: Literal];

/** A gradient as a file spells it, with its stops in any order. Colours without a place are evenly spaced. */
export type Gradient = readonly (PlacedStop | Literal)[];

export interface GradientStop extends Placed {
  readonly color: Literal;
}

const GRADIENT_SPELLING = 'a list of stops, such as [[0, "#ffffff"], [1, "#ff880000"]]';

const hasPlace = (stop: unknown): stop is PlacedStop => Array.isArray(stop) && stop.length === 2;

export function stopsOf(gradient: Gradient): GradientStop[] {
  const last = Math.max(gradient.length - 1, 1);
  return inOrder(
    gradient.map((stop, index) =>
      hasPlace(stop) ? { at: stop[0], color: stop[1] } : { at: index / last, color: stop },
    ),
  );
}

export const spellGradient = (stops: readonly GradientStop[]): Gradient =>
  stops.map(({ at, color }) => [at, color]);

/**
 * The straight colour at `t`. A stop counts as much as it is opaque, as in CSS, so the hidden colour of a
 * transparent stop never darkens or tints a fade.
 */
export function gradientColor(stops: readonly GradientStop[], t: number, side: Side = 'after'): number[] {
  const [left, right] = keysAround(stops, t, side);
  const [from, to] = [literalComponents(left.color), literalComponents(right.color)];
  const share = left === right ? 0 : (t - left.at) / (right.at - left.at);
  const [fromAlpha, toAlpha] = [Math.max(from[3] ?? 1, 0), Math.max(to[3] ?? 1, 0)];
  const alpha = fromAlpha * (1 - share) + toAlpha * share;
  const colorShare = alpha > 0 ? (toAlpha * share) / alpha : Number(toAlpha > 0);
  const rgb = from.slice(0, 3).map((part, index) => part + ((to[index] ?? 0) - part) * colorShare);
  return [...rgb, alpha];
}

const isColor = (value: unknown): boolean => isLiteral(value) && literalFits(value, 'color');

function stopProblem(stop: unknown): string | undefined {
  if (!hasPlace(stop)) {
    return isColor(stop) ? undefined : `is ${quote(stop)}. Write [place, colour], such as [0.5, "#ff8800"].`;
  }
  const [at, color] = stop;
  return (
    placeProblem(at) ??
    (isColor(color) ? undefined : `has the colour ${quote(color)}. Write ${TYPE_SPELLING.color}.`)
  );
}

export function fixForGradient(value: unknown): string | undefined {
  return fixForList(value, 'stop', GRADIENT_SPELLING, stopProblem);
}

export const isGradient = (value: unknown): value is Gradient => fixForGradient(value) === undefined;
