import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dirname, isAbsolute, join, parse, resolve } from 'node:path';
import { readEffect } from '#shared/document/read';
import { textureFile, withTextureFile } from '#shared/document/texture-file';
import { writeEffect } from '#shared/document/write';
import { InputError } from '#shared/input-error';
import { namingFile, readTextFile, writeFileAtomically } from './files';
import { type LoadedFrameSet, loadFrameSet } from './frame-sets';
import { ASSETS_FOLDER, isInside, portableRelative } from './paths';
import { isNetworkPath, resolveTexturePath } from './textures';

const COPIED_TEXTURES_FOLDER = 'textures';

/** The host's side of an effect in the window: where it is saved, and which images it may read. */
export class OpenEffect {
  /** Where Save writes. None for a new effect or an example. */
  path: string | undefined;
  /** What the window's texture paths are relative to. Saving elsewhere does not change it. */
  readonly #baseFolder: string;
  readonly #namedTextures: ReadonlySet<string>;
  readonly #pickedTextures = new Map<string, string>();
  /** What `path` held when it was last read or written here. */
  #textOnDisk: string | undefined;
  #lastSave: Promise<unknown> = Promise.resolve();

  constructor(baseFolder: string, namedTextures: Iterable<string> = []) {
    this.#baseFolder = baseFolder;
    this.#namedTextures = new Set(namedTextures);
  }

  static async read(path: string): Promise<{ effect: OpenEffect; text: string }> {
    const text = await readTextFile(path);
    const { textures = {} } = await namingFile(path, async () => readEffect(text));
    const files = Object.values(textures).map(textureFile);
    const effect = new OpenEffect(dirname(path), files);
    effect.#textOnDisk = text;
    return { effect, text };
  }

  /** Lets this effect read the image at `path`, and gives the `Texture.file` for it. */
  admitTexture(path: string): string {
    const file = portableRelative(this.#baseFolder, path);
    this.#pickedTextures.set(file, path);
    return file;
  }

  async loadTexture(file: string): Promise<LoadedFrameSet> {
    if (!this.#mayRead(file)) throw new InputError(`${file}: choose this image with the file dialog first`);
    return loadFrameSet(this.#texturePath(file));
  }

  /** Refuses to replace what another program has written since. */
  save(path: string, text: string): Promise<void> {
    return this.#inTurn(async () => {
      if (existsSync(path) && (await readTextFile(path)) !== this.#textOnDisk) {
        throw new InputError(
          `${path}: another program has changed this file. Use Save as, to keep both or to replace it.`,
        );
      }
      await this.#write(path, text);
    });
  }

  /** Replaces whatever is at `path`: the dialog has asked. */
  saveAs(path: string, text: string): Promise<void> {
    return this.#inTurn(() => this.#write(path, text));
  }

  /** One save at a time, or the second would take the first for another program's. */
  #inTurn(save: () => Promise<void>): Promise<void> {
    const done = this.#lastSave.then(save);
    this.#lastSave = done.catch(() => undefined);
    return done;
  }

  async #write(path: string, text: string): Promise<void> {
    const effect = await namingFile(path, async () => readEffect(text));
    const textures = Object.entries(effect.textures ?? {});
    for (const entry of textures) {
      entry[1] = withTextureFile(entry[1], await this.#textureFileFrom(dirname(path), textureFile(entry[1])));
    }
    const moved = textures.length > 0 ? { ...effect, textures: Object.fromEntries(textures) } : effect;
    const written = writeEffect(moved, text);
    await writeFileAtomically(path, written);
    this.#textOnDisk = written;
    this.path = path;
  }

  #mayRead(file: string): boolean {
    return this.#namedTextures.has(file) || this.#pickedTextures.has(file);
  }

  #texturePath(file: string): string {
    return this.#pickedTextures.get(file) ?? resolveTexturePath(this.#baseFolder, file);
  }

  /** How an effect saved in `folder` must name the image that the window knows as `file`. */
  async #textureFileFrom(folder: string, file: string): Promise<string> {
    const stillHolds = resolve(folder) === this.#baseFolder || isAbsolute(file) || isNetworkPath(file);
    if (stillHolds && !this.#pickedTextures.has(file)) return file;

    const source = this.#texturePath(file);
    const way = portableRelative(folder, source);
    // A path into the studio's own installation, or to another drive, would break on the next machine.
    const isOutOfReach =
      isAbsolute(way) || (isInside(ASSETS_FOLDER, source) && !isInside(ASSETS_FOLDER, folder));
    if (!isOutOfReach || !this.#mayRead(file) || !existsSync(source)) return way;
    return portableRelative(folder, await copyInto(join(folder, COPIED_TEXTURES_FOLDER), source));
  }
}

/** Reuses an identical copy, and never replaces a different file of the same name. */
async function copyInto(folder: string, source: string): Promise<string> {
  const bytes = await namingFile(source, () => readFile(source));
  const { name, ext } = parse(source);
  for (let attempt = 1; ; attempt++) {
    const copy = join(folder, attempt === 1 ? name + ext : `${name}-${attempt}${ext}`);
    if (!existsSync(copy)) {
      await writeFileAtomically(copy, bytes);
      return copy;
    }
    if (bytes.equals(await namingFile(copy, () => readFile(copy)))) return copy;
  }
}
