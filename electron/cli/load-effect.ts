import { frameSetOf } from '#shared/atlas/frame-set';
import { compileEffect } from '#shared/compiler/compile';
import { describePlace, type Diagnostic, isError } from '#shared/compiler/diagnostic';
import type { EffectProgram } from '#shared/compiler/program';
import { readEffect } from '#shared/document/read';
import type { Effect } from '#shared/document/schema';
import { ImageLoader } from '#shared/engine/image-loader';
import { type ImageUse, imageUses, spoilsPicture } from '#shared/engine/image-uses';
import type { Images } from '#shared/engine/images';
import { InputError } from '#shared/input-error';
import { own } from '#shared/lookup';
import { quote } from '#shared/messages';
import { withKnobValues, withPreset } from '#shared/pack/knob-values';
import { fixForGradient, isGradient } from '#shared/ramps/gradient';
import { namingFile, readTextFile } from '../host/files';
import { loadTexture } from '../host/frame-sets';
import { drawText } from '../host/textures';
import { type KnobOptions, type KnobOverride, parseGradient, parseLiteral } from './options';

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
  { preset, knob = [] }: KnobOptions = {},
): Promise<EffectProgram> {
  const stored = await readEffectFile(path);
  const effect = await namingFile(path, async () => withKnobTexts(withPreset(stored, preset), knob));
  const { program, diagnostics } = compileEffect(effect);
  if (!program) {
    const errors = diagnostics.filter(isError).map((diagnostic) => formatDiagnostic(path, diagnostic));
    throw new InputError(errors.join('\n'));
  }
  for (const diagnostic of diagnostics) console.error(formatDiagnostic(path, diagnostic));
  return program;
}

/** The effect with its knobs set as they were typed. */
export function withKnobTexts(effect: Effect, overrides: readonly KnobOverride[]): Effect {
  const values = overrides.map(([name, text]) => {
    if (own(effect.knobs, name)?.type !== 'gradient') return [name, parseLiteral(text)] as const;
    const gradient = parseGradient(text);
    if (isGradient(gradient)) return [name, gradient] as const;
    throw new InputError(
      `the knob ${quote(name)} cannot be ${quote(text)}. ${fixForGradient(gradient)} ` +
        'Here "#ffffff,#ff8800@0.3,#ff880000" also works.',
    );
  });
  return withKnobValues(effect, Object.fromEntries(values));
}

/** The images that the effect needs, and a warning for each system that cannot have one. */
export async function loadImages(
  path: string,
  program: EffectProgram,
  isNeeded: (use: ImageUse) => boolean = () => true,
): Promise<{ images: Images; problems: Diagnostic[] }> {
  const loader = new ImageLoader(async (source) =>
    'text' in source ? frameSetOf(await drawText(source.text)) : loadTexture(path, source.file),
  );
  return { problems: await loader.loadFor(imageUses(program).filter(isNeeded)), images: loader.images };
}

/** For a command to which a dot in place of a texture, or a point in place of a mask, is a wrong result. */
export async function requireImages(
  path: string,
  program: EffectProgram,
  isNeeded?: (use: ImageUse) => boolean,
): Promise<Images> {
  const { images, problems } = await loadImages(path, program, isNeeded);
  const faults = problems.filter(spoilsPicture);
  for (const note of problems) if (!faults.includes(note)) console.error(formatDiagnostic(path, note));
  if (faults.length === 0) return images;
  throw new InputError(
    faults.map((each) => formatDiagnostic(path, { ...each, severity: 'error' })).join('\n'),
  );
}
