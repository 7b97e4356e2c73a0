import { shallowRef } from 'vue';
import { type LoadedSource, type Source, sourceKey } from '#shared/atlas/project/sources';
import { followChanges } from '../files/follow-changes';
import { messageOf } from '../files/message-of';
import { host } from '../host/host';
import type { DocumentTab } from '../tabs/document-tab';

export interface SourceReading {
  readonly source: Source;
  readonly set: LoadedSource;
}

/** The sources of the atlas in one tab, kept as they are on disk whether it is shown or not. */
export class SourceSet {
  /** By `sourceKey`. Those no longer listed stay, for undo. */
  readonly loaded = shallowRef<ReadonlyMap<string, LoadedSource>>(new Map());
  readonly #tab: DocumentTab;
  readonly #requested = new Map<string, Source>();

  constructor(tab: DocumentTab) {
    this.#tab = tab;
    followChanges(
      () => host.awaitSourceChanges(tab.id),
      (files) => this.#reload(new Set(files)),
    );
  }

  /** Loads those that have not been asked for yet. */
  async request(sources: Iterable<Source>): Promise<void> {
    await this.load([...sources].filter((source) => !this.#requested.has(sourceKey(source))));
  }

  /** Reads them afresh. */
  async load(sources: readonly Source[]): Promise<SourceReading[]> {
    if (sources.length === 0) return [];
    for (const source of sources) this.#requested.set(sourceKey(source), source);
    const readings: SourceReading[] = [];
    // One at a time, or a large folder would open more files than the system allows.
    for (const source of sources) {
      if (this.#tab.closed.aborted) return [];
      const set = await host
        .loadAtlasSource(this.#tab.id, source)
        .catch((error) => ({ problem: messageOf(error) }));
      readings.push({ source, set });
    }
    this.loaded.value = new Map([
      ...this.loaded.value,
      ...readings.map(({ source, set }) => [sourceKey(source), set] as const),
    ]);
    return readings;
  }

  async #reload(files: ReadonlySet<string>): Promise<void> {
    await this.load([...this.#requested.values()].filter(({ file }) => files.has(file)));
  }
}
