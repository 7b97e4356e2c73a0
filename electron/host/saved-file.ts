import { existsSync, statSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { basename, dirname, extname, join } from 'node:path';
import type { DocumentFile, FileState } from '#shared/document/opened-file';
import { InputError } from '#shared/input-error';
import { readTextFile, writeFileAtomically } from './files';
import { takingTurns } from './in-turn';
import { FileWatcher } from './file-watcher';

export const describeFile = (path: string): DocumentFile => ({ path, name: basename(path) });

/** The file that a document in the window is saved to. */
export class SavedFile {
  /** Where Save writes. None until the document has a file of its own. */
  path: string | undefined;
  /** What `path` held when it was last read or written here. */
  textOnDisk: string | undefined;
  #textLastSeen: string | undefined;
  /** What the file is known by under another name. */
  #inode: bigint | undefined;
  #watchedPath: string | undefined;
  readonly #watcher: FileWatcher;
  /** Or a save under way would be taken for another program's. */
  readonly #inTurn = takingTurns();
  #isWanted = false;

  constructor(baseFolder: string, path?: string, textOnDisk?: string) {
    this.path = path;
    this.textOnDisk = this.#textLastSeen = textOnDisk;
    this.#inode = inodeOf(path);
    this.#watcher = new FileWatcher(baseFolder);
  }

  /** Refuses to replace what another program has written since. */
  save(path: string, makeText: () => Promise<string>): Promise<void> {
    return this.saveAs(path, async () => {
      if (existsSync(path) && (await readTextFile(path)) !== this.textOnDisk) {
        throw new InputError(
          `${path}: another program has changed this file. Use Save as, to keep both or to replace it.`,
        );
      }
      return makeText();
    });
  }

  /** Replaces whatever is at `path`: the dialog has asked. */
  saveAs(path: string, makeText: () => Promise<string>): Promise<void> {
    return this.#inTurn(async () => {
      const text = await makeText();
      await writeFileAtomically(path, text);
      this.textOnDisk = this.#textLastSeen = text;
      await this.#settleAt(path);
    });
  }

  /** Follows a rename within the folder. */
  inspect(): Promise<FileState> {
    return this.#inTurn(async (): Promise<FileState> => {
      if (this.path === undefined) return { is: 'same' };
      const path = existsSync(this.path) ? this.path : await this.#findRenamed(this.path);
      if (path === undefined) return { is: 'gone' };
      await this.#settleAt(path);
      try {
        const text = (this.#textLastSeen = await readTextFile(path));
        return text === this.textOnDisk ? { is: 'same', file: describeFile(path) } : { is: 'changed', text };
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        return { is: 'unreadable', problem: error.message };
      }
    });
  }

  /** Takes what `inspect` last read as known. */
  accept(): void {
    this.textOnDisk = this.#textLastSeen;
  }

  /** Waits until something has touched the file. Gives false once it is closed. */
  async activity(): Promise<boolean> {
    this.#isWanted = true;
    await this.#watch();
    return (await this.#watcher.changes()).length > 0;
  }

  close(): Promise<void> {
    return this.#watcher.close();
  }

  #settleAt(path: string): Promise<void> {
    this.path = path;
    this.#inode = inodeOf(path);
    return this.#watch();
  }

  async #watch(): Promise<void> {
    if (!this.#isWanted || this.path === undefined || this.path === this.#watchedPath) return;
    this.#watchedPath = this.path;
    // As if read long ago, so that it is looked at once the watch is in place.
    await this.#watcher.watch('file', [this.path], 0);
  }

  async #findRenamed(path: string): Promise<string | undefined> {
    if (this.#inode === undefined) return undefined;
    const names = await readdir(dirname(path)).catch(() => []);
    const renamed = names
      .filter((name) => extname(name) === extname(path))
      .map((name) => join(dirname(path), name))
      .find((other) => inodeOf(other) === this.#inode);
    // A new file may be given the number of one that was deleted.
    const text = renamed && (await readTextFile(renamed).catch(() => undefined));
    return text === this.textOnDisk ? renamed : undefined;
  }
}

function inodeOf(path: string | undefined): bigint | undefined {
  return path !== undefined && existsSync(path) ? statSync(path, { bigint: true }).ino : undefined;
}
