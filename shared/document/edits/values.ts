import { isKeyed } from '../../ramps/keyed';
import { findNode, findSystem, inputAt, literalAt, specAt, type ValueAddress } from '../address';
import type { Edit } from '../history';
import { boundKnob, type Effect, type Input } from '../schema';
import { valueKnob } from '../value-knob';
import { type Literal, literalType, sameLiteral } from '../values';
import { setGrouped } from './fields';
import { valueToKey } from './keys';

export function setInput(draft: Effect, address: ValueAddress, input: Input | undefined): void {
  if ('glow' in address) return setGrouped(draft, 'glow', address.glow, input);
  if ('node' in address) {
    const node = findNode(draft, address.system, address.node);
    if (node) setGrouped(node, 'in', address.port, input);
    return;
  }
  const system = findSystem(draft, address.system);
  if (!system) return;
  if ('emitter' in address) setGrouped(system, 'emitter', address.emitter, input);
  else setGrouped(system, 'sprite', address.sprite, input);
}

/** Types a value in, in place of any wire or knob. Undefined goes back to the default. */
export function setValue(address: ValueAddress, literal: Literal | undefined): Edit {
  return (draft) => {
    const spec = specAt(draft, address);
    const fallback = spec?.whenAbsent ? undefined : spec?.default;
    const isDefault =
      literal !== undefined &&
      fallback !== undefined &&
      literalType(literal) === literalType(fallback) &&
      sameLiteral(literal, fallback);
    setInput(draft, address, isDefault ? undefined : literal);
  };
}

export function bindKnob(address: ValueAddress, name: string): Edit {
  return (draft) => setInput(draft, address, { knob: name });
}

/** The place keeps the knob's value, so the effect looks the same. A keyed knob gives that of `timeSec`. */
export function unbindKnob(address: ValueAddress, timeSec = 0): Edit {
  return (draft) => {
    const name = boundKnob(inputAt(draft, address));
    const isOnKeys = name !== undefined && isKeyed(valueKnob(draft.knobs, name));
    const literal = isOnKeys ? valueToKey(draft, name, timeSec) : literalAt(draft, address);
    setValue(address, typeof literal === 'object' ? [...literal] : literal)(draft);
  };
}
