import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, dirname, isAbsolute, resolve } from 'node:path';
import type { FrameSet } from '#shared/atlas/frame-set';
import { isAtlasFile } from '#shared/document/texture-file';
import { InputError } from '#shared/input-error';
import type { CarriedFile } from '#shared/library-api';
import { DroppedFiles } from './dropped-files';
import { loadFrameSet } from './frame-sets';
import { ASSETS_FOLDER, isInside, portableRelative } from './paths';
import { copyOfTexture, TEXTURES_FOLDER, writeTextureCopy } from './texture-copies';
import { TextureWatcher } from './texture-watcher';
import { isNetworkPath, resolveTexturePath } from './textures';

/** The textures that one open effect may read. The window knows each by one `file` for as long as it is open. */
export class EffectTextures {
  /** What the window's texture paths are relative to. Saving elsewhere does not change it. */
  readonly #baseFolder: string;
  readonly #named: ReadonlySet<string>;
  /** Where those are that were picked, dropped or copied since the effect was opened. */
  readonly #places = new Map<string, string>();
  /** Those that were copied beside the effect, and so go with it wherever it is saved next. */
  readonly #carried = new Set<string>();
  readonly #pathsRead = new Map<string, readonly string[]>();
  readonly #dropped = new DroppedFiles();
  readonly #watcher: TextureWatcher;

  constructor(baseFolder: string, named: Iterable<string>) {
    this.#baseFolder = baseFolder;
    this.#named = new Set(named);
    this.#watcher = new TextureWatcher(baseFolder);
  }

  /** Lets the effect read the texture at `path`, and gives the `file` for it. */
  admit(path: string, wanted = portableRelative(this.#baseFolder, path)): string {
    const known = [...this.#places.keys(), ...this.#named].filter((file) => !isNetworkPath(file));
    let file = known.find((each) => this.pathOf(each) === path);
    if (file !== undefined) return file;
    for (file = wanted; this.#mayRead(file);) file = `./${file}`;
    this.#places.set(file, path);
    return file;
  }

  /** For a built-in or dropped texture: it is known by the place that saving will copy it to. */
  async admitHomeless(path: string): Promise<string> {
    const file = `${TEXTURES_FOLDER}/${basename(path)}`;
    const isThere =
      this.#mayRead(file) && !isAtlasFile(file) && (await haveSameBytes(path, this.pathOf(file)));
    return isThere ? file : this.admit(path, file);
  }

  async keepDropped(files: readonly CarriedFile[]): Promise<{ paths: string[]; problems: string[] }> {
    const { paths, problems } = await this.#dropped.keep(files);
    return { paths: await Promise.all(paths.map((path) => this.admitHomeless(path))), problems };
  }

  pathOf(file: string): string {
    if (!this.#mayRead(file)) throw new InputError(`${file}: choose this image with the file dialog first`);
    return this.#resolve(file);
  }

  /** From then on `changes` tells of it, even if it could not be read. */
  async load(file: string): Promise<FrameSet> {
    const path = this.pathOf(file);
    const readAtMs = Date.now();
    try {
      const { files, ...set } = await loadFrameSet(path);
      this.#pathsRead.set(file, files);
      if (!this.#dropped.holds(path)) await this.#watcher.watch(file, [path, ...files], readAtMs);
      return set;
    } catch (error) {
      // Which pages an atlas lacks is not known, so anything that comes beside it may be one.
      const hoped = [...(this.#pathsRead.get(file) ?? []), ...(isAtlasFile(path) ? [dirname(path)] : [])];
      await this.#watcher.watch(file, [path, ...hoped], readAtMs);
      throw error;
    }
  }

  changes(): Promise<string[]> {
    return this.#watcher.changes();
  }

  async close(): Promise<void> {
    await this.#watcher.close();
    this.#dropped.discard();
  }

  /** How an effect saved in `folder` must name `file`. Copies the texture there if no lasting path leads to it. */
  async fileFrom(folder: string, file: string): Promise<string> {
    const stillHolds = resolve(folder) === this.#baseFolder || isAbsolute(file) || isNetworkPath(file);
    if (stillHolds && !this.#places.has(file)) return file;

    const source = this.#resolve(file);
    const way = portableRelative(folder, source);
    // A path into the studio's own installation, or to another drive, would break on the next machine.
    const isOutOfReach =
      isAbsolute(way) ||
      this.#dropped.holds(source) ||
      (isInside(ASSETS_FOLDER, source) && !isInside(ASSETS_FOLDER, folder)) ||
      (this.#carried.has(file) && !isInside(folder, source));
    if (!isOutOfReach || !this.#mayRead(file) || !existsSync(source)) return way;
    // A texture that is damaged must not keep the effect from being saved.
    const copy = await copyOfTexture(source).catch((error: unknown) => {
      if (!(error instanceof InputError)) throw error;
    });
    if (!copy) return way;

    const place = await writeTextureCopy(folder, copy);
    // The copy is what the artist paints on from now on.
    this.#places.set(file, place);
    this.#carried.add(file);
    this.#watcher.touch(file);
    return portableRelative(folder, place);
  }

  #mayRead(file: string): boolean {
    return this.#named.has(file) || this.#places.has(file);
  }

  #resolve(file: string): string {
    return this.#places.get(file) ?? resolveTexturePath(this.#baseFolder, file);
  }
}

function haveSameBytes(one: string, other: string): Promise<boolean> {
  return Promise.all([readFile(one), readFile(other)]).then(
    ([first, second]) => first.equals(second),
    () => false,
  );
}
