import { type FrameSet, frameSetOf } from '#shared/atlas/frame-set';
import { compileEffect } from '#shared/compiler/compile';
import { describePlace, type Diagnostic, isError } from '#shared/compiler/diagnostic';
import type { EffectProgram } from '#shared/compiler/program';
import { readEffect } from '#shared/document/read';
import type { Effect, Knob } from '#shared/document/schema';
import { literalFits, TYPE_SPELLING } from '#shared/document/values';
import { TEXTURE_NOTE } from '#shared/engine/frames/problems';
import { imageProblems, type ImageUse, imageUses } from '#shared/engine/image-uses';
import type { Images } from '#shared/engine/player';
import { imageKey } from '#shared/image';
import { InputError } from '#shared/input-error';
import { own } from '#shared/lookup';
import { quote, suggest } from '#shared/messages';
import { fixForGradient, isGradient } from '#shared/ramps/gradient';
import { namingFile, readTextFile } from '../host/files';
import { loadTexture } from '../host/frame-sets';
import { drawText } from '../host/textures';
import { type KnobOverride, parseGradient, parseLiteral } from './options';

export async function readEffectFile(path: string): Promise<Effect> {
  const text = await readTextFile(path);
  return namingFile(path, () => Promise.resolve(readEffect(text)));
}

export function formatDiagnostic(path: string, diagnostic: Diagnostic): string {
  return [path, diagnostic.severity, describePlace(diagnostic), diagnostic.message]
    .filter(Boolean)
    .join(': ');
}

/** Throws the errors, and prints the warnings. */
export async function compileFile(
  path: string,
  overrides: readonly KnobOverride[] = [],
): Promise<EffectProgram> {
  const effect = overrides.reduce(
    (each, override) => setKnob(each, override, path),
    await readEffectFile(path),
  );
  const { program, diagnostics } = compileEffect(effect);
  if (!program) {
    const errors = diagnostics.filter(isError).map((diagnostic) => formatDiagnostic(path, diagnostic));
    throw new InputError(errors.join('\n'));
  }
  for (const diagnostic of diagnostics) console.error(formatDiagnostic(path, diagnostic));
  return program;
}

function setKnob(effect: Effect, [name, text]: KnobOverride, path: string): Effect {
  const knob = own(effect.knobs, name);
  if (!knob) {
    throw new InputError(
      `${path}: it has no knob ${quote(name)}. ${suggest(name, Object.keys(effect.knobs ?? {}))}`,
    );
  }
  const changed = withValue(knob, text);
  if (typeof changed === 'string') {
    throw new InputError(`${path}: the knob ${quote(name)} cannot be ${quote(text)}. ${changed}`);
  }
  return { ...effect, knobs: { ...effect.knobs, [name]: changed } };
}

/** The knob with the value that `text` spells, or how to put the text right. */
function withValue(knob: Knob, text: string): Knob | string {
  if (knob.type === 'gradient') {
    const value = parseGradient(text);
    if (isGradient(value)) return { ...knob, value };
    return `${fixForGradient(value)} Here "#ffffff,#ff8800@0.3,#ff880000" also works.`;
  }
  const value = parseLiteral(text);
  return literalFits(value, knob.type) ? { ...knob, value } : `Give ${TYPE_SPELLING[knob.type]}.`;
}

/** The images that the effect needs, and a warning for each system that cannot have one. */
export async function loadImages(
  path: string,
  program: EffectProgram,
  isNeeded: (use: ImageUse) => boolean = () => true,
): Promise<{ images: Images; problems: Diagnostic[] }> {
  const images = new Map<string, FrameSet>();
  const failures = new Map<string, string>();
  const uses = imageUses(program).filter(isNeeded);
  for (const [key, source] of new Map(uses.map(({ source }) => [imageKey(source), source]))) {
    try {
      images.set(
        key,
        'text' in source ? frameSetOf(await drawText(source.text)) : await loadTexture(path, source.file),
      );
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      failures.set(key, error.message);
    }
  }
  return { images, problems: imageProblems(uses, images, failures) };
}

/** For a command to which a dot in place of a texture, or a point in place of a mask, is a wrong result. */
export async function requireImages(
  path: string,
  program: EffectProgram,
  isNeeded?: (use: ImageUse) => boolean,
): Promise<Images> {
  const { images, problems } = await loadImages(path, program, isNeeded);
  const faults = problems.filter(({ code }) => code !== TEXTURE_NOTE);
  for (const note of problems) if (!faults.includes(note)) console.error(formatDiagnostic(path, note));
  if (faults.length === 0) return images;
  throw new InputError(
    faults.map((each) => formatDiagnostic(path, { ...each, severity: 'error' })).join('\n'),
  );
}
