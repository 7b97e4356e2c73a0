import { clamp } from '../../clamp';
import { knobValueAt } from '../../ramps/knob-keys';
import type { Edit } from '../history';
import { LIMITS } from '../limits';
import type { Effect, KnobKey, ValueKnob } from '../schema';
import { valueKnob } from '../value-knob';
import { DEFAULT_STEP_RATE } from '../settings';
import { type Literal, literalComponents, literalFrom, toSixDigits } from '../values';
import { setField } from './fields';

const rateOf = ({ stepRate = DEFAULT_STEP_RATE }: Effect): number => stepRate;

/** The time of the nearest step, rounded down so that the key is in force by that step. */
export function keyTimeNear(effect: Effect, timeSec: number): number {
  const step = Math.round(clamp(timeSec, 0, LIMITS.keySec) * rateOf(effect));
  return Math.floor((step * 1e4) / rateOf(effect)) / 1e4;
}

/** The index of the key on the same step as this time, or -1. */
export function keyIndexAt(effect: Effect, name: string, timeSec: number): number {
  const wanted = keyTimeNear(effect, timeSec);
  const keys = valueKnob(effect.knobs, name)?.keys ?? [];
  return keys.findIndex(({ time }) => keyTimeNear(effect, time) === wanted);
}

/** A knob's value at this time, spelt as a file would have it. */
export function valueToKey(effect: Effect, name: string, timeSec: number): Literal {
  const knob = valueKnob(effect.knobs, name);
  if (!knob) return 0;
  const exact =
    knob.keys?.[keyIndexAt(effect, name, timeSec)]?.value ?? (knob.keys?.length ? undefined : knob.value);
  if (exact !== undefined) return typeof exact === 'object' ? [...exact] : exact;
  const parts = literalComponents(knobValueAt(knob, timeSec)).map(toSixDigits);
  return literalFrom(knob.type, parts);
}

function placeKey(knob: ValueKnob, key: KnobKey): void {
  const keys = (knob.keys ??= []);
  keys.splice(keys.findLastIndex(({ time }) => time < key.time) + 1, 0, key);
}

/** Adds a key, or changes the one on that step. Without a value it keeps what the knob has then. */
export function setKey(name: string, timeSec: number, given?: Literal): Edit {
  return (draft) => {
    const knob = valueKnob(draft.knobs, name);
    if (!knob) return;
    const value = given ?? valueToKey(draft, name, timeSec);
    const key = knob.keys?.[keyIndexAt(draft, name, timeSec)];
    if (key) key.value = given ?? key.value;
    else if ((knob.keys?.length ?? 0) < LIMITS.keys)
      placeKey(knob, { time: keyTimeNear(draft, timeSec), value });
  };
}

/** What changing a knob does with the playhead at this time: a keyed one gets a key there. */
export function setKnobValueAt(name: string, value: Literal, timeSec: number): Edit {
  return (draft) => {
    const knob = valueKnob(draft.knobs, name);
    if (knob?.keys?.length) setKey(name, timeSec, value)(draft);
    else if (knob) knob.value = value;
  };
}

/** It may pass other keys, but stays where it is if the step is taken. */
export function moveKey(name: string, fromSec: number, toSec: number): Edit {
  return (draft) => {
    const knob = valueKnob(draft.knobs, name);
    const index = keyIndexAt(draft, name, fromSec);
    if (!knob || index < 0 || keyIndexAt(draft, name, toSec) >= 0) return;
    const [key] = knob.keys?.splice(index, 1) ?? [];
    if (key) placeKey(knob, { ...key, time: keyTimeNear(draft, toSec) });
  };
}

export function setKeyEase(name: string, timeSec: number, ease: string): Edit {
  return (draft) => {
    const key = valueKnob(draft.knobs, name)?.keys?.[keyIndexAt(draft, name, timeSec)];
    if (key) setField(key, 'ease', ease === 'linear' ? undefined : ease);
  };
}

export function removeKey(name: string, timeSec: number): Edit {
  return (draft) => {
    const keys = valueKnob(draft.knobs, name)?.keys ?? [];
    const index = keyIndexAt(draft, name, timeSec);
    if (index < 0) return;
    if (keys.length > 1) keys.splice(index, 1);
    else removeKeys(name, timeSec)(draft);
  };
}

/** The knob keeps the value that it had at this time. */
export function removeKeys(name: string, timeSec: number): Edit {
  return (draft) => {
    const knob = valueKnob(draft.knobs, name);
    if (!knob?.keys) return;
    knob.value = valueToKey(draft, name, timeSec);
    delete knob.keys;
  };
}
