import { open, stat } from 'node:fs/promises';
import { basename, parse } from 'node:path';
import { LIMITS } from '#shared/document/limits';
import { texturesOf } from '#shared/document/named-textures';
import type { Effect, Texture } from '#shared/document/schema';
import { textureAt } from '#shared/document/texture-file';
import { maskSamples } from '#shared/engine/masks';
import { type Converted, convertFile, isNamedAsEffect, NotAnEffectError } from '#shared/importers/convert';
import { SNIFF_BYTES, startsLikeData } from '#shared/foreign/text';
import { refuseUnplayable, withNotes, withProportions, withTextures } from '#shared/importers/finish-effect';
import type { ImportedEffect, ImportFailure } from '#shared/importers/host-api';
import type { Conversion, Remark } from '#shared/importers/importer';
import { InputError } from '#shared/input-error';
import { quote } from '#shared/messages';
import { namingFile, readLimitedFile } from '../files';
import { missingTexturePath, type TextureCopy } from '../texture-copies';
import { asksForGiven, gatherTexture, givenTitles, type Search } from './gather-texture';
import type { ImageFinder } from './image-finder';

/** An effect that is ready to be written. */
export interface Draft extends ImportedEffect {
  /** Its textures' paths hold only for those that are missing. */
  readonly effect: Effect;
  /** By the texture's name. */
  readonly copies: ReadonlyMap<string, TextureCopy>;
}

export function convertAt(path: string): Promise<Converted> {
  return namingFile(path, async () =>
    convertFile(basename(path), await readLimitedFile(path, LIMITS.importBytes)),
  );
}

/** So that a folder's sounds and videos are not read. */
async function couldBeEffect(path: string): Promise<boolean> {
  if (!(await stat(path)).isFile()) return false;
  const file = await open(path);
  try {
    const { buffer, bytesRead } = await file.read(Buffer.alloc(SNIFF_BYTES), 0, SNIFF_BYTES, 0);
    return isNamedAsEffect(path) || startsLikeData(buffer.subarray(0, bytesRead));
  } finally {
    await file.close();
  }
}

/** For one file among many: nothing if it is no effect. */
export async function convertIfEffect(path: string): Promise<Converted | undefined> {
  try {
    return (await namingFile(path, () => couldBeEffect(path))) ? await convertAt(path) : undefined;
  } catch (error) {
    if (error instanceof InputError && error.cause instanceof NotAnEffectError) return undefined;
    throw error;
  }
}

/** What to report of an InputError that starts with `path`. Any other error is thrown again. */
export function failureOf(error: unknown, path: string, source: string): ImportFailure {
  if (!(error instanceof InputError)) throw error;
  return { source, error: error.message.replace(`${path}: `, '') };
}

/** The names of frames that were never found would only stand in the way of relinking. */
function withoutFrameNames(effect: Effect, texture: string): Effect {
  const systems = effect.systems.map((system) => {
    if (system.sprite?.texture !== texture) return system;
    const { frames, ...sprite } = system.sprite;
    return { ...system, sprite };
  });
  return { ...effect, systems };
}

interface Textured extends Pick<Draft, 'effect' | 'copies'> {
  readonly warnings: readonly Remark[];
}

async function textured(
  { effect, images }: Conversion,
  place: Pick<Search, 'stem' | 'finder' | 'folder'>,
): Promise<Textured> {
  const { finder } = place;
  const textures: Record<string, Texture> = {};
  const copies = new Map<string, TextureCopy>();
  const warnings: Remark[] = [];
  const origins = Object.values(images);
  const hasStrays =
    finder.isForOneEffect && finder.given.length > 0 && !origins.some((each) => asksForGiven(each, finder));
  const search = { ...place, takesGiven: hasStrays && origins.length === 1 };
  let isAnyReplaced = false;
  for (const [name, { settings = {}, keepsProportions, ...origin }] of Object.entries(images)) {
    const users = effect.systems.filter((system) => texturesOf(system, effect).includes(name));
    const warn = (message: string): void =>
      void warnings.push({ ...(users.length === 1 && { system: users[0]?.id }), message });
    const isMask = users.some(({ sprite }) => sprite?.texture !== name);
    const { copy, title, warning, image, isReplaced } = await gatherTexture(origin, {
      ...search,
      name,
      isMask,
    });
    if (warning) warn(warning);
    if (isMask && image && !maskSamples(image, 'area'))
      warn(`The mask ${quote(name)} is blank, so all are born at one point. Wire a shape in its place.`);
    if (keepsProportions && image && image.height !== image.width)
      effect = withProportions(effect, name, image.height / image.width);
    if ((isReplaced || !copy) && !('image' in origin)) effect = withoutFrameNames(effect, name);
    isAnyReplaced ||= Boolean(isReplaced);
    const { frames, ...cut } = settings;
    if (copy) {
      copies.set(name, copy);
      textures[name] = { ...textureAt(copy.entry), ...settings };
    } else {
      const kept = 'image' in origin ? settings : cut;
      textures[name] = { file: missingTexturePath(`${title}.png`), ...kept, optional: true };
    }
  }
  if (hasStrays && !isAnyReplaced)
    warnings.push({ message: `No use is made of ${givenTitles(finder)}, as the file names no such image.` });
  return { effect: withTextures(effect, textures), copies, warnings };
}

/** Gives a conversion its textures and its notes. `folder` is that of its source, within the finder's tree. */
export async function draftOf(
  converted: Converted,
  source: string,
  finder: ImageFinder,
  folder = '',
): Promise<Draft> {
  const { format } = converted;
  const {
    effect: bare,
    copies,
    warnings,
  } = await textured(converted, { stem: parse(source).name, finder, folder });
  const all = [...warnings, ...converted.remarks];
  const remarks = [
    ...new Map(all.map((each) => [JSON.stringify([each.system, each.message]), each])).values(),
  ];
  const effect = withNotes(bare, remarks, format);
  refuseUnplayable(effect);
  return { source, format, remarks, effect, copies };
}
