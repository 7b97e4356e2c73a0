import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { WINDOWS_DEVICE } from '#shared/file-names';
import type { DialogApi, PathRequest } from '#shared/host-api';
import { InputError } from '#shared/input-error';
import { EXAMPLES_FOLDER } from './examples';
import { hasExtension, isInside, nearestExisting } from './paths';

export type PickRequest = Omit<PathRequest, 'folder'>;

/** The ways in which the user gives the window the right to a path. A dialog starts where the last one ended. */
export interface Picking {
  pick(request: PickRequest, folder?: string): Promise<string | undefined>;
  pickAll(request: PickRequest, folder?: string): Promise<string[]>;
  lastFolder(): string;
  /** Refuses a path that the user has not dropped on the window. */
  dropped(path: string): string;
}

export function createPicking(
  dialogs: DialogApi,
  firstFolder: string,
  droppedPaths?: ReadonlySet<string>,
): Picking {
  let lastFolder = firstFolder;

  async function pickAll(request: PickRequest, folder = lastFolder): Promise<string[]> {
    const answer = await dialogs.pickPath({ ...request, folder: nearestExisting(folder) });
    const paths = [answer ?? []].flat().map((path) => resolve(path));
    if (paths[0] !== undefined) lastFolder = dirname(paths[0]);
    return paths;
  }

  return {
    pickAll,
    pick: async (...args) => (await pickAll(...args))[0],
    lastFolder: () => lastFolder,
    dropped(path) {
      if (!droppedPaths?.has(path)) throw new InputError(`${path}: drop this on the window first`);
      return resolve(path);
    },
  };
}

/** Without the characters and the names that some file system refuses. */
export const safeFileName = (name: string): string =>
  name
    .replace(/[\p{Cc}<>:"/\\|?*]+/gu, ' ')
    .replace(/^[\s.]+|[\s.]+$/g, '')
    .replace(WINDOWS_DEVICE, '$&_') || 'Untitled';

export function checkedSavePath(picked: string, extension: string): string {
  const path = hasExtension(picked, extension) ? picked : picked + extension;
  if (!existsSync(path)) return path;
  if (isInside(EXAMPLES_FOLDER, path)) {
    throw new InputError(`${path}: this is one of the examples. Save your copy under another name.`);
  }
  // The dialog asked about replacing the name that was typed, which is not this one.
  if (path !== picked)
    throw new InputError(`${path} already exists. Pick it by its full name to replace it.`);
  return path;
}
