import type { Flipbook } from '#shared/proof/flipbook';

/** A small bake, or why there is none. */
export type Thumbnail = { readonly flipbook: Flipbook } | { readonly problem: string };

function bytesOf(thumbnail: Thumbnail | undefined): number {
  if (!thumbnail) return 0;
  if ('problem' in thumbnail) return thumbnail.problem.length;
  return thumbnail.flipbook.layers
    .flatMap(({ frames }) => frames)
    .reduce((sum, { data }) => sum + data.length, 0);
}

/** Keeps thumbnails by key within a number of bytes, and says which to bake next. */
export class ThumbnailCache {
  private bytes = 0;

  /** `kept` may be reactive. It holds the oldest first. */
  constructor(
    private readonly mostBytes: number,
    private readonly kept = new Map<string, Thumbnail>(),
  ) {}

  get(key: string): Thumbnail | undefined {
    return this.kept.get(key);
  }

  /** Those on screen first. The others only up to half of the room, so that none is baked just to be dropped. */
  next(onScreen: readonly string[], all: readonly string[]): string | undefined {
    const isMissing = (key: string): boolean => !this.kept.has(key);
    const wantedBytes = (): number =>
      [...new Set(all)].reduce((sum, key) => sum + bytesOf(this.kept.get(key)), 0);
    return onScreen.find(isMissing) ?? (wantedBytes() < this.mostBytes / 2 ? all.find(isMissing) : undefined);
  }

  /** Makes room by dropping what the pack no longer has, then what is off screen, the oldest first. */
  add(key: string, thumbnail: Thumbnail, onScreen: readonly string[], all: readonly string[]): void {
    this.drop(key);
    this.kept.set(key, thumbnail);
    this.bytes += bytesOf(thumbnail);
    for (const spared of [new Set(all), new Set(onScreen)]) {
      for (const other of [...this.kept.keys()]) {
        if (this.bytes > this.mostBytes && other !== key && !spared.has(other)) this.drop(other);
      }
    }
  }

  private drop(key: string): void {
    this.bytes -= bytesOf(this.kept.get(key));
    this.kept.delete(key);
  }
}
