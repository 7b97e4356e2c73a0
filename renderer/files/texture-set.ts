import { shallowRef } from 'vue';
import type { FrameSet } from '#shared/atlas/frame-set';
import { imageKey, type ImageSource } from '#shared/image';
import { messageOf } from './message-of';

/** The images of one open effect, by `imageKey`. Each is loaded once, and kept so that undo finds it. */
export class TextureSet {
  readonly images = shallowRef<ReadonlyMap<string, FrameSet>>(new Map());
  /** Why an image that was asked for is not in `images`. */
  readonly failures = shallowRef<ReadonlyMap<string, string>>(new Map());

  readonly #load: (source: ImageSource) => Promise<FrameSet>;
  readonly #requests = new Map<string, Promise<void>>();

  constructor(load: (source: ImageSource) => Promise<FrameSet>) {
    this.#load = load;
  }

  /** Loads those that have not been asked for yet. */
  async request(sources: readonly ImageSource[]): Promise<void> {
    await Promise.all(sources.map((source) => this.#request(source)));
  }

  /** Reads the image afresh, and throws when it cannot be used. */
  async reload(source: ImageSource): Promise<void> {
    const key = imageKey(source);
    const image = await this.#load(source);
    this.#requests.set(key, Promise.resolve());
    this.images.value = new Map(this.images.value).set(key, image);
    this.failures.value = new Map([...this.failures.value].filter(([failed]) => failed !== key));
  }

  /** Whether it has loaded, or has failed to. */
  isSettled(source: ImageSource): boolean {
    return this.images.value.has(imageKey(source)) || this.failures.value.has(imageKey(source));
  }

  #request(source: ImageSource): Promise<void> {
    const key = imageKey(source);
    const request =
      this.#requests.get(key) ??
      this.reload(source).catch((error) => {
        this.failures.value = new Map(this.failures.value).set(key, messageOf(error));
      });
    this.#requests.set(key, request);
    return request;
  }
}
