import { type Effect, isKnobRef, type Setting } from '../document/schema';
import type { ValueSpec } from '../document/settings';
import { literalComponents, literalType, TYPE_SPELLING, typeFits, type ValueType } from '../document/values';
import type { ValueSource } from '../ir/types';
import { own } from '../lookup';
import { quote } from '../messages';
import type { Reporter } from './diagnostic';
import { suggestKnob } from './suggest-knob';

export interface Resolved {
  readonly type: ValueType;
  readonly source: ValueSource;
}

/** The type that a value of type `given` has in this place, or undefined if it does not fit. */
export function fitType(given: ValueType | undefined, { types }: ValueSpec): ValueType | undefined {
  if (given === undefined) return undefined;
  return types.includes(given) ? given : types.find((type) => typeFits(given, type));
}

export const listTypes = ({ types }: ValueSpec): string => types.join(' or ');

export function resolveDefault(spec: ValueSpec): Resolved {
  return { type: spec.types[0], source: { kind: 'literal', components: literalComponents(spec.default) } };
}

/** After an error it gives the default, so that checking can go on. */
export function resolveSetting(
  name: string,
  setting: Setting | undefined,
  spec: ValueSpec,
  knobs: Effect['knobs'],
  report: Reporter,
): Resolved {
  if (setting === undefined) return resolveDefault(spec);
  if (!isKnobRef(setting)) {
    const type = fitType(literalType(setting), spec);
    if (type) return { type, source: { kind: 'literal', components: literalComponents(setting) } };
    const wanted = spec.types.map((each) => TYPE_SPELLING[each]).join(', or ');
    const isHuge = [setting].flat().some((part) => typeof part === 'number' && !literalType(part));
    const fix = isHuge
      ? 'is too large for 32-bit floats. Use a smaller number'
      : `has the wrong type. Write ${wanted}`;
    report.error('wrong-type', `"${name}" is ${quote(setting)}, which ${fix}.`);
    return resolveDefault(spec);
  }
  const knob = own(knobs, setting.knob);
  const type = knob?.type === 'gradient' ? undefined : fitType(knob?.type, spec);
  if (type) return { type, source: { kind: 'knob', name: setting.knob } };
  if (knob) {
    const cause = `"${name}" takes the type ${listTypes(spec)}, but the knob ${quote(setting.knob)} is ${knob.type}.`;
    report.error('wrong-type', `${cause} Use a knob of that type.`);
  } else {
    reportUnknownKnob(name, setting.knob, knobs, report);
  }
  return resolveDefault(spec);
}

export function reportUnknownKnob(
  user: string,
  knob: string,
  knobs: Effect['knobs'],
  report: Reporter,
): void {
  const fix = suggestKnob(knob, knobs, 'Add it under "knobs".');
  report.error('unknown-knob', `"${user}" uses the unknown knob ${quote(knob)}. ${fix}`);
}
