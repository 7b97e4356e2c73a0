import { clamp } from '#shared/clamp';
import { literalFrom } from '#shared/document/values';
import { present } from '#shared/lookup';
import { gradientColor, type GradientStop } from '#shared/ramps/gradient';
import { inOrder } from '#shared/ramps/keys';
import { toHex } from '../ui/color';
import { tidy } from '../ui/numbers';
import { type Edited, inserted, percent } from './places';

type Stops = readonly GradientStop[];

/** The new stop has the colour that was there already. */
export function withStopAdded(stops: Stops, at: number): Edited<GradientStop> {
  const components = gradientColor(stops, at).map((part) => tidy(part, 4));
  return inserted(stops, { at, color: literalFrom('color', components) });
}

/** A stop may pass its neighbours. One that lands on another stays on the side that it came from. */
export function withStopAt(stops: Stops, index: number, at: number): Edited<GradientStop> {
  const moved = { ...present(stops[index], 'a stop'), at: clamp(at, 0, 1) };
  const keys = inOrder(stops.with(index, moved));
  return { keys, index: keys.indexOf(moved) };
}

/** A CSS background, which blends stops by their opacity just as the engine does. */
export function gradientBackground(stops: Stops): string {
  const list = stops.map(({ at, color }) => `${toHex(color)} ${percent(at)} ${percent(at)}`);
  return `linear-gradient(to right, ${list.join(', ')}), var(--checker)`;
}
