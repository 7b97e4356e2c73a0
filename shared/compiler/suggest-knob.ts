import type { Knob } from '../document/schema';
import { remembering } from '../lookup';
import { suggest } from '../messages';

type Knobs = Readonly<Record<string, Knob>>;

/** Listing a great many names takes far longer than searching the first of them, and a report may ask 1,000 times. */
const namesOf = remembering((knobs: Knobs) => Object.keys(knobs));

export const suggestKnob = (wrong: string, knobs: Knobs = {}, ifNone?: string): string =>
  suggest(wrong, namesOf(knobs), ifNone);
