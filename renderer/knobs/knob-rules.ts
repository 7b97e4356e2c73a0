import { clamp } from '#shared/clamp';
import type { Knob, KnobScale, ValueKnob } from '#shared/document/schema';
import { literalComponents, literalFrom } from '#shared/document/values';
import { own } from '#shared/lookup';
import type { Gradient } from '#shared/ramps/gradient';
import { tidy } from '../ui/numbers';
import type { SliderRange } from '../ui/slider-scale';

// prettier-ignore
export const NEW_GRADIENT: Gradient = [[0, '#ffffff'], [1, '#ffffff00']];

export const NEW_KNOBS: Record<Knob['type'], { name: string; knob: Knob }> = {
  f32: { name: 'amount', knob: { type: 'f32', value: 1, min: 0, max: 10 } },
  vec2: { name: 'point', knob: { type: 'vec2', value: [0, 0], min: -100, max: 100 } },
  vec4: { name: 'vector', knob: { type: 'vec4', value: [0, 0, 0, 0], min: 0, max: 1 } },
  color: { name: 'tint', knob: { type: 'color', value: '#ffffff' } },
  bool: { name: 'enabled', knob: { type: 'bool', value: true } },
  gradient: { name: 'colors', knob: { type: 'gradient', value: NEW_GRADIENT } },
};

/** How many times its lower end a range is made to reach, where it must be invented for a log scale. */
const LOG_SPAN = 1000;

export function hasRange({ type }: ValueKnob): boolean {
  return type !== 'color' && type !== 'bool';
}

/** Undefined unless the knob is a number with both ends of its range. */
export function sliderRange(knob: Knob): SliderRange | undefined {
  if (knob.type !== 'f32') return undefined;
  const { min, max, scale } = knob;
  return min !== undefined && max !== undefined ? { min, max, scale } : undefined;
}

/** The changes that give a knob a new range, with its value brought inside. */
export function withRange(knob: ValueKnob, ends: Pick<ValueKnob, 'min' | 'max'>): Partial<ValueKnob> {
  const { min, max } = { ...knob, ...ends };
  const inside = literalComponents(knob.value).map((part) => clamp(part, min, max));
  return { ...ends, value: literalFrom(knob.type, inside) };
}

/** The changes that give a knob a scale. A log scale cannot reach zero, so the range steps away from it. */
export function withScale(knob: ValueKnob, scale: KnobScale): Partial<ValueKnob> {
  if (scale === 'linear') return { scale };
  const positive = literalComponents(knob.value).filter((part) => part > 0);
  const max = knob.max !== undefined && knob.max > 0 ? knob.max : 10 * Math.max(...positive, 0.1);
  const min = knob.min !== undefined && knob.min > 0 ? knob.min : Math.min(tidy(max / LOG_SPAN), ...positive);
  return { scale, ...withRange(knob, { min, max }) };
}

export interface GroupOfKnobs {
  /** Empty for the knobs that are in no group. */
  readonly title: string;
  readonly knobs: readonly [name: string, knob: Knob][];
}

/** The loose knobs come first, and then each group where its first knob stands in the file. */
export function groupsOf(knobs: Readonly<Record<string, Knob>> = {}): GroupOfKnobs[] {
  const all = Object.entries(knobs);
  const titles = new Set(['', ...all.map(([, { group = '' }]) => group)]);
  return [...titles].map((title) => ({ title, knobs: all.filter(([, { group = '' }]) => group === title) }));
}

/** Follows a rename, or its undoing, in what is kept by a knob's name outside the document. */
export function followingRenames<T>(
  byName: Readonly<Record<string, T>>,
  before: Readonly<Record<string, Knob>> = {},
  after: Readonly<Record<string, Knob>> = {},
): Record<string, T> {
  // A rename leaves the very same knob under another name.
  const nameNow = (name: string): string =>
    own(after, name)
      ? name
      : (Object.keys(after).find((other) => after[other] === own(before, name)) ?? name);
  return Object.fromEntries(Object.entries(byName).map(([name, kept]) => [nameNow(name), kept]));
}
