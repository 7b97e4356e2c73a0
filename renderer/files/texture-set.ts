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
  readonly #requests = new Map<string, Promise<unknown>>();

  constructor(load: (source: ImageSource) => Promise<FrameSet>) {
    this.#load = load;
  }

  /** Loads those that have not been asked for yet. */
  async request(sources: readonly ImageSource[]): Promise<void> {
    await Promise.all(sources.map((source) => this.#request(source)));
  }

  /** Reads the image afresh, and throws when it cannot be used. Of two reads at once, the later one counts. */
  async reload(source: ImageSource): Promise<void> {
    const key = imageKey(source);
    const request = this.#load(source).then(
      (set) => isLatest() && this.#settle(key, set, undefined),
      (error: unknown) => {
        if (isLatest()) this.#settle(key, undefined, messageOf(error));
        throw error;
      },
    );
    const settled = request.catch(() => undefined);
    const isLatest = (): boolean => this.#requests.get(key) === settled;
    this.#requests.set(key, settled);
    await request;
  }

  /** Whether it has loaded, or has failed to. */
  isSettled(source: ImageSource): boolean {
    return this.images.value.has(imageKey(source)) || this.failures.value.has(imageKey(source));
  }

  #request(source: ImageSource): Promise<unknown> {
    return this.#requests.get(imageKey(source)) ?? this.reload(source).catch(() => undefined);
  }

  #settle(key: string, set: FrameSet | undefined, failure: string | undefined): void {
    this.images.value = withEntry(this.images.value, key, set);
    this.failures.value = withEntry(this.failures.value, key, failure);
  }
}

function withEntry<T>(
  map: ReadonlyMap<string, T>,
  key: string,
  value: T | undefined,
): ReadonlyMap<string, T> {
  if (map.get(key) === value) return map;
  const changed = new Map(map);
  if (value === undefined) changed.delete(key);
  else changed.set(key, value);
  return changed;
}
