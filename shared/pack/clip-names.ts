import { clipName } from '../bake/clip';
import type { Knob } from '../document/schema';
import { InputError } from '../input-error';
import { own } from '../lookup';
import { quote, suggest } from '../messages';
import type { KnobValues } from './pack';

/** What sets one clip of an effect apart from the others. */
export interface Variant {
  readonly row?: string;
  /** Only those that vary. */
  readonly knobs: KnobValues;
  readonly seed?: number;
  readonly scale?: number;
}

const KNOB_PREFIX = 'knob:';

const spell = (value: Knob['value']): string =>
  [value]
    .flat(3)
    .map((part) => String(part).replace('#', ''))
    .join('x');

const spellKnobs = (knobs: KnobValues): string =>
  Object.entries(knobs)
    .map(([knob, value]) => knob + spell(value))
    .join('_');

/** It goes by which lists there are and not by their length, so adding a value renames no clip. */
export function defaultPattern({ row, knobs, seed, scale }: Variant): string {
  return [
    '{name}',
    row !== undefined && '{row}',
    Object.keys(knobs).length > 0 && '{knobs}',
    seed !== undefined && 's{seed}',
    scale !== undefined && 'x{scale}',
  ]
    .filter(Boolean)
    .join('_');
}

/** A part with nothing to say takes the separator before it along, so that one pattern suits a whole pack. */
export function fillPattern(pattern: string, name: string, variant: Variant): string {
  const { row = '', knobs, seed = 1, scale = 1 } = variant;
  const parts: Record<string, string> = {
    name,
    row,
    knobs: spellKnobs(knobs),
    seed: String(seed),
    scale: String(scale),
    ...Object.fromEntries(Object.entries(knobs).map(([knob, value]) => [KNOB_PREFIX + knob, spell(value)])),
  };
  const filled = pattern.replace(/([ ._-]?)\{([^{}]*)\}/g, (_, separator: string, key: string) => {
    const part = own(parts, key) ?? own(parts, KNOB_PREFIX + key);
    if (part !== undefined) return part && separator + part;
    throw new InputError(
      `the pattern ${quote(pattern)} has {${key}}, which ${quote(name)} does not vary. ` +
        suggest(key, Object.keys(parts)),
    );
  });
  return clipName(filled);
}
