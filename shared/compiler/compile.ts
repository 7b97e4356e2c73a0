import type { Effect } from '../document/schema';
import { DEFAULT_LIGHT, DEFAULT_STEP_RATE } from '../document/settings';
import { knobsOfEmitter } from '../engine/live-knobs';
import { BUILT_IN, type Vocabulary } from '../nodes/vocabulary';
import { knobsAt } from '../ramps/knob-keys';
import { analyse, type Parts } from './analyse';
import { checkCapacity } from './check-capacity';
import { compileSystems } from './compile-systems';
import { type Diagnostic, isError, Reporter } from './diagnostic';
import { parentsFirst } from './family';
import type { EffectProgram } from './program';
import { noteSource } from './untouched-systems';
import { WorkAllowance } from './work-allowance';

export interface CompileResult {
  readonly diagnostics: readonly Diagnostic[];
  /** Undefined if any diagnostic is an error. */
  readonly program: EffectProgram | undefined;
}

/** Several times quicker than compiling. */
export function hasErrors(effect: Effect): boolean {
  const diagnostics: Diagnostic[] = [];
  WorkAllowance.within(diagnostics, (allowance) =>
    Reporter.within(diagnostics, (report) => analyse(effect, report, allowance)),
  );
  return diagnostics.some(isError);
}

/**
 * An `earlier` program, of the same vocabulary, only saves time: it lends the systems that an edit left alone, and
 * its JavaScript wherever the same WGSL comes out, as in a scrub.
 */
export function compileEffect(effect: Effect, earlier?: EffectProgram, vocabulary = BUILT_IN): CompileResult {
  const diagnostics: Diagnostic[] = [];
  const program = WorkAllowance.within(diagnostics, (allowance) =>
    programOf(effect, earlier, vocabulary, diagnostics, allowance),
  );
  return { diagnostics, program };
}

function programOf(
  effect: Effect,
  earlier: EffectProgram | undefined,
  vocabulary: Vocabulary,
  diagnostics: Diagnostic[],
  allowance: WorkAllowance,
): EffectProgram | undefined {
  const analysis = Reporter.within(diagnostics, (report) => analyse(effect, report, allowance, vocabulary));
  if (!analysis?.glow || diagnostics.some(isError)) return undefined;
  const { parts, parents, glow } = analysis;

  const { stepRate = DEFAULT_STEP_RATE, light = DEFAULT_LIGHT, knobs = {} } = effect;
  const stepOrder = parentsFirst(parents);
  const source = { effect, knobsRead: parts.map(knobsReadBy) };
  const program = {
    stepRate,
    light,
    knobs: knobsAt(knobs, Infinity),
    glow,
    stepOrder,
    systems: compileSystems(source, parts, parents, stepOrder, earlier, allowance),
  };
  parts.forEach((each, index) => {
    if (!each.system.capped) checkCapacity(program, index, each.report);
  });
  noteSource(program, source);
  return program;
}

const knobsReadBy = ({ emitter, sprite, graph }: Parts): Set<string> =>
  new Set([...knobsOfEmitter(emitter), ...sprite.knobsRead, ...graph.knobsRead]);
