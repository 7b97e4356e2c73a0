import { shallowRef } from 'vue';
import type { Effect } from '#shared/document/schema';
import type { RgbaImage } from '#shared/image';
import { messageOf } from './message-of';

/** The images of one open effect, by `Texture.file`. Each is loaded once, and kept so that undo finds it. */
export class TextureSet {
  readonly images = shallowRef<ReadonlyMap<string, RgbaImage>>(new Map());
  /** Why an image that the effect names is not in `images`. */
  readonly problems = shallowRef<ReadonlyMap<string, string>>(new Map());

  readonly #load: (file: string) => Promise<RgbaImage>;
  readonly #requests = new Map<string, Promise<void>>();
  readonly #failures = new Map<string, string>();
  #files: readonly string[] = [];

  constructor(load: (file: string) => Promise<RgbaImage>) {
    this.#load = load;
  }

  /** Loads what `effect` names and has not been asked for yet. */
  async follow(effect: Effect): Promise<void> {
    this.#files = Object.values(effect.textures ?? {}).map(({ file }) => file);
    await Promise.all(this.#files.map((file) => this.#request(file)));
    this.#publishProblems();
  }

  /** Reads the file afresh, and throws when it cannot be used. */
  async reload(file: string): Promise<void> {
    const image = await this.#load(file);
    this.#requests.set(file, Promise.resolve());
    this.#failures.delete(file);
    this.images.value = new Map(this.images.value).set(file, image);
    this.#publishProblems();
  }

  #request(file: string): Promise<void> {
    const request =
      this.#requests.get(file) ??
      this.reload(file).catch((error) => void this.#failures.set(file, messageOf(error)));
    this.#requests.set(file, request);
    return request;
  }

  #publishProblems(): void {
    this.problems.value = new Map([...this.#failures].filter(([file]) => this.#files.includes(file)));
  }
}
