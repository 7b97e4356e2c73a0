import { LIMITS } from '../document/limits';
import type { Effect, Emitter, Setting, System } from '../document/schema';
import {
  DEFAULT_EMITTER_MODE,
  EMITTER_DEFAULTS,
  EMITTER_SETTINGS,
  settingsOf,
  type ValueSpec,
} from '../document/settings';
import { literalComponents } from '../document/values';
import { knobsOfEmitter } from '../engine/live-knobs';
import { playSec, type Schedule, scheduleOf } from '../engine/schedule';
import type { ValueSource } from '../ir/types';
import { own } from '../lookup';
import { figure } from '../messages';
import { keysOfKnob } from '../ramps/keyed';
import { knobsOverTime } from '../ramps/knob-keys';
import type { PathDefinition } from '../nodes/paths';
import type { Reporter } from './diagnostic';
import type { EmitterProgram } from './program';
import { resolvePath } from './resolve-path';
import { type Resolved, resolveSetting } from './resolve-setting';
import { savedComponents } from '../engine/value-sources';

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

export function resolveEmitter(
  { emitter = {} }: System,
  knobs: Effect['knobs'],
  paths: readonly PathDefinition[],
  report: Reporter,
): EmitterProgram {
  const isChild = emitter.parent !== undefined;
  const names = Object.values(settingsOf(emitter)).flat();
  const settings = names.flatMap((name) => {
    const spec: ValueSpec = EMITTER_SETTINGS[name];
    if (spec.whenAbsent && emitter[name] === undefined) return [];
    const resolved = resolveInRange(`emitter.${name}`, emitter[name], spec, knobs, report);
    return [[name, heldInRange(resolved, spec)] as const];
  });
  const program = {
    mode: emitter.mode ?? DEFAULT_EMITTER_MODE,
    repeat: (isChild ? undefined : emitter.repeat) ?? EMITTER_DEFAULTS.repeat,
    path: isChild ? undefined : resolvePath(emitter, paths, report),
    settings: Object.fromEntries(settings),
  };
  const known = report.diagnostics.length;
  for (const moment of knobsOverTime(knobs, knobsOfEmitter(program, ['duration', 'rateOverDistance']))) {
    if (report.diagnostics.length === known) checkEmitter(emitter, scheduleOf(program, moment), report);
  }
  return program;
}

function checkEmitter({ mode, parent, count }: Emitter, schedule: Schedule, report: Reporter): void {
  if (mode !== undefined && parent !== undefined) {
    report
      .at({ setting: 'mode' })
      .error('mode-and-parent', 'The emitter has both a "mode" and a "parent". Remove one of them.');
  } else if (mode === undefined && parent === undefined && count !== undefined) {
    report
      .at({ setting: 'mode' })
      .error('missing-mode', 'The emitter has a "count" but no "mode". Add "mode": "once" or "burst".');
  }
  if (schedule.repeat === 'never') return;
  if (playSec(schedule) === Infinity) {
    report
      .at({ setting: 'duration' })
      .error('endless-play', 'The emitter is to repeat, but never ends. Give it a "duration".');
  } else if (schedule.repeat === 'whenDead' && playSec(schedule) > LIMITS.scoreSec) {
    const cause = `An emitter that repeats when all are dead can emit for at most ${LIMITS.scoreSec} s.`;
    report.at({ setting: 'duration' }).error('limit', `${cause} Lower its "duration".`);
  }
  if (schedule.repeat === 'whenDead' && schedule.eventsPerPx > 0) {
    const cause = 'An emitter that repeats when all are dead cannot emit by distance.';
    report
      .at({ setting: 'repeat' })
      .error('distance-repeat', `${cause} Remove "rateOverDistance", or use "repeat": "timed".`);
  }
}
