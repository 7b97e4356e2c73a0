import { stat } from 'node:fs/promises';
import { FileWatcher } from './file-watcher';

/** Sources are read one after another, and watched once that has paused for this long. */
const BATCH_MS = 100;

/** Differs once the file has been written, replaced or removed. */
export const stampOf = (path: string): Promise<string> =>
  stat(path).then(
    ({ ino, size, ctimeMs }) => `${ino} ${size} ${ctimeMs}`,
    () => 'missing',
  );

/** Tells which of an atlas's sources have changed. There may be thousands, so they share one watch. */
export class SourceWatcher {
  /** For each source's file, the stamp of every path that was read for it. */
  readonly #stamps = new Map<string, ReadonlyMap<string, string>>();
  readonly #watcher: FileWatcher;
  #batch: NodeJS.Timeout | undefined;

  constructor(atlasFolder: string) {
    this.#watcher = new FileWatcher(atlasFolder);
  }

  watch(file: string, stamps: ReadonlyMap<string, string>): void {
    this.#stamps.set(file, stamps);
    clearTimeout(this.#batch);
    this.#batch = setTimeout(() => {
      const paths = [...this.#stamps.values()].flatMap((each) => [...each.keys()]);
      // As if read long ago, so that the stamps are compared once the watch is in place.
      void this.#watcher.watch('sources', paths, 0);
    }, BATCH_MS).unref();
  }

  /** Counts the source as changed. */
  touch(file: string): void {
    this.#stamps.set(file, new Map());
    this.#watcher.touch('sources');
  }

  /** Waits for sources to change, and gives their files, each once until it is watched again. None once closed. */
  async changes(): Promise<string[]> {
    while ((await this.#watcher.changes()).length > 0) {
      const changed: string[] = [];
      for (const [file, stamps] of [...this.#stamps]) {
        const now = await Promise.all([...stamps.keys()].map(stampOf));
        if (stamps.size > 0 && [...stamps.values()].every((stamp, at) => stamp === now[at])) continue;
        changed.push(file);
        if (this.#stamps.get(file) === stamps) this.#stamps.delete(file);
      }
      if (changed.length > 0) return changed;
    }
    return [];
  }

  close(): Promise<void> {
    clearTimeout(this.#batch);
    return this.#watcher.close();
  }
}
