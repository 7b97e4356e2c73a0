import { LIMITS } from '#shared/document/limits';
import { InputError } from '#shared/input-error';
import type { CarriedFile } from '#shared/library-api';

const MOST_BYTES = LIMITS.imageSidePx ** 2 * 4;

interface Found {
  readonly path: string;
  readonly file: File;
}

/** The dropped files, and those directly in dropped folders. Call it during the event: the items end with it. */
export async function readDroppedFiles({ items }: DataTransfer): Promise<CarriedFile[]> {
  const finding = [...items].map(async (item): Promise<Found[]> => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory) return filesIn(entry as FileSystemDirectoryEntry);
    return file ? [{ path: file.name, file }] : [];
  });
  const found = (await Promise.all(finding)).flat();
  if (found.length > LIMITS.frames || found.reduce((sum, { file }) => sum + file.size, 0) > MOST_BYTES) {
    throw new InputError(`Drop at most ${LIMITS.frames} files and ${MOST_BYTES / 2 ** 20} MiB at a time.`);
  }
  return Promise.all(
    found.map(async ({ path, file }) => ({ path, bytes: new Uint8Array(await file.arrayBuffer()) })),
  );
}

async function filesIn(folder: FileSystemDirectoryEntry): Promise<Found[]> {
  const reader = folder.createReader();
  const found: Found[] = [];
  for (;;) {
    // It gives a hundred at a time.
    const entries = await new Promise<FileSystemEntry[]>((give, fail) => reader.readEntries(give, fail));
    if (entries.length === 0) return found;
    for (const entry of entries.filter(({ isFile, name }) => isFile && !name.startsWith('.'))) {
      const file = await new Promise<File>((give, fail) => (entry as FileSystemFileEntry).file(give, fail));
      found.push({ path: `${folder.name}/${entry.name}`, file });
    }
  }
}
