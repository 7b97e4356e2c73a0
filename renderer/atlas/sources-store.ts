import { defineStore } from 'pinia';
import { computed, shallowRef, watch } from 'vue';
import { addSources, namesOf, relinkFile } from '#shared/atlas/project/edits';
import type { AtlasId, SourcePick } from '#shared/atlas/project/host-api';
import type { ProjectFrame } from '#shared/atlas/project/project';
import { findFrames } from '#shared/atlas/project/resolve';
import { type Source, sourceOf, sourcesOf } from '#shared/atlas/project/sources';
import { isAtlasFile } from '#shared/document/texture-file';
import type { RgbaImage } from '#shared/image';
import type { DroppedTextures } from '#shared/library-api';
import { attempt } from '../files/attempt';
import { host } from '../host/host';
import { perTab } from '../tabs/document-tab';
import { useNotices } from '../ui/notices';
import { useAtlasFilesStore } from './atlas-files-store';
import { useAtlasSelection } from './atlas-selection-store';
import { useAtlasStore } from './atlas-store';
import { type SourceReading, SourceSet } from './source-set';

const sourceSetOf = perTab((tab) => new SourceSet(tab));

/** The pixels behind the open atlas's frames, and the ways to bring in more. */
export const useSourcesStore = defineStore('atlas-sources', () => {
  const atlas = useAtlasStore();
  const files = useAtlasFilesStore();
  const selection = useAtlasSelection();
  const notices = useNotices();

  const sourceSet = computed(() => files.tab && sourceSetOf(files.tab));
  /** The picked sheet, while the artist chooses how to slice it. */
  const sheet = shallowRef<{ file: string; image: RgbaImage }>();
  const found = computed(() => findFrames(atlas.frames, sourceSet.value?.loaded.value ?? new Map()));
  const isLoading = computed(() => found.value.frames.size + found.value.problems.size < atlas.frames.length);

  /** Reads them afresh. Gives nothing if another atlas is shown by then. */
  async function load(sources: readonly Source[]): Promise<SourceReading[]> {
    const { id } = files;
    const readings = await sourceSet.value?.load(sources);
    return (id === files.id && readings) || [];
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

  async function addDropped(admit: (id: AtlasId) => Promise<DroppedTextures>): Promise<void> {
    const { id } = files;
    if (id === undefined) return;
    const { paths, problems } = await admit(id);
    if (problems.length > 0) notices.error(`Left out: ${problems.join('; ')}`);
    if (id !== files.id || paths.length === 0) return;
    await add(paths.map((file) => ({ file, as: isAtlasFile(file) ? 'atlas' : 'image' })));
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

  watch([() => atlas.frames, sourceSet], () => sourceSet.value?.request(sourcesOf(atlas.frames).values()), {
    immediate: true,
  });

  return {
    found,
    isLoading,
    sheet,
    add,
    addDropped,
    pickAndAdd,
    pickSheet,
    relink,
    reload: async (): Promise<void> => void (await load([...sourcesOf(atlas.frames).values()])),
  };
});
