import { LIMITS } from '../document/limits';
import type { Effect, Emitter, System } from '../document/schema';
import {
  DEFAULT_EMITTER_MODE,
  EMITTER_DEFAULTS,
  EMITTER_SETTINGS,
  settingsOf,
  type ValueSpec,
} from '../document/settings';
import { knobsOfEmitter } from '../engine/live-knobs';
import { playSec, type Schedule, scheduleOf } from '../engine/schedule';
import { knobsOverTime } from '../ramps/knob-keys';
import type { PathDefinition } from '../nodes/paths';
import type { Reporter } from './diagnostic';
import type { EmitterProgram } from './program';
import { heldInRange, resolveInRange } from './resolve-in-range';
import { resolvePath } from './resolve-path';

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
