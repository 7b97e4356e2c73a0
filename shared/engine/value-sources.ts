import type { Effect } from '../document/schema';
import { valueKnob } from '../document/value-knob';
import { literalComponents } from '../document/values';
import type { ValueSource } from '../ir/types';

/** The numbers behind a source, with each knob at the value that the file gives it. */
export function savedComponents(source: ValueSource, knobs: Effect['knobs']): readonly number[] {
  if (source.kind === 'literal') return source.components;
  const { name, min = -Infinity, max = Infinity } = source;
  return literalComponents(valueKnob(knobs, name)?.value ?? 0).map((part) =>
    Math.min(Math.max(part, min), max),
  );
}
