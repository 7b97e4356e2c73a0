import type { Effect } from '../document/schema';
import type { ValueRange } from '../document/setting-ranges';
import { valueKnob } from '../document/value-knob';
import { literalComponents } from '../document/values';
import type { ValueSource } from '../ir/types';

/** The numbers behind a source, with each knob at the value that the file gives it. */
export function savedComponents(source: ValueSource, knobs: Effect['knobs']): readonly number[] {
  return source.kind === 'literal'
    ? source.components
    : literalComponents(valueKnob(knobs, source.name)?.value ?? 0);
}

export function componentsInRange(
  source: ValueSource,
  knobs: Effect['knobs'],
  { min = -Infinity, max = Infinity }: ValueRange,
): number[] {
  return savedComponents(source, knobs).map((part) => Math.min(Math.max(part, min), max));
}
