import type { Knob, ValueKnob } from '../document/schema';
import { type Literal, literalComponents, sameLiteral } from '../document/values';
import { own } from '../lookup';
import { EASES } from './ease-functions';
import { isKeyed, keysOfKnob } from './keyed';

export type Knobs = Readonly<Record<string, Knob>>;

/** Enough to find the peak of an ease that overshoots to a thousandth of its change. */
const SAMPLES_A_SPAN = { plain: 8, overshooting: 128 };

/** Before its first key and after its last, a knob stays at that key's value. */
export function knobValueAt({ type, value, keys = [] }: ValueKnob, timeSec: number): Literal {
  const index = keys.findLastIndex(({ time }) => time <= timeSec);
  const [from, to] = [keys[index], keys[index + 1]];
  if (!from || !to) return (from ?? to)?.value ?? value;
  if (type === 'bool' || from.ease === 'hold' || timeSec === from.time) return from.value;
  const along = (timeSec - from.time) / (to.time - from.time);
  const share = EASES.get(from.ease ?? 'linear')?.(along) ?? along;
  const ends = literalComponents(to.value);
  const parts = literalComponents(from.value).map((start, at) => start + ((ends[at] ?? 0) - start) * share);
  return type === 'f32' ? (parts[0] ?? 0) : parts;
}

/** The same knobs, each keyed one with the value that it has at this time. */
export function knobsAt(knobs: Knobs, timeSec: number | ((knob: ValueKnob) => number)): Knobs {
  if (!Object.values(knobs).some(isKeyed)) return knobs;
  const entries = Object.entries(knobs).map(([name, knob]): [string, Knob] => {
    if (!isKeyed(knob)) return [name, knob];
    const value = knobValueAt(knob, typeof timeSec === 'number' ? timeSec : timeSec(knob));
    return [name, { ...knob, value }];
  });
  return Object.fromEntries(entries);
}

/** How long its keys take to come back to where they began, or 0 if they do not. A baked loop repeats those that do. */
export function keyCycleSec(knob: Knob): number {
  const keys = keysOfKnob(knob);
  const [first, last] = [keys[0], keys.at(-1)];
  const moves = first && keys.some(({ value }) => !sameLiteral(value, first.value));
  return moves && last && sameLiteral(first.value, last.value) ? last.time : 0;
}

/** The named knobs at enough instants to find the extremes of whatever depends on them. */
export function knobsOverTime(knobs: Knobs = {}, names: readonly string[]): Knobs[] {
  const timesSec = [...new Set(names)].flatMap((name) =>
    keysOfKnob(own(knobs, name)).flatMap(({ time, ease = '' }, index, keys) => {
      const next = keys[index + 1];
      const samples = SAMPLES_A_SPAN[/^(back|elastic)/.test(ease) ? 'overshooting' : 'plain'];
      if (!next) return [time];
      return Array.from({ length: samples }, (_, nth) => time + ((next.time - time) * nth) / samples);
    }),
  );
  return timesSec.length > 0 ? [...new Set(timesSec)].map((sec) => knobsAt(knobs, sec)) : [knobs];
}
