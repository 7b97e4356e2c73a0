import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { FrameSet } from '#shared/atlas/frame-set';
import type { ExportedFile } from '#shared/atlas/project/host-api';
import type { Source } from '#shared/atlas/project/sources';
import { InputError } from '#shared/input-error';
import { readSource } from './atlas-project';
import { writeInside } from './write-inside';
import { refuseToReplace } from './file-identity';
import type { OpenDocument } from './open-document';
import { hasExtension } from './paths';
import { SourceWatcher, stampOf } from './source-watcher';

/** The host's side of an atlas in the window: it reads and watches the sources, and exports without replacing one. */
export class OpenAtlas {
  readonly document: OpenDocument;
  /** Where the user last chose to export. */
  exportFolder: string | undefined;
  readonly #pathsRead = new Set<string>();
  /** What was read for each source's file when it last could be. */
  readonly #partsOf = new Map<string, readonly string[]>();
  readonly #watcher: SourceWatcher;

  constructor(document: OpenDocument) {
    this.document = document;
    this.#watcher = new SourceWatcher(document.links.baseFolder);
    document.links.onMove = (file) => this.#watcher.touch(file);
  }

  /** From then on `changes` tells of it, even if it could not be read. */
  async load({ file, as }: Source): Promise<FrameSet> {
    const path = this.document.links.pathOf(file);
    const stamps = new Map([[path, await stampOf(path)]]);
    try {
      const { files, ...set } = await readSource(path, as);
      this.#partsOf.set(file, files);
      for (const part of files) this.#pathsRead.add(part);
      return set;
    } finally {
      for (const part of this.#partsOf.get(file) ?? [])
        if (part !== path) stamps.set(part, await stampOf(part));
      if (!this.document.locker.holds(path)) this.#watcher.watch(file, stamps);
    }
  }

  changes(): Promise<string[]> {
    return this.#watcher.changes();
  }

  close(): Promise<void> {
    return this.#watcher.close();
  }

  async export(files: readonly ExportedFile[]): Promise<void> {
    const folder = this.exportFolder;
    if (folder === undefined) throw new InputError('Choose where to export with the dialog first.');
    const replaced = files.map(({ path }) => resolve(folder, path)).filter(existsSync);
    await refuseToReplace([...this.#pathsRead], replaced);
    // The dialog asks about a data file only. Images without one are not an earlier export.
    if (replaced.length > 0 && replaced.every((path) => hasExtension(path, '.png'))) {
      throw new InputError(`${replaced[0]} already exists. Export under another name.`);
    }
    for (const { path, bytes } of files) await writeInside(folder, path, bytes);
  }
}
