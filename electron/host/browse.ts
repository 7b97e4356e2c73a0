import { readdir, stat } from 'node:fs/promises';
import { homedir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import type { BrowseApi, DialogApi, FolderListing, PathEntry, PathRequest } from '#shared/host-api';
import { InputError } from '#shared/input-error';
import { namingFile } from './files';
import { hasExtension } from './paths';

const HOME_SUBFOLDERS = ['Desktop', 'Documents', 'Downloads', 'Pictures'];
const byName = new Intl.Collator(undefined, { numeric: true });

/** A browser has no native dialog that yields a path, so the window draws one from these listings. */
export function createBrowsing(
  window: DialogApi,
  workingFolder: string,
): { dialogs: DialogApi; browse: BrowseApi } {
  let openRequest: PathRequest | undefined;

  function requireDialog(): PathRequest {
    if (!openRequest) throw new InputError('Folders are listed only while a file dialog is open.');
    return openRequest;
  }

  return {
    dialogs: {
      async pickPath(request) {
        if (openRequest) return undefined;
        openRequest = request;
        try {
          return await window.pickPath(request);
        } finally {
          openRequest = undefined;
        }
      },
    },
    browse: {
      listFolder: async (path) => listFolder(resolve(path), requireDialog().extensions ?? [], workingFolder),
      async locate(folder, typed) {
        requireDialog();
        const path = typed.replace(/^~(?=$|[\\/])/, homedir);
        return describe(resolve(folder, path));
      },
    },
  };
}

async function listFolder(
  path: string,
  extensions: readonly string[],
  workingFolder: string,
): Promise<FolderListing> {
  const names = await namingFile(path, () => readdir(path));
  const visible = names.filter((name) => !name.startsWith('.')).sort(byName.compare);
  const entries = await Promise.all(visible.map((name) => describe(join(path, name))));
  const isWanted = (entry: PathEntry): boolean =>
    entry.kind === 'file' && extensions.some((extension) => hasExtension(entry.name, extension));
  return {
    path,
    trail: trailTo(path),
    entries: [...entries.filter(isFolder), ...entries.filter(isWanted)],
    places: await listPlaces(workingFolder),
  };
}

async function listPlaces(workingFolder: string): Promise<PathEntry[]> {
  const home = homedir();
  const paths = new Set([resolve(workingFolder), home, ...HOME_SUBFOLDERS.map((name) => join(home, name))]);
  const places = await Promise.all([...paths].map(describe));
  return places.filter(isFolder).map((place) => (place.path === home ? { ...place, name: 'Home' } : place));
}

function trailTo(path: string): PathEntry[] {
  const parent = dirname(path);
  return [...(parent === path ? [] : trailTo(parent)), { name: nameOf(path), path, kind: 'folder' }];
}

async function describe(path: string): Promise<PathEntry> {
  const kind = await stat(path).then(
    (stats): PathEntry['kind'] => (stats.isDirectory() ? 'folder' : 'file'),
    (): PathEntry['kind'] => 'missing',
  );
  return { name: nameOf(path), path, kind };
}

const isFolder = (entry: PathEntry): boolean => entry.kind === 'folder';
const nameOf = (path: string): string => basename(path) || path;
