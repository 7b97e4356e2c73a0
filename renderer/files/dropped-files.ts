import { LIMITS } from '#shared/document/limits';
import { InputError } from '#shared/input-error';
import type { CarriedFile } from '#shared/library-api';

const MOST_BYTES = LIMITS.imageSidePx ** 2 * 4;

export type DroppedItem = File | FileSystemDirectoryEntry;

export interface DroppedFile {
  readonly path: string;
  readonly file: File;
}

/** Call it during the event: the items end with it. */
export function droppedItems({ items }: DataTransfer): DroppedItem[] {
  return [...items].flatMap((item): DroppedItem[] => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory) return [entry as FileSystemDirectoryEntry];
    return file ? [file] : [];
  });
}

/** The dropped files, and those in dropped folders down to `depth` levels. It stops once there are too many. */
export async function listDropped(items: readonly DroppedItem[], depth = 1): Promise<DroppedFile[]> {
  const found = items.filter((item) => item instanceof File).map((file) => ({ path: file.name, file }));
  const folders = items.flatMap((item) => (item instanceof File ? [] : { folder: item, path: item.name }));
  for (const { folder, path: above } of folders) {
    for (const entry of await entriesIn(folder)) {
      const path = `${above}/${entry.name}`;
      if (found.length > LIMITS.frames) return found;
      if (entry.isFile) found.push({ path, file: await fileOf(entry as FileSystemFileEntry) });
      else if (above.split('/').length < depth)
        folders.push({ folder: entry as FileSystemDirectoryEntry, path });
    }
  }
  return found;
}

export async function readDropped(found: readonly DroppedFile[]): Promise<CarriedFile[]> {
  if (found.length > LIMITS.frames || found.reduce((sum, { file }) => sum + file.size, 0) > MOST_BYTES) {
    throw new InputError(`Drop at most ${LIMITS.frames} files and ${MOST_BYTES / 2 ** 20} MiB at a time.`);
  }
  return Promise.all(
    found.map(async ({ path, file }) => ({ path, bytes: new Uint8Array(await file.arrayBuffer()) })),
  );
}

/** The dropped files, and those directly in dropped folders. */
export const readDroppedFiles = async (items: readonly DroppedItem[]): Promise<CarriedFile[]> =>
  readDropped(await listDropped(items));

const fileOf = (entry: FileSystemFileEntry): Promise<File> =>
  new Promise((give, fail) => entry.file(give, fail));

async function entriesIn(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const found: FileSystemEntry[] = [];
  for (;;) {
    // It gives a hundred at a time.
    const entries = await new Promise<FileSystemEntry[]>((give, fail) => reader.readEntries(give, fail));
    if (entries.length === 0) return found.filter(({ name }) => !name.startsWith('.'));
    found.push(...entries);
  }
}
