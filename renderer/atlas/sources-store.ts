import { defineStore } from 'pinia';
import { computed, shallowRef, watch } from 'vue';
import { addSources, namesOf, relinkFile } from '#shared/atlas/project/edits';
import type { SourcePick } from '#shared/atlas/project/host-api';
import type { ProjectFrame } from '#shared/atlas/project/project';
import { findFrames } from '#shared/atlas/project/resolve';
import {
  type LoadedSource,
  type Source,
  sourceKey,
  sourceOf,
  sourcesOf,
} from '#shared/atlas/project/sources';
import type { RgbaImage } from '#shared/image';
import { attempt } from '../files/attempt';
import { messageOf } from '../files/message-of';
import { host } from '../host/host';
import { useNotices } from '../ui/notices';
import { useAtlasFilesStore } from './atlas-files-store';
import { useAtlasSelection } from './atlas-selection-store';
import { useAtlasStore } from './atlas-store';

/** The pixels behind the open atlas's frames, and the ways to bring in more. */
export const useSourcesStore = defineStore('atlas-sources', () => {
  const atlas = useAtlasStore();
  const files = useAtlasFilesStore();
  const selection = useAtlasSelection();
  const notices = useNotices();

  /** By `sourceKey`. Those no longer listed stay, for undo. */
  const loaded = shallowRef<ReadonlyMap<string, LoadedSource>>(new Map());
  /** The picked sheet, while the artist chooses how to slice it. */
  const sheet = shallowRef<{ file: string; image: RgbaImage }>();
  const found = computed(() => findFrames(atlas.frames, loaded.value));
  const isLoading = computed(() => found.value.frames.size + found.value.problems.size < atlas.frames.length);
  let requested = new Set<string>();

  /** Reads them afresh. Gives nothing if another atlas was opened meanwhile. */
  async function load(sources: readonly Source[]): Promise<{ source: Source; set: LoadedSource }[]> {
    const { id } = files;
    if (id === undefined || sources.length === 0) return [];
    for (const source of sources) requested.add(sourceKey(source));
    const results = [];
    // One at a time, or a large folder would open more files than the system allows.
    for (const source of sources) {
      const set = await host.loadAtlasSource(id, source).catch((error) => ({ problem: messageOf(error) }));
      if (id !== files.id) return [];
      results.push({ source, set });
    }
    loaded.value = new Map([
      ...loaded.value,
      ...results.map(({ source, set }) => [sourceKey(source), set] as const),
    ]);
    return results;
  }

  async function add(sources: readonly Source[]): Promise<void> {
    const readable = (await load(sources)).flatMap(({ source, set }) => {
      if ('problem' in set) notices.error(`Not added. ${set.problem}`);
      else for (const warning of set.warnings) notices.error(warning);
      return 'problem' in set ? [] : { source, set };
    });
    const countBefore = atlas.frames.length;
    await attempt('Not added.', async () => atlas.apply('Add frames', addSources(readable)));
    selection.select(namesOf(atlas.frames.slice(countBefore)));
  }

  async function pick(kind: SourcePick): Promise<string[]> {
    const { id } = files;
    if (id === undefined) return [];
    return (await attempt('Could not use this.', () => host.pickAtlasSources(id, kind))) ?? [];
  }

  async function pickAndAdd(kind: SourcePick): Promise<void> {
    const picked = await pick(kind);
    if (picked.length > 0) await add(picked.map((file) => ({ file, as: kind === 'atlas' ? kind : 'image' })));
  }

  async function pickSheet(): Promise<void> {
    for (const { source, set } of await load((await pick('image')).map((file) => ({ file, as: 'image' })))) {
      if ('problem' in set) notices.error(`Not added. ${set.problem}`);
      else sheet.value = set.frames[0] && { file: source.file, image: set.frames[0].image };
    }
  }

  /** Every frame that shares this one's file follows it. */
  async function relink(frame: ProjectFrame): Promise<void> {
    const { as } = sourceOf(frame);
    const [file] = await pick(as === 'atlas' ? as : 'image');
    if (file === undefined) return;
    const [result] = await load([{ file, as }]);
    if (result && 'problem' in result.set) notices.error(`Not relinked. ${result.set.problem}`);
    else if (result) atlas.apply('Relink source', relinkFile(frame.file, file));
  }

  watch(
    () => files.id,
    () => {
      requested = new Set();
      loaded.value = new Map();
    },
    { flush: 'sync' },
  );
  watch(
    [() => atlas.frames, () => files.id],
    () => load([...sourcesOf(atlas.frames)].flatMap(([key, source]) => (requested.has(key) ? [] : source))),
    { immediate: true },
  );

  return {
    found,
    isLoading,
    sheet,
    add,
    pickAndAdd,
    pickSheet,
    relink,
    reload: async (): Promise<void> => void (await load([...sourcesOf(atlas.frames).values()])),
  };
});
