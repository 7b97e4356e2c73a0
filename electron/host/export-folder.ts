import { createHash } from 'node:crypto';
import { createReadStream, existsSync, type Stats } from 'node:fs';
import { lstat, mkdir, open, readdir, readFile, rmdir, unlink } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { InputError } from '#shared/input-error';
import type { ExportFolder } from '#shared/pack/export-folder';
import { namingFile, readLimitedFile, replaceFile } from './files';
import { isInside } from './paths';
import { pathInside } from './write-inside';

/** Larger files are read in pieces. */
const WHOLE_FILE_BYTES = 2 ** 20;
const LARGEST_FILE_BYTES = 2 ** 30;
const DIGESTS_UNDER_WAY = 16;

function unlessAbsent(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT' && error.code !== 'ENOTDIR') throw error;
  return undefined;
}

const statOf = (path: string): Promise<Stats | undefined> => lstat(path).catch(unlessAbsent);

async function digestOfFile(path: string): Promise<string> {
  const stats = await statOf(path);
  if (!stats?.isFile()) return '';
  const hash = createHash('sha256');
  if (stats.size <= WHOLE_FILE_BYTES) hash.update(await readFile(path));
  else
    for await (const piece of createReadStream(path, { highWaterMark: WHOLE_FILE_BYTES }))
      hash.update(piece as Buffer);
  return hash.digest('hex');
}

async function readPart(path: string, at: number, length: number): Promise<Uint8Array> {
  const file = await open(path);
  try {
    const bytes = new Uint8Array(length);
    return bytes.subarray(0, (await file.read(bytes, 0, length, at)).bytesRead);
  } finally {
    await file.close();
  }
}

async function writeAt(path: string, bytes: Uint8Array, at: number): Promise<void> {
  if (at === 0) await mkdir(dirname(path), { recursive: true });
  const file = await open(path, at === 0 ? 'w' : 'r+');
  try {
    // A write that fills the disk is cut short without an error, which the next one then gives.
    for (let done = 0; done < bytes.length;) {
      done += (await file.write(bytes, done, bytes.length - done, at + done)).bytesWritten;
    }
  } finally {
    await file.close();
  }
}

/** Reads and writes below `folder` and nowhere else. */
export function exportFolderAt(folder: string): ExportFolder {
  const root = resolve(folder);

  async function at<T>(relativePath: string, action: (path: string) => Promise<T>): Promise<T> {
    const path = await pathInside(root, relativePath);
    return namingFile(path, () => action(path));
  }

  /** Thousands are taken for an unchanged pack. A digest gives nothing away, so links are not looked into. */
  function digestAt(relativePath: string): Promise<string> {
    const path = resolve(root, relativePath);
    return namingFile(path, () => {
      if (!isInside(root, path)) throw new InputError(`this is outside the folder ${root}`);
      return digestOfFile(path);
    });
  }

  async function remove(path: string): Promise<void> {
    const isFolder = (await statOf(path))?.isDirectory();
    if (isFolder === false) await unlink(path);
    for (let empty = isFolder ? path : dirname(path); empty !== root; empty = dirname(empty)) {
      // It fails on the first folder that holds something.
      if (
        await rmdir(empty).then(
          () => false,
          () => existsSync(empty),
        )
      )
        return;
    }
  }

  return {
    write: (path, bytes, offset) => at(path, (file) => writeAt(file, bytes, offset)),
    move: async (from, to) => {
      const source = await pathInside(root, from);
      await at(to, (file) => replaceFile(source, file));
    },
    read: (path, part) =>
      at(path, async (file) => {
        const stats = await statOf(file);
        if (!stats) return undefined;
        // Opening a pipe would wait for ever, and reading it whole refuses it.
        return part && stats.isFile()
          ? readPart(file, part.at, part.length)
          : readLimitedFile(file, LARGEST_FILE_BYTES);
      }),
    async digests(paths) {
      const digests: string[] = [];
      for (let first = 0; first < paths.length; first += DIGESTS_UNDER_WAY) {
        digests.push(...(await Promise.all(paths.slice(first, first + DIGESTS_UNDER_WAY).map(digestAt))));
      }
      return digests;
    },
    list: (path) => at(path, async (inner) => ((await readdir(inner).catch(unlessAbsent)) ?? []).sort()),
    remove: (path) => at(path, remove),
  };
}
