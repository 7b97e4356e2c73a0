import type { AtlasFiles } from '../atlas/atlas-files';
import { nameOf } from '../file-names';
import { InputError } from '../input-error';
import { getOrInsert } from '../lookup';
import type { ImageReader } from './image-reader';

/** Where a file at `base` means by the path `named`. It is never on another server: a file cannot send a game there. */
export function urlOfPath(base: string, named: string): string {
  const parts = named.split(/[\\/]/);
  if (parts[0] === '' && parts[1] === '')
    throw new InputError(`${named}: a file may not name a network path`);
  return new URL(parts.map(encodeURIComponent).join('/'), base).href;
}

async function download(url: string): Promise<Uint8Array<ArrayBuffer>> {
  try {
    const response = await fetch(url);
    if (response.ok) return new Uint8Array(await response.arrayBuffer());
    throw new InputError(`the server answers with status ${response.status}`);
  } catch (cause) {
    throw cause instanceof InputError ? cause : new InputError('it cannot be fetched', { cause });
  }
}

/** Files by URL. Each is fetched once, though it is looked for and then read. */
export function serverFiles(reader: ImageReader): AtlasFiles {
  const downloads = new Map<string, ReturnType<typeof download>>();
  const readData = (url: string): ReturnType<typeof download> =>
    getOrInsert(downloads, url, () => download(url));
  const files: AtlasFiles = {
    absolute: (url) => url,
    nameOf: (url) => decodeURIComponent(nameOf(new URL(url).pathname)),
    resolve: urlOfPath,
    async find(file, named) {
      try {
        const url = urlOfPath(file, named);
        await readData(url);
        return url;
      } catch {
        return undefined;
      }
    },
    async findBeside(file, names) {
      for (const name of names) {
        const found = await files.find(file, name);
        if (found) return found;
      }
      return undefined;
    },
    readData,
    readImage: (url) => files.naming(url, async () => reader.decode(await readData(url), files.nameOf(url))),
    naming: (url, action) =>
      action().catch((cause: unknown) => {
        throw cause instanceof InputError ? new InputError(`${url}: ${cause.message}`, { cause }) : cause;
      }),
  };
  return files;
}
