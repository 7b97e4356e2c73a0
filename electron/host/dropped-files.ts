import { existsSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, sep } from 'node:path';
import { onExit } from 'signal-exit';
import { InputError } from '#shared/input-error';
import type { CarriedFile } from '#shared/library-api';
import { writeInside } from './write-inside';
import { loadFrameSet } from './frame-sets';
import { isInside } from './paths';

/** A drop gives bytes and no path, so they wait in a temporary folder until the effect is saved. */
export class DroppedFiles {
  readonly #folders: string[] = [];
  #stopAwaitingExit: (() => void) | undefined;

  /** Gives the textures among `files`. An atlas's pages are part of it, and no textures of their own. */
  async keep(files: readonly CarriedFile[]): Promise<{ paths: string[]; problems: string[] }> {
    const folder = realpathSync(mkdtempSync(join(tmpdir(), 'sparkloom-dropped-')));
    this.#folders.push(folder);
    this.#stopAwaitingExit ??= onExit(() => this.#remove());
    for (const { path, bytes } of files) await writeInside(folder, path, bytes);

    const filesOf = new Map<string, readonly string[]>();
    const problems: string[] = [];
    for (const name of new Set(files.map(({ path }) => path.replace(/\/.*/s, '')))) {
      const path = join(folder, name);
      try {
        const { files: read } = await loadFrameSet(path);
        // Saving could not copy an atlas that lacks a source.
        const missing = read.find((file) => !existsSync(file));
        if (missing) throw new InputError(`${path}: its source ${basename(missing)} is not among them`);
        filesOf.set(path, read);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        problems.push(error.message.replaceAll(folder + sep, ''));
      }
    }
    // The data files of a multipack each read them all, and the first stands for the rest.
    for (const [path, read] of filesOf) {
      for (const other of filesOf.keys()) {
        if (other !== path && read.some((file) => isInside(other, file))) filesOf.delete(other);
      }
    }
    return { paths: [...filesOf.keys()], problems };
  }

  holds(path: string): boolean {
    return this.#folders.some((folder) => isInside(folder, path));
  }

  discard(): void {
    this.#stopAwaitingExit?.();
    this.#stopAwaitingExit = undefined;
    this.#remove();
  }

  #remove(): void {
    for (const folder of this.#folders.splice(0)) rmSync(folder, { recursive: true, force: true });
  }
}
