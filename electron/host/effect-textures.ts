import type { FrameSet } from '#shared/atlas/frame-set';
import { loadFrameSet, pathsHopedFor } from './frame-sets';
import type { OpenDocument } from './open-document';
import { FileWatcher } from './file-watcher';

/** Reads the textures of one open effect, and watches them. */
export class EffectTextures {
  readonly document: OpenDocument;
  readonly #pathsRead = new Map<string, readonly string[]>();
  readonly #watcher: FileWatcher;

  constructor(document: OpenDocument) {
    this.document = document;
    this.#watcher = new FileWatcher(document.links.baseFolder);
    document.links.onMove = (file) => this.#watcher.touch(file);
  }

  /** From then on `changes` tells of it, even if it could not be read. */
  async load(file: string): Promise<FrameSet> {
    const path = this.document.links.pathOf(file);
    const readAtMs = Date.now();
    try {
      const { files, ...set } = await loadFrameSet(path);
      this.#pathsRead.set(file, files);
      if (!this.document.locker.holds(path)) await this.#watcher.watch(file, [path, ...files], readAtMs);
      return set;
    } catch (error) {
      const hoped = [...(this.#pathsRead.get(file) ?? []), ...pathsHopedFor(path)];
      await this.#watcher.watch(file, [path, ...hoped], readAtMs);
      throw error;
    }
  }

  changes(): Promise<string[]> {
    return this.#watcher.changes();
  }

  close(): Promise<void> {
    return this.#watcher.close();
  }
}
