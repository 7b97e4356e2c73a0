import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { basename, dirname, join, posix, resolve } from 'node:path';
import { distinctNames } from '#shared/atlas/distinct-names';
import { clipName } from '#shared/bake/clip';
import { withTextureFile } from '#shared/document/texture-file';
import { LIMITS } from '#shared/document/limits';
import { writeDocument, writeEffect } from '#shared/document/write';
import { diskKey, stemOfPath } from '#shared/file-names';
import { EFFECT_EXTENSION } from '#shared/host-api';
import { withTextures } from '#shared/importers/finish-effect';
import type { ImportFailure } from '#shared/importers/host-api';
import { InputError } from '#shared/input-error';
import { figure } from '#shared/messages';
import { newPack, type Pack, PACK_LIMITS } from '#shared/pack/pack';
import { checkReplaceable, namingFile, writeFileAtomically } from '../files';
import { refuseNewerAt } from '../newer-file';
import { portableRelative } from '../paths';
import { type TextureCopy, writeTextureCopy } from '../texture-copies';
import { pathInside } from '../write-inside';
import { type GivenImage, ImageFinder } from './image-finder';
import { convertIfEffect, type Draft, draftOf, failureOf } from './read-foreign';
import { listSourceTree } from './source-tree';

export interface FolderImport {
  /** That of the folder. */
  readonly name: string;
  /** Each `source` is relative to the folder. */
  readonly drafts: readonly Draft[];
  readonly failures: readonly ImportFailure[];
}

/** Converts every effect in `root` and below it, and writes nothing. */
export async function readFolder(root: string, given: readonly GivenImage[]): Promise<FolderImport> {
  const tree = await listSourceTree(root);
  if (!tree.isWhole) {
    const cause = `it holds more than ${figure(LIMITS.importEntries)} files and folders`;
    throw new InputError(`${root}: ${cause}; import a folder within it`);
  }
  const finder = new ImageFinder(async () => tree, given);
  const drafts: Draft[] = [];
  const failures: ImportFailure[] = [];
  for (const source of tree.paths.toSorted()) {
    const path = join(root, source);
    try {
      const converted = await convertIfEffect(path);
      if (converted) drafts.push(await draftOf(converted, source, finder, posix.dirname(source)));
    } catch (error) {
      failures.push(failureOf(error, path, source));
    }
    if (drafts.length > PACK_LIMITS.effects) {
      const cause = `it holds more than the ${figure(PACK_LIMITS.effects)} effects that a pack may have`;
      throw new InputError(`${root}: ${cause}; import a folder within it`);
    }
  }
  return { name: clipName(basename(resolve(root))), drafts, failures };
}

/** Where an import is to go. Its paths are absolute. */
export interface ImportPlan {
  /** It holds all the rest, and the folder of textures. */
  readonly folder: string;
  readonly effects: readonly { readonly path: string; readonly draft: Draft }[];
  readonly pack?: { readonly path: string; readonly pack: Pack };
}

export function planEffect(draft: Draft, path: string): ImportPlan {
  return { folder: dirname(resolve(path)), effects: [{ path: resolve(path), draft }] };
}

const ignoringCase = { keyOf: diskKey };

/** The effects lie beside the pack as they lay in their folder. */
export async function planPack({ name, drafts }: FolderImport, packPath: string): Promise<ImportPlan> {
  const folder = dirname(resolve(packPath));
  const stems = distinctNames(
    drafts.map(({ source }) => posix.join(posix.dirname(source), stemOfPath(source))),
    ignoringCase,
  );
  // Room for the number that tells two of one name apart, within what a clip's name may have.
  const clipNames = distinctNames(
    stems.map((stem) => clipName(clipName(posix.basename(stem)).slice(0, 50))),
    ignoringCase,
  );
  const entries = stems.map((stem, at) => ({
    file: stem + EFFECT_EXTENSION,
    ...(clipNames[at] !== posix.basename(stem) && { name: clipNames[at] }),
  }));
  const effects = await Promise.all(
    drafts.map(async (draft, at) => ({ draft, path: await pathInside(folder, entries[at]?.file ?? '') })),
  );
  const { sparkpack } = newPack();
  return { folder, effects, pack: { path: resolve(packPath), pack: { sparkpack, name, effects: entries } } };
}

export const documentsOf = ({ effects, pack }: ImportPlan): string[] =>
  [...effects, ...(pack ? [pack] : [])].map(({ path }) => path);

/** What writing it would replace. A texture never replaces a file: it takes another name. */
export const filesInTheWay = (plan: ImportPlan): string[] => documentsOf(plan).filter(existsSync);

function digestOf({ files }: TextureCopy): string {
  const hash = createHash('sha256');
  for (const { bytes } of files) hash.update(`${bytes.length}:`).update(bytes);
  return hash.digest('hex');
}

/** Puts textures in a folder, each distinct one once whatever it is called. */
export class TextureShelf {
  readonly #places = new Map<string, string>();

  constructor(readonly folder: string) {}

  get paths(): string[] {
    return [...new Set(this.#places.values())];
  }

  /** Writes a draft's textures, and gives its text for a file in `effectFolder`. */
  async textOf({ effect, copies }: Draft, effectFolder = this.folder): Promise<string> {
    const textures = { ...effect.textures };
    for (const [name, texture] of Object.entries(textures)) {
      const copy = copies.get(name);
      if (copy)
        textures[name] = withTextureFile(texture, portableRelative(effectFolder, await this.#put(copy)));
    }
    return writeEffect(withTextures(effect, textures));
  }

  async #put(copy: TextureCopy): Promise<string> {
    const digest = digestOf(copy);
    const place = this.#places.get(digest) ?? (await writeTextureCopy(this.folder, copy));
    this.#places.set(digest, place);
    return place;
  }
}

/** Replaces `filesInTheWay`, so ask first. Gives the paths of the textures. */
export async function writePlan(plan: ImportPlan): Promise<string[]> {
  const { folder, effects, pack } = plan;
  for (const path of documentsOf(plan)) {
    await pathInside(folder, path);
    await refuseNewerAt(path);
    await namingFile(path, () => checkReplaceable(path));
  }
  const shelf = new TextureShelf(folder);
  for (const { path, draft } of effects)
    await writeFileAtomically(path, await shelf.textOf(draft, dirname(path)));
  if (pack) await writeFileAtomically(pack.path, writeDocument(pack.pack));
  return shelf.paths;
}
