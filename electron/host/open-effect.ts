import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { readEffect } from '#shared/document/read';
import { textureFile, withTextureFile } from '#shared/document/texture-file';
import { writeEffect } from '#shared/document/write';
import { InputError } from '#shared/input-error';
import { EffectTextures } from './effect-textures';
import { namingFile, readTextFile, writeFileAtomically } from './files';

/** The host's side of an effect in the window: where it is saved, and which images it may read. */
export class OpenEffect {
  /** Where Save writes. None for a new effect or an example. */
  path: string | undefined;
  readonly textures: EffectTextures;
  /** What `path` held when it was last read or written here. */
  #textOnDisk: string | undefined;
  #lastSave: Promise<unknown> = Promise.resolve();

  constructor(baseFolder: string, namedTextures: Iterable<string> = []) {
    this.textures = new EffectTextures(baseFolder, namedTextures);
  }

  static async read(path: string): Promise<{ effect: OpenEffect; text: string }> {
    const text = await readTextFile(path);
    const { textures = {} } = await namingFile(path, async () => readEffect(text));
    const files = Object.values(textures).map(textureFile);
    const effect = new OpenEffect(dirname(path), files);
    effect.#textOnDisk = text;
    return { effect, text };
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
      entry[1] = withTextureFile(
        entry[1],
        await this.textures.fileFrom(dirname(path), textureFile(entry[1])),
      );
    }
    const moved = textures.length > 0 ? { ...effect, textures: Object.fromEntries(textures) } : effect;
    const written = writeEffect(moved, text);
    await writeFileAtomically(path, written);
    this.#textOnDisk = written;
    this.path = path;
  }
}
