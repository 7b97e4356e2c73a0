import { basename, win32 } from 'node:path';
import { isAtlasName } from '#shared/atlas/formats/extensions';
import { readPhaserAnimations } from '#shared/atlas/formats/phaser';
import { readListing } from '#shared/atlas/formats/read-listing';
import { decodeUtf8File } from '#shared/document/utf8-file';
import { diskKey } from '#shared/file-names';
import { InputError, refusalOf } from '#shared/input-error';
import type { CarriedFile } from '#shared/library-api';
import { quote } from '#shared/messages';
import { hasExtension, portableRelative } from './paths';

const leadsOutside = (named: string): boolean =>
  win32.isAbsolute(named) || named.split(/[\\/]/).includes('..');

/**
 * The files of an atlas in `folder`, by paths that stay inside it. Most atlases are left byte for byte. One that
 * names a page elsewhere has all of its files put side by side, and those names shortened.
 */
export function portableAtlasFiles(folder: string, read: ReadonlyMap<string, Buffer>): CarriedFile[] {
  const files = [...read]
    .filter(([path, bytes]) => !isStray(path, bytes))
    .map(([path, bytes]) => ({ path, bytes, names: namesIn(path, bytes) }));
  if (!files.some(({ names }) => names.some(leadsOutside))) {
    return files.map(({ path, bytes }) => ({ path: portableRelative(folder, path), bytes }));
  }
  const taken = new Set<string>();
  return files.map(({ path, bytes, names }) => {
    const name = basename(path);
    if (taken.has(diskKey(name))) throw new InputError(`two of its pages are called ${quote(name)}`);
    taken.add(diskKey(name));
    return {
      path: name,
      bytes: names.length > 0 ? Buffer.from(names.reduce(shorten, bytes.toString())) : bytes,
    };
  });
}

/** Phaser's animations are found by their name alone, so what has that name may be a link to any file. */
function isStray(path: string, bytes: Buffer): boolean {
  const readers = [() => readListing(bytes), () => readPhaserAnimations(decodeUtf8File(bytes))];
  return hasExtension(path, '.json') && readers.every((read) => refusalOf(read) !== undefined);
}

/** The files that a data file refers to, the longest name first, as it may end in another. */
function namesIn(path: string, bytes: Buffer): string[] {
  if (!isAtlasName(path)) return [];
  try {
    const { pages, related = [] } = readListing(bytes);
    return [...pages.flatMap(({ image }) => image ?? []), ...related].sort((a, b) => b.length - a.length);
  } catch (error) {
    // Phaser's animations are in a file that is no atlas.
    if (error instanceof InputError) return [];
    throw error;
  }
}

/** A name as plain text, in JSON with and without escaped slashes, and in XML. */
function spellingsOf(name: string): string[] {
  const json = JSON.stringify(name).slice(1, -1);
  return [name, json, json.replaceAll('/', '\\/'), name.replaceAll('&', '&amp;')];
}

function shorten(text: string, name: string): string {
  const short = spellingsOf(win32.basename(name));
  return spellingsOf(name).reduce((each, long, at) => each.replaceAll(long, () => short[at] ?? long), text);
}
