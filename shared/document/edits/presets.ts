import { own } from '../../lookup';
import type { Edit } from '../history';
import { presetValues } from '../presets';
import { copyOf, setGrouped, withKeyRenamed } from './fields';

/** Stores every knob's present value under `name`, in place of any preset of that name. */
export function savePreset(name: string): Edit {
  return (draft) => {
    const values = Object.entries(draft.knobs ?? {}).map(([knob, { value }]) => [knob, copyOf(value)]);
    setGrouped(draft, 'presets', name, Object.fromEntries(values));
  };
}

/** A knob that the preset leaves out keeps its value. */
export function applyPreset(name: string): Edit {
  return (draft) => {
    for (const [knobName, value] of Object.entries(presetValues(draft, name))) {
      const knob = own(draft.knobs, knobName);
      if (knob) knob.value = copyOf(value);
    }
  };
}

export function renamePreset(from: string, to: string): Edit {
  return (draft) => {
    if (draft.presets && !own(draft.presets, to)) draft.presets = withKeyRenamed(draft.presets, from, to);
  };
}

export function removePreset(name: string): Edit {
  return (draft) => setGrouped(draft, 'presets', name, undefined);
}

/** Follows a knob to its new name in every preset. With no new name, the presets forget it. */
export function followKnobInPresets(from: string, to: string | undefined): Edit {
  return ({ presets = {} }) => {
    for (const [name, values] of Object.entries(presets)) {
      if (!Object.hasOwn(values, from)) continue;
      Reflect.deleteProperty(values, to ?? from);
      if (to !== undefined) presets[name] = withKeyRenamed(values, from, to);
    }
  };
}
