import { clamp } from '#shared/clamp';
import { inputAt } from '#shared/document/address';
import { updateKnob } from '#shared/document/edits/knobs';
import { setValue } from '#shared/document/edits/values';
import type { Edit } from '#shared/document/history';
import { type Effect, isKnobRef } from '#shared/document/schema';
import { valueKnob } from '#shared/document/value-knob';
import { isKeyed } from '#shared/ramps/keyed';
import { type Bar, type BarPart, settingsFor } from './emitter-lane';

type Timing = 'delay' | 'duration';

const CHANGED_BY: Record<BarPart, readonly Timing[]> = {
  start: ['delay', 'duration'],
  whole: ['delay'],
  end: ['duration'],
};

function knobOf(effect: Effect, system: string, emitter: Timing): string | undefined {
  const input = inputAt(effect, { system, emitter });
  return input !== undefined && isKnobRef(input) ? input.knob : undefined;
}

/** Why this part of a bar cannot be moved, if it cannot. */
export function lockOf(effect: Effect, system: string, part: BarPart): string | undefined {
  for (const setting of CHANGED_BY[part]) {
    const name = knobOf(effect, system, setting);
    if (name !== undefined && isKeyed(valueKnob(effect.knobs, name)))
      return `The ${setting} follows the keys of ${name}`;
  }
  return undefined;
}

/** Puts a part of a bar at a time. A bound setting keeps its binding, and moves its knob within that one's range. */
export function barEdit(system: string, bar: Bar, part: BarPart, timeSec: number): Edit {
  return (draft) => {
    const write = (emitter: Timing, sec: number): number => {
      const name = knobOf(draft, system, emitter);
      const knob = name === undefined ? undefined : valueKnob(draft.knobs, name);
      const value = clamp(sec, knob?.min, knob?.max);
      (name === undefined ? setValue({ system, emitter }, value) : updateKnob(name, { value }))(draft);
      return value;
    };
    const { delay } = settingsFor(bar, part, timeSec);
    // Where a knob's range stops the start, the end must still stay put.
    const reachedSec = delay === undefined ? timeSec : write('delay', delay) - bar.prewarmSec;
    const { duration } = settingsFor(bar, part, reachedSec);
    if (duration !== undefined) write('duration', duration);
  };
}
