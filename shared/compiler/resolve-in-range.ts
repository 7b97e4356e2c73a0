import type { Effect, Setting } from '../document/schema';
import type { ValueSpec } from '../document/settings';
import { literalComponents } from '../document/values';
import { savedComponents } from '../engine/value-sources';
import type { ValueSource } from '../ir/types';
import { own } from '../lookup';
import { figure } from '../messages';
import { keysOfKnob } from '../ramps/keyed';
import type { Reporter } from './diagnostic';
import { type Resolved, resolveSetting } from './resolve-setting';

export function resolveInRange(
  name: string,
  setting: Setting | undefined,
  spec: ValueSpec,
  knobs: Effect['knobs'],
  report: Reporter,
): Resolved {
  const here = report.at({ setting: name.slice(name.lastIndexOf('.') + 1) });
  const resolved = resolveSetting(name, setting, spec, knobs, here);
  const { min = -Infinity, max = Infinity } = spec;
  const { source } = resolved;
  const keys = source.kind === 'knob' ? keysOfKnob(own(knobs, source.name)) : [];
  const parts =
    keys.length > 0 ? keys.flatMap(({ value }) => literalComponents(value)) : savedComponents(source, knobs);
  const stray = parts.find((part) => part < min || part > max);
  if (stray !== undefined) {
    const fix = stray < min ? `at least ${min}` : `at most ${figure(max)}`;
    here.error(
      'out-of-range',
      `"${name}" is ${stray}${keys.length > 0 ? ' at a key of its knob' : ''}. Make it ${fix}.`,
    );
  }
  return resolved;
}

/** A knob is held to the range while it plays, since an ease or a game can take it out of that. */
export function heldInRange({ source }: Resolved, { min, max }: ValueSpec): ValueSource {
  if (source.kind === 'literal') return source;
  return { ...source, ...(min !== undefined && { min }), ...(max !== undefined && { max }) };
}
