import { dirname } from 'node:path';
import { readEffect } from '#shared/document/read';
import { textureFile, withTextureFile } from '#shared/document/texture-file';
import { writeEffect } from '#shared/document/write';
import { EffectTextures } from './effect-textures';
import { namingFile, readTextFile } from './files';
import { SavedFile } from './saved-file';

/** The host's side of an effect in the window: where it is saved, and which images it may read. */
export class OpenEffect {
  readonly textures: EffectTextures;
  #file = new SavedFile();

  constructor(baseFolder: string, namedTextures: Iterable<string> = []) {
    this.textures = new EffectTextures(baseFolder, namedTextures);
  }

  /** An example has no file of its own, so Save asks where to put it. */
  static async read(path: string, { isExample = false } = {}): Promise<{ effect: OpenEffect; text: string }> {
    const text = await readTextFile(path);
    const { textures = {} } = await namingFile(path, async () => readEffect(text));
    const files = Object.values(textures).map(textureFile);
    const effect = new OpenEffect(dirname(path), files);
    if (!isExample) effect.#file = new SavedFile(path, text);
    return { effect, text };
  }

  get path(): string | undefined {
    return this.#file.path;
  }

  save(path: string, text: string): Promise<void> {
    return this.#file.save(path, () => this.#textAt(path, text));
  }

  saveAs(path: string, text: string): Promise<void> {
    return this.#file.saveAs(path, () => this.#textAt(path, text));
  }

  /** `text`, with its textures named as an effect saved at `path` must name them. */
  async #textAt(path: string, text: string): Promise<string> {
    const effect = await namingFile(path, async () => readEffect(text));
    const textures = Object.entries(effect.textures ?? {});
    for (const entry of textures) {
      entry[1] = withTextureFile(
        entry[1],
        await this.textures.fileFrom(dirname(path), textureFile(entry[1])),
      );
    }
    const moved = textures.length > 0 ? { ...effect, textures: Object.fromEntries(textures) } : effect;
    return writeEffect(moved, text);
  }
}
