import { defineStore } from 'pinia';
import { computed } from 'vue';
import { newPack, PACK_EXTENSION, readPack } from '#shared/pack/pack';
import { useDocumentFile } from '../files/document-file';
import { host } from '../host/host';
import { usePackStore } from './pack-store';

/** Which file the open pack belongs to, and whether it is saved. */
export const usePackFilesStore = defineStore('pack-files', () => {
  const pack = usePackStore();
  const { opened, stem, replaceWith, ...file } = useDocumentFile({
    extension: PACK_EXTENSION,
    untitled: () => 'Untitled pack',
    current: () => pack.current,
    save: host.savePack,
    saveAs: host.savePackAs,
    async prepare({ text }, previous) {
      const next = text === undefined ? newPack() : readPack(text);
      if (previous) await host.closePack(previous.id);
      return () => pack.load(next);
    },
  });

  return {
    ...file,
    id: computed(() => opened.value?.id),
    path: computed(() => opened.value?.file?.path),
    baseName: computed(() => stem.value ?? 'Untitled'),
    start: (): Promise<void> => replaceWith(host.openStartupPack),
    create: (): Promise<void> => replaceWith(host.createPack),
    open: (): Promise<void> => replaceWith(host.pickPack),
  };
});
