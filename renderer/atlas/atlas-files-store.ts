import { defineStore } from 'pinia';
import { computed } from 'vue';
import { ATLAS_EXTENSION, newAtlasProject, readAtlasProject } from '#shared/atlas/project/project';
import { useDocumentFile } from '../files/document-file';
import { host } from '../host/host';
import { useAtlasStore } from './atlas-store';

/** Which file the open atlas belongs to, and whether it is saved. */
export const useAtlasFilesStore = defineStore('atlas-files', () => {
  const atlas = useAtlasStore();
  const { opened, stem, replaceWith, ...file } = useDocumentFile({
    extension: ATLAS_EXTENSION,
    untitled: () => 'Untitled atlas',
    current: () => atlas.project,
    save: host.saveAtlas,
    saveAs: host.saveAtlasAs,
    async prepare({ text }) {
      const project = text === undefined ? newAtlasProject() : readAtlasProject(text);
      return () => atlas.load(project);
    },
  });

  return {
    ...file,
    id: computed(() => opened.value?.id),
    baseName: computed(() => stem.value ?? 'Untitled'),
    start: (): Promise<void> => replaceWith(host.openStartupAtlas),
    create: (): Promise<void> => replaceWith(host.createAtlas),
    open: (): Promise<void> => replaceWith(host.pickAtlas),
  };
});
