import { shallowRef } from 'vue';
import type { FrameSet } from '#shared/atlas/frame-set';
import { LIMITS } from '#shared/document/limits';
import { ImageBudget, NoRoomError, pixelsIn } from '#shared/engine/image-budget';
import { imageKey, type ImageSource } from '#shared/image';
import { messageOf } from './message-of';

/** Of images that the effect no longer names, so many are kept for undo to find. The rest would be read again. */
const SPARE_PIXELS = LIMITS.imageSidePx ** 2;

/** The images of one open effect, by `imageKey`. Each is loaded once. */
export class TextureSet {
  readonly images = shallowRef<ReadonlyMap<string, FrameSet>>(new Map());
  /** Why an image that was asked for is not in `images`. */
  readonly failures = shallowRef<ReadonlyMap<string, string>>(new Map());

  readonly #load: (source: ImageSource) => Promise<FrameSet>;
  readonly #requests = new Map<string, Promise<unknown>>();
  readonly #budget: ImageBudget;
  readonly #leftOut = new Set<string>();
  #named = new Set<string>();

  constructor(load: (source: ImageSource) => Promise<FrameSet>, mostPixels?: number) {
    this.#load = load;
    this.#budget = new ImageBudget(mostPixels, (key) => this.#named.has(key));
  }

  /** Takes all that the effect names now, and loads those that have not been asked for yet. */
  async request(sources: readonly ImageSource[]): Promise<void> {
    this.#named = new Set(sources.map(imageKey));
    this.#forgetOldSpares();
    if (this.#budget.hasRoom) for (const key of this.#leftOut) this.#forget(key);
    await Promise.all(sources.map((source) => this.#request(source)));
  }

  /** Reads the image afresh, and throws when it cannot be used. Of two reads at once, the later one counts. */
  async reload(source: ImageSource): Promise<void> {
    const key = imageKey(source);
    const reading = this.#budget.spend(key, () => this.#load(source));
    this.#leftOut.delete(key);
    const request = reading.then(
      (set) => isLatest() && this.#settle(key, set, undefined),
      (error: unknown) => {
        if (isLatest() && error instanceof NoRoomError) this.#leftOut.add(key);
        if (isLatest()) this.#settle(key, undefined, messageOf(error));
        throw error;
      },
    );
    const settled = request.catch(() => undefined);
    const isLatest = (): boolean => this.#requests.get(key) === settled;
    this.#requests.set(key, settled);
    await request;
  }

  /** For an image that has changed on disk. One that was forgotten waits until it is named again. */
  async refresh(source: ImageSource): Promise<void> {
    if (this.#requests.has(imageKey(source))) await this.reload(source);
  }

  /** Whether it has loaded, or has failed to. */
  isSettled(source: ImageSource): boolean {
    return this.images.value.has(imageKey(source)) || this.failures.value.has(imageKey(source));
  }

  #request(source: ImageSource): Promise<unknown> {
    return this.#requests.get(imageKey(source)) ?? this.reload(source).catch(() => undefined);
  }

  #forgetOldSpares(): void {
    let pixels = 0;
    for (const [key, set] of [...this.images.value].reverse())
      if (!this.#named.has(key) && (pixels += pixelsIn(set)) > SPARE_PIXELS) this.#forget(key);
  }

  #forget(key: string): void {
    this.#requests.delete(key);
    this.#leftOut.delete(key);
    this.#settle(key, undefined, undefined);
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
