import { constants, existsSync } from 'node:fs';
import { access, mkdir, readFile, rename, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { LIMITS } from '#shared/document/limits';
import { decodeUtf8File } from '#shared/document/utf8-file';
import { InputError } from '#shared/input-error';
import { onceReleased } from './once-released';

const MEBIBYTE = 1024 * 1024;

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  EISDIR: 'this is a folder, not a file',
  ENOTDIR: 'part of this path is a file, not a folder',
  EEXIST: 'part of this path is a file, not a folder',
  EACCES: 'you do not have permission',
  EPERM: 'you do not have permission',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'your share of the disk is full',
  EFBIG: 'the file would be larger than the system allows',
  EBUSY: 'another program is using it',
  ENAMETOOLONG: 'the name is too long',
  ELOOP: 'its links go round in a circle',
  ERR_INVALID_ARG_VALUE: 'this is not a valid file name',
};

/** What JSON makes of the single backslashes in `art\new\ring.png`. */
const JSON_ESCAPE = /[\b\f\n\r\t]/;
const BACKSLASH_ADVICE = '; in JSON, write each backslash of a path twice';

/** Runs `action`, and turns a refusal by the file system or a reader into an InputError that starts with `path`. */
export async function namingFile<T>(path: string, action: () => Promise<T>): Promise<T> {
  try {
    return await action();
  } catch (error) {
    if (!(error instanceof InputError) && !isSystemError(error)) throw error;
    const cause = isSystemError(error) ? CAUSES[error.code] : undefined;
    const advice = cause === CAUSES.ENOENT && JSON_ESCAPE.test(path) ? BACKSLASH_ADVICE : '';
    throw new InputError(`${path}: ${cause ?? error.message}${advice}`, { cause: error });
  }
}

const isSystemError = (error: unknown): error is Error & { code: string } =>
  error instanceof Error && 'code' in error && typeof error.code === 'string';

/** Refuses, without reading it, a file past `maxBytes`, and a pipe or device, which may never end. */
export async function readLimitedFile(path: string, maxBytes: number): Promise<Buffer> {
  const stats = await stat(path);
  if (stats.isDirectory()) throw new InputError(CAUSES.EISDIR);
  if (!stats.isFile()) throw new InputError('this is not an ordinary file');
  if (stats.size > maxBytes) {
    throw new InputError(`the file is larger than the limit of ${Math.floor(maxBytes / MEBIBYTE)} MiB`);
  }
  return readFile(path);
}

export function readTextFile(path: string): Promise<string> {
  return namingFile(path, async () => decodeUtf8File(await readLimitedFile(path, LIMITS.fileBytes)));
}

/** Renaming over a read-only file would succeed, but version control marks the files not to touch that way. */
export async function checkReplaceable(path: string): Promise<void> {
  if (!existsSync(path)) return;
  if ((await stat(path)).isDirectory()) throw new InputError(CAUSES.EISDIR);
  await access(path, constants.W_OK);
}

async function makeWayFor(path: string): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  await checkReplaceable(path);
}

export async function replaceFile(source: string, path: string): Promise<void> {
  await makeWayFor(path);
  await onceReleased(() => rename(source, path));
}

/** Whatever goes wrong, the file holds either all of its old content or all of the new. */
export function writeFileAtomically(path: string, data: string | Uint8Array): Promise<void> {
  return namingFile(path, async () => {
    await makeWayFor(path);
    await onceReleased(() => writeFileAtomic(path, typeof data === 'string' ? data : Buffer.from(data)));
  });
}
