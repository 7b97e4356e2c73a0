import { stat } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import type { FSWatcher } from 'chokidar';
import { isInside, nearestExisting } from './paths';

/** A paint program saves in several writes, or by renaming; a change is told once it has been quiet this long. */
const QUIET_MS = 150;
/** File times come from a coarser clock than `Date.now`. */
const CLOCK_SLACK_MS = 20;

/** Tells which files have changed on disk since they were read. Each set of them goes by a key. */
export class FileWatcher {
  readonly #watchers = new Map<string, FSWatcher>();
  readonly #quietTimers = new Map<string, NodeJS.Timeout>();
  readonly #changed = new Set<string>();
  #wake: (() => void) | undefined;
  #isClosed = false;
  readonly #documentFolder: string;

  constructor(documentFolder: string) {
    this.#documentFolder = documentFolder;
  }

  /**
   * Watches `paths` under `key`, in place of what it watched before. They need not exist, and a folder
   * stands for the files directly in it.
   */
  async watch(key: string, paths: readonly string[], readAtMs: number): Promise<void> {
    const { watch } = await import('chokidar');
    if (this.#isClosed) return;
    const wanted = new Set(paths);
    const folders = [...new Set(paths.map((path) => dirname(path)))];
    const isWanted = (path: string): boolean => wanted.has(path) || wanted.has(dirname(path));
    const leadsThere = (path: string): boolean => folders.some((folder) => isInside(path, folder));

    // From above, because a watch on a file or a folder does not see it renamed, or another renamed over it.
    const starts = folders.map((folder) =>
      nearestExisting(isInside(this.#documentFolder, folder) ? this.#documentFolder : dirname(folder)),
    );
    const watcher = watch([...new Set(starts)], {
      ignored: (path) => !isWanted(resolve(path)) && !leadsThere(resolve(path)),
      ignoreInitial: true,
      ignorePermissionErrors: true,
      persistent: false,
    });
    watcher.on('all', () => this.touch(key));
    watcher.on('error', (error) => console.error(`${key} cannot be watched: ${String(error)}`));
    watcher.once('ready', async () => {
      if (await hasChangedSince(paths, readAtMs)) this.touch(key);
    });
    const previous = this.#watchers.get(key);
    this.#watchers.set(key, watcher);
    await previous?.close();
  }

  /** Counts the files of `key` as changed. */
  touch(key: string): void {
    clearTimeout(this.#quietTimers.get(key));
    const tell = (): void => {
      this.#changed.add(key);
      this.#wake?.();
    };
    this.#quietTimers.set(key, setTimeout(tell, QUIET_MS).unref());
  }

  /** Waits for files to change, and gives their keys. Gives none once it is closed. */
  async changes(): Promise<string[]> {
    if (this.#changed.size === 0 && !this.#isClosed) await new Promise<void>((wake) => (this.#wake = wake));
    const keys = this.#isClosed ? [] : [...this.#changed];
    this.#changed.clear();
    return keys;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    this.#wake?.();
    await Promise.all([...this.#watchers.values()].map((watcher) => watcher.close()));
  }
}

/**
 * Covers the gap between reading a file and watching it. A file that has gone leaves its time on the folder above.
 * A time in the future is another machine's clock.
 */
async function hasChangedSince(paths: readonly string[], sinceMs: number): Promise<boolean> {
  const stats = await Promise.all(paths.map((path) => stat(nearestExisting(path)).catch(() => undefined)));
  const nowMs = Date.now() + CLOCK_SLACK_MS;
  return stats.some((each) => each && each.ctimeMs >= sinceMs - CLOCK_SLACK_MS && each.ctimeMs <= nowMs);
}
