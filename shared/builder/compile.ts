import type { FrameSet } from '../atlas/frame-set';
import { compileEffect } from '../compiler/compile';
import { type Diagnostic, isError } from '../compiler/diagnostic';
import type { EffectProgram } from '../compiler/program';
import { LIMITS } from '../document/limits';
import { parseToFirstIssue } from '../document/first-issue';
import { causeOf } from '../document/issue-words';
import { readEffect } from '../document/read';
import { type Effect, effectSchema } from '../document/schema';
import type { SystemCode } from '../engine/cpu/system-code';
import { finishProgram } from '../engine/finish-program';
import { InputError } from '../input-error';
import type { Vocabulary } from '../nodes/vocabulary';
import type { CompiledEffect } from '../runtime/compiled-effect';
import type { AnyKnobs } from '../runtime/knob-values';
import { positionDataOf } from '../runtime/positions';
import { CompileError } from './compile-error';
import { evaluate } from './evaluate';
import type { ImageReader } from './image-reader';
import { type ImageOptions, loadImages } from './load-images';
import { type Placements, placementsOf } from './write-effect';

export type CompileOptions = ImageOptions;

export interface Compiled<
  Knobs extends object = AnyKnobs,
  SystemId extends string = string,
> extends CompiledEffect<Knobs, SystemId> {
  readonly warnings: readonly Diagnostic[];
}

/** All that it takes to compile an effect again with other behaviours. */
export interface Origin {
  readonly effect: Effect;
  readonly vocabulary: Vocabulary;
  readonly placements: Placements;
  /** Fetches only what it has not fetched before. */
  load(program: EffectProgram): Promise<Diagnostic[]>;
  readonly images: ReadonlyMap<string, FrameSet>;
  /** The same functions for the same text, so that they stay optimised. */
  codeFor(js: string): SystemCode;
}

/** Of one effect's functions. A game could otherwise fill memory by trying ever new sets of behaviours. */
const MOST_KEPT = 2 * LIMITS.systems;

const origins = new WeakMap<EffectProgram, Origin>();

/** Undefined for an effect from a pack. */
export const originOf = (program: EffectProgram): Origin | undefined => origins.get(program);

export function checkedEffect(given: Effect | string): Effect {
  try {
    if (typeof given === 'string') return readEffect(given);
    const { issue } = parseToFirstIssue(effectSchema, given);
    if (issue) throw new InputError(`"${issue.path.join('.') || 'effect'}" is not valid: ${causeOf(issue)}.`);
    return given;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new CompileError([{ severity: 'error', code: 'unreadable', message: error.message }]);
  }
}

export async function compileWith<Knobs extends object>(
  vocabulary: Vocabulary,
  reader: ImageReader,
  given: Effect | string,
  options: CompileOptions = {},
): Promise<Compiled<Knobs>> {
  // The game may go on changing its own.
  const effect = structuredClone(checkedEffect(given));
  const { program: unfinished, diagnostics } = compileEffect(effect, undefined, vocabulary);
  if (!unfinished) throw new CompileError(diagnostics);
  const images = new Map<string, FrameSet>();
  const load: Origin['load'] = (program) => loadImages(program, images, options, reader);
  const warnings = [...diagnostics, ...(await load(unfinished))];
  if (warnings.some(isError)) throw new CompileError(warnings);

  const { program, sheets } = finishProgram(unfinished, images);
  const evaluated = new Map<string, SystemCode>();
  const codeFor = (js: string): SystemCode => {
    const code = evaluated.get(js) ?? evaluate(js);
    if (evaluated.size < MOST_KEPT) evaluated.set(js, code);
    return code;
  };
  origins.set(program, { effect, vocabulary, placements: placementsOf(given), load, images, codeFor });
  return {
    name: effect.name ?? 'effect',
    program,
    code: () => program.systems.map(({ js }) => codeFor(js)),
    sheets: () => sheets,
    positionDataOf,
    warnings,
  };
}
