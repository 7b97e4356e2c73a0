import { clamp } from '#shared/clamp';
import type { Instant } from '#shared/compiler/probe';
import { inputAt, sourceAlong, specAt, type ValueAddress } from '#shared/document/address';
import { setKnobValueAt } from '#shared/document/edits/keys';
import { setValue } from '#shared/document/edits/values';
import type { Edit } from '#shared/document/history';
import { type Effect, type Input, isKnobRef, isWire, type System } from '#shared/document/schema';
import { valueKnob } from '#shared/document/value-knob';
import { type Literal, literalComponents, literalType, type Vec2 } from '#shared/document/values';
import type { Images } from '#shared/engine/images';

/** All that a system's gizmos follow from. */
export interface Setup {
  readonly effect: Effect;
  readonly system: System;
  readonly images: Images;
  readonly instant: Instant;
  /** The time at which the gesture under way sets this knob's key, if it has keys. */
  readonly keyTimeSec: (knob: string) => number;
  readonly originWorldPx: Vec2;
  /** Those that follow the pointer, and so cannot be dragged. */
  readonly heldKnobs: readonly string[];
}

/** What is typed in, or its knob's value now. Undefined if it is left out, wired or faulty. */
export function componentsOf({ instant }: Setup, input: Input | undefined): readonly number[] | undefined {
  if (input === undefined || isWire(input)) return undefined;
  const literal = isKnobRef(input) ? valueKnob(instant.knobs, input.knob)?.value : input;
  return literal !== undefined && literalType(literal) ? literalComponents(literal) : undefined;
}

export function canSet({ effect, heldKnobs }: Setup, input: Input | undefined): boolean {
  if (input === undefined) return true;
  if (!isKnobRef(input)) return !isWire(input);
  return valueKnob(effect.knobs, input.knob) !== undefined && !heldKnobs.includes(input.knob);
}

/** Where an input is set: on its node, or on the use of the subgraph that hands it in. Undefined if it cannot be. */
export function addressOf(setup: Setup, route: readonly string[], port: string): ValueAddress | undefined {
  const address = sourceAlong(setup.effect, setup.system.id, route, port);
  return canSet(setup, inputAt(setup.effect, address)) ? address : undefined;
}

/** Sets a value within its limits: its knob's where one is bound, so that the binding holds. */
export function setInForce({ effect, keyTimeSec }: Setup, address: ValueAddress, given: Literal): Edit {
  const { min, max } = specAt(effect, address) ?? {};
  const parts = literalComponents(given).map((part) => clamp(part, min, max));
  const value = typeof given === 'number' ? (parts[0] ?? 0) : parts;
  const input = inputAt(effect, address);
  return input !== undefined && isKnobRef(input)
    ? setKnobValueAt(input.knob, value, keyTimeSec(input.knob))
    : setValue(address, value);
}
