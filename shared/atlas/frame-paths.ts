import { diskKey, WINDOWS_DEVICE } from '../file-names';
import { distinctNames } from './distinct-names';

/** Disks allow 255 bytes, and a number, the extension and a temporary file's suffix come on top. */
const LONGEST_PART_BYTES = 200;

const byteLength = (text: string): number => new TextEncoder().encode(text).length;

function cutShort(part: string): string {
  const characters = [...part].slice(0, LONGEST_PART_BYTES);
  while (byteLength(characters.join('')) > LONGEST_PART_BYTES) characters.pop();
  return characters.join('');
}

function safePart(part: string, isWindows: boolean): string {
  const safe = cutShort(part.replace(/[\p{Cc}\p{Cs}]/gu, '_')).replace(/^\.\.$/, '__');
  if (!isWindows) return safe;
  return safe.replace(/[<>:"|?*]|[. ]$/g, '_').replace(WINDOWS_DEVICE, '_$&');
}

const withoutPng = (name: string): string => name.replace(/\.png$/i, '');

function safeStem(name: string, isWindows: boolean): string {
  const parts = withoutPng(name)
    .split(/[\\/]/)
    .filter((part) => part !== '' && part !== '.')
    .map((part) => safePart(part, isWindows));
  // A folder called "a.png" would stand in the way of the frame "a".
  return parts.join('/').replace(/(?<=\.png)\//gi, '_/') || '_';
}

/** Whether `path` is what anyone would expect for the frame `name`. */
export const isPathOfName = (path: string, name: string): boolean => withoutPng(path) === withoutPng(name);

/**
 * A relative path to a PNG file for each frame. None leads upward, and no two are the same file on a disk that
 * ignores case or how accents are composed.
 */
export function framePaths(names: readonly string[], isWindows: boolean): string[] {
  const stems = distinctNames(
    names.map((name) => safeStem(name, isWindows)),
    {
      keyOf: diskKey,
      goesFirst: (stem, index) => stem === withoutPng(names[index] ?? ''),
    },
  );
  return stems.map((stem, index) => stem + (/\.png$/i.exec(names[index] ?? '')?.[0] ?? '.png'));
}
