import { roundFigureFrom } from '../../geometry/round-figure';
import { own } from '../../lookup';
import type { Gradient } from '../../ramps/gradient';
import { knobUses, literalAt, nameAt, specAt, type ValueAddress } from '../address';
import type { Edit } from '../history';
import { freeName } from '../names';
import { gradientInForce, type OptionAddress, optionsUsing } from '../option-address';
import type { Effect, Knob, ValueKnob } from '../schema';
import { valueKnob } from '../value-knob';
import type { ValueSpec } from '../settings';
import { type Literal, literalComponents, literalType } from '../values';
import { typicalSize } from '../variations';
import { setField, setGrouped, withKeyRenamed } from './fields';
import { setOption } from './graph';
import { followKnobInPresets } from './presets';
import { followKnobOnStage } from './stage';
import { bindKnob, unbindKnob } from './values';

/** A slider's range with room on both sides of the value. */
function suggestRange(value: Literal, spec: ValueSpec | undefined): Pick<ValueKnob, 'min' | 'max'> {
  const parts = literalComponents(value);
  const reach = roundFigureFrom(2 * Math.max(...parts.map(Math.abs)) || typicalSize(spec ?? {}));
  const isSigned = parts.length > 1 || parts.some((part) => part < 0);
  return {
    min: Math.min(Math.max(isSigned ? -reach : 0, spec?.min ?? -Infinity), ...parts),
    max: Math.max(Math.min(reach, spec?.max ?? Infinity), ...parts),
  };
}

/** The knob that promoting this value would make. */
export function suggestKnob(effect: Effect, address: ValueAddress): { name: string; knob: ValueKnob } {
  const spec = specAt(effect, address);
  const literal = literalAt(effect, address);
  const value = typeof literal === 'object' ? [...literal] : literal;
  const type = spec?.types.length === 1 ? spec.types[0] : (literalType(value) ?? 'f32');
  const hasRange = type !== 'color' && type !== 'bool';
  return {
    name: freeName(nameAt(address), Object.keys(effect.knobs ?? {})),
    knob: { type, value, ...(hasRange && suggestRange(value, spec)), ...(spec?.unit && { unit: spec.unit }) },
  };
}

export function addKnob(name: string, knob: Knob): Edit {
  return (draft) => setGrouped(draft, 'knobs', name, { ...knob });
}

export function promoteToKnob(address: ValueAddress, name: string, overrides: Partial<ValueKnob> = {}): Edit {
  return (draft) => {
    addKnob(name, suggestKnob(draft, address).knob)(draft);
    updateKnob(name, overrides)(draft);
    bindKnob(address, name)(draft);
  };
}

/** A field given as undefined is removed. */
export function updateKnob(name: string, changes: Partial<ValueKnob>): Edit {
  return (draft) => {
    const knob = valueKnob(draft.knobs, name);
    if (!knob) return;
    for (const field of Object.keys(changes) as (keyof ValueKnob)[]) setField(knob, field, changes[field]);
    if (changes.scale === 'linear') delete knob.scale;
    if (changes.unit === '') delete knob.unit;
  };
}

export function renameKnob(from: string, to: string): Edit {
  return (draft) => {
    if (!own(draft.knobs, from) || own(draft.knobs, to)) return;
    for (const address of knobUses(draft, from)) bindKnob(address, to)(draft);
    for (const address of optionsUsing(draft, from)) bindGradient(address, to)(draft);
    followKnobInPresets(from, to)(draft);
    followKnobOnStage(from, to)(draft);
    draft.knobs = withKeyRenamed(draft.knobs ?? {}, from, to);
  };
}

/** An empty `group` takes the knobs out of theirs. */
export function groupKnobs(names: readonly string[], group: string): Edit {
  return (draft) => {
    for (const name of names) {
      const knob = own(draft.knobs, name);
      if (knob) setField(knob, 'group', group || undefined);
    }
  };
}

/** Each place that used the knob keeps its value, which for a keyed knob is that of `timeSec`. */
export function removeKnob(name: string, timeSec = 0): Edit {
  return (draft) => {
    for (const address of knobUses(draft, name)) unbindKnob(address, timeSec)(draft);
    for (const address of optionsUsing(draft, name)) unbindGradient(address)(draft);
    followKnobInPresets(name, undefined)(draft);
    followKnobOnStage(name, undefined)(draft);
    setGrouped(draft, 'knobs', name, undefined);
  };
}

export function setGradientKnob(name: string, gradient: Gradient): Edit {
  return (draft) => {
    const knob = own(draft.knobs, name);
    if (knob?.type === 'gradient') knob.value = gradient;
  };
}

export function promoteGradient(address: OptionAddress, name: string): Edit {
  return (draft) => {
    const value = gradientInForce(draft, address);
    if (!value) return;
    addKnob(name, { type: 'gradient', value })(draft);
    bindGradient(address, name)(draft);
  };
}

export function bindGradient({ system, node, option }: OptionAddress, name: string): Edit {
  return setOption(system, node, option, { knob: name });
}

/** The option keeps the knob's present gradient, so the effect looks the same. */
export function unbindGradient(address: OptionAddress): Edit {
  return (draft) =>
    setOption(address.system, address.node, address.option, gradientInForce(draft, address))(draft);
}
