import { dirname } from 'node:path';
import type { FrameSet } from '#shared/atlas/frame-set';
import { LIMITS } from '#shared/document/limits';
import { readEffect } from '#shared/document/read';
import { textureFile } from '#shared/document/texture-file';
import { decodeUtf8File } from '#shared/document/utf8-file';
import { InputError } from '#shared/input-error';
import { namingFile, readLimitedFile } from './files';
import { loadFrameSet, pathsHopedFor } from './frame-sets';
import type { OpenDocument } from './open-document';
import { FileWatcher } from './file-watcher';
import { resolveTexturePath } from './textures';

/** The host's side of a pack in the window: it reads the pack's effects and their textures, and watches them. */
export class OpenPack {
  readonly document: OpenDocument;
  /** Where the user last chose to export. */
  exportFolder: string | undefined;
  /** What each effect named when it was last read. */
  readonly #textures = new Map<string, ReadonlySet<string>>();
  /** By path, so that a texture which many effects share is watched once. */
  readonly #effectsUsing = new Map<string, Set<string>>();
  readonly #watcher: FileWatcher;

  constructor(document: OpenDocument) {
    this.document = document;
    this.#watcher = new FileWatcher(document.links.baseFolder);
    document.links.onMove = (file) => {
      const path = document.links.pathOf(file);
      this.#effectsUsing.set(path, new Set([file]));
      this.#watcher.touch(path);
    };
  }

  /** From then on `changes` tells of it, even if it could not be read. */
  async readEffect(file: string): Promise<string> {
    const path = this.document.links.pathOf(file);
    const readAtMs = Date.now();
    try {
      return await namingFile(file, async () => {
        const text = decodeUtf8File(await readLimitedFile(path, LIMITS.fileBytes));
        this.#textures.set(file, new Set(Object.values(readEffect(text).textures ?? {}).map(textureFile)));
        return text;
      });
    } finally {
      await this.#watch(file, path, [], readAtMs);
    }
  }

  async loadTexture(file: string, texture: string): Promise<FrameSet> {
    if (!this.#textures.get(file)?.has(texture)) {
      throw new InputError(`${texture}: ${file} does not name this texture`);
    }
    const path = resolveTexturePath(dirname(this.document.links.pathOf(file)), texture);
    const readAtMs = Date.now();
    let parts: readonly string[] = pathsHopedFor(path);
    try {
      const { files, ...set } = await loadFrameSet(path);
      parts = files;
      return set;
    } finally {
      await this.#watch(file, path, parts, readAtMs);
    }
  }

  /** Waits for effects or their textures to change, and gives the effects' files. Gives none once it is closed. */
  async changes(): Promise<string[]> {
    const paths = await this.#watcher.changes();
    return [...new Set(paths.flatMap((path) => [...(this.#effectsUsing.get(path) ?? [])]))];
  }

  close(): Promise<void> {
    return this.#watcher.close();
  }

  #watch(file: string, path: string, parts: readonly string[], readAtMs: number): Promise<void> {
    this.#effectsUsing.set(path, (this.#effectsUsing.get(path) ?? new Set<string>()).add(file));
    return this.#watcher.watch(path, [path, ...parts], readAtMs);
  }
}
