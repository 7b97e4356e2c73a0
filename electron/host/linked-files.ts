import { existsSync } from 'node:fs';
import { basename, isAbsolute, resolve } from 'node:path';
import { isAtlasFile } from '#shared/document/texture-file';
import { InputError, unlessRefused } from '#shared/input-error';
import { readLimitedFile } from './files';
import type { Locker, UnsavedWork } from './locker';
import { ASSETS_FOLDER, isInside, portableRelative } from './paths';
import { copyOfTexture, TEXTURES_FOLDER, writeTextureCopy } from './texture-copies';
import { isNetworkPath, MAX_IMAGE_FILE_BYTES, resolveTexturePath } from './textures';

type Links = UnsavedWork['links'];

/** The other files that one open document may read. The window knows each by one `file` while it is open. */
export class LinkedFiles {
  /** What the window's paths are relative to. Saving elsewhere does not change it. */
  readonly baseFolder: string;
  /** Called when a save has given a `file` another place. */
  onMove: ((file: string) => void) | undefined;
  readonly #locker: Locker;
  readonly #named = new Set<string>();
  /** Where those are that were picked, dropped or copied since the document was opened. */
  readonly #places = new Map<string, string>();
  readonly #fileByPath = new Map<string, string>();
  /** Those that were copied beside the document, and so go with it wherever it is saved next. */
  readonly #carried: Set<string>;

  constructor(locker: Locker, named: Iterable<string>, links: Pick<Links, 'baseFolder'> & Partial<Links>) {
    this.#locker = locker;
    this.baseFolder = links.baseFolder;
    this.#carried = new Set(links.carried);
    for (const [file, path] of links.places ?? []) this.#place(file, path);
    for (const file of named) this.#name(file);
  }

  /** What the constructor takes to make it again. */
  get state(): Links {
    return { baseFolder: this.baseFolder, places: [...this.#places], carried: [...this.#carried] };
  }

  /** Lets the document read what is at `path`, and gives the `file` for it. */
  admit(
    path: string,
    wanted = this.#isCopy ? basename(path) : portableRelative(this.baseFolder, path),
  ): string {
    const known = this.#fileByPath.get(path);
    if (known !== undefined && this.#resolve(known) === path) return known;
    let file = wanted;
    while (this.#mayRead(file)) file = `./${file}`;
    this.#place(file, path);
    return file;
  }

  /** For a built-in or dropped image: it is known by the place that saving will copy it to. */
  async admitHomeless(path: string): Promise<string> {
    const file = `${TEXTURES_FOLDER}/${basename(path)}`;
    const isThere =
      this.#mayRead(file) && !isAtlasFile(file) && (await haveSameBytes(path, this.#resolve(file)));
    return isThere ? file : this.admit(path, file);
  }

  /** Refuses a file that was neither named nor picked. */
  pathOf(file: string): string {
    if (!this.#mayRead(file)) throw new InputError(`${file}: choose this file with the file dialog first`);
    if (this.wasLeftBehind(file))
      throw new InputError(`${file}: this file was not dropped with the document`);
    return this.#resolve(file);
  }

  /** Whether a dropped copy names this file, but came without it. */
  wasLeftBehind(file: string): boolean {
    if (!this.#isCopy || this.#places.has(file) || isAbsolute(file) || isNetworkPath(file)) return false;
    const path = this.#resolve(file);
    return !isInside(this.baseFolder, path) || !existsSync(path);
  }

  /** The window's name for what a document in `folder` calls `file`. The opposite of `fileFrom`. */
  adopt(folder: string, file: string): string {
    if (!this.#stillHolds(folder, file)) return this.admit(resolveTexturePath(folder, file));
    this.#name(file);
    return file;
  }

  /** How a document saved in `folder` must name `file`. With `mayCopy`, an image out of reach is copied there. */
  async fileFrom(folder: string, file: string, { mayCopy }: { mayCopy: boolean }): Promise<string> {
    if (this.#stillHolds(folder, file)) return file;
    if (this.wasLeftBehind(file)) {
      // It keeps its name, and is found again if the copy is saved where the original is.
      this.#move(file, resolveTexturePath(folder, file));
      return file;
    }
    const source = this.#resolve(file);
    const way = portableRelative(folder, source);
    // A path into the studio's own folders, or to another drive, would break on the next machine.
    const isOutOfReach =
      isAbsolute(way) ||
      this.#locker.holds(source) ||
      (isInside(ASSETS_FOLDER, source) && !isInside(ASSETS_FOLDER, folder)) ||
      (this.#carried.has(file) && !isInside(folder, source));
    if (!mayCopy || !isOutOfReach || !this.#mayRead(file) || !existsSync(source)) return way;
    // A texture that is damaged must not keep the document from being saved.
    const copy = await unlessRefused(copyOfTexture(source));
    if (!copy) return way;

    const place = await writeTextureCopy(folder, copy);
    // The copy is what the artist paints on from now on.
    this.#carried.add(file);
    this.#move(file, place);
    return portableRelative(folder, place);
  }

  get #isCopy(): boolean {
    return this.#locker.holds(this.baseFolder);
  }

  #stillHolds(folder: string, file: string): boolean {
    const meansTheSame = resolve(folder) === this.baseFolder || isAbsolute(file) || isNetworkPath(file);
    return meansTheSame && !this.#places.has(file);
  }

  #name(file: string): void {
    this.#named.add(file);
    if (!isNetworkPath(file)) this.#fileByPath.set(this.#resolve(file), file);
  }

  #place(file: string, path: string): void {
    this.#places.set(file, path);
    this.#fileByPath.set(path, file);
  }

  #move(file: string, path: string): void {
    this.#place(file, path);
    this.onMove?.(file);
  }

  #mayRead(file: string): boolean {
    return this.#named.has(file) || this.#places.has(file);
  }

  #resolve(file: string): string {
    return this.#places.get(file) ?? resolveTexturePath(this.baseFolder, file);
  }
}

function haveSameBytes(one: string, other: string): Promise<boolean> {
  const read = (path: string): Promise<Buffer> => readLimitedFile(path, MAX_IMAGE_FILE_BYTES);
  return Promise.all([read(one), read(other)]).then(
    ([first, second]) => first.equals(second),
    () => false,
  );
}
