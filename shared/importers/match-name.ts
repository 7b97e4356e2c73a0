import { diskKey, nameOf, stemOfPath } from '../file-names';
import { percentDecoded } from './picture-at';

const partsOf = (path: string): string[] => path.split(/[\\/]/).filter((part) => part !== '' && part !== '.');

/** The path in a URL. Any other name stays as it is. */
function pathIn(named: string): string {
  const path = named.trim().replace(/^[a-z][a-z\d+.-]+:\/\/[^/]*/i, '');
  return percentDecoded(path.replace(/[?#](?<=\.\w+.).*/s, ''));
}

function sharedStart(one: readonly string[], other: readonly string[]): number {
  const at = one.findIndex((part, index) => part !== other[index]);
  return at < 0 ? one.length : at;
}

/** The folders to go up and down from `folder` to the file at `path`. */
export function stepsBetween(folder: string, path: string): number {
  const [from, to] = [partsOf(folder), partsOf(path).slice(0, -1)];
  return from.length + to.length - 2 * sharedStart(from, to);
}

function resolved(folder: string, named: string): string[] {
  return partsOf(named).reduce(
    (parts, part) => (part === '..' ? parts.slice(0, -1) : [...parts, part]),
    partsOf(folder),
  );
}

/** A name such as "puff.2" has no extension. */
const withoutImageExtension = (name: string): string =>
  name.replace(/\.(png|jpe?g|webp|svg|tiff?|gif|bmp|tga|psd|pvr|avif)$/i, '');

/** Two names with the same key may mean the same image. */
const nameKey = (path: string): string => diskKey(withoutImageExtension(nameOf(path)));

/** What to call an image that is known as `named`. */
export const titleOf = (named: string): string => withoutImageExtension(nameOf(pathIn(named)));

/**
 * Those of `paths` that a file in `folder` may mean by `named`, the likeliest first. Tools write the paths of the
 * machine or the site that they ran on, so only the end of a name has to fit.
 */
export function matchesOf(named: string, paths: readonly string[], folder = ''): string[] {
  const spellings = [...new Set([named, pathIn(named)])];
  const ranked = spellings.flatMap((spelling) => {
    const key = nameKey(spelling);
    const wanted = partsOf(diskKey(spelling)).reverse();
    const exact = diskKey(resolved(folder, spelling).join('/'));
    return paths
      .filter((path) => nameKey(path) === key)
      .map((path) => {
        const parts = partsOf(diskKey(path)).reverse();
        const merits = [
          diskKey(path) === exact,
          parts[0] === wanted[0],
          sharedStart(parts.slice(1), wanted.slice(1)),
          -stepsBetween(folder, path),
          stemOfPath(path) === stemOfPath(spelling),
        ];
        return { path, merits: merits.map(Number) };
      });
  });
  ranked.sort((a, b) => b.merits.map((merit, at) => merit - (a.merits[at] ?? 0)).find(Boolean) ?? 0);
  return [...new Set(ranked.map(({ path }) => path))];
}
