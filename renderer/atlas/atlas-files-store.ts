import { defineStore } from 'pinia';
import { computed } from 'vue';
import { useShownFile } from '../tabs/shown-file';

/** Which file the atlas in view belongs to, and whether it is saved. */
export const useAtlasFilesStore = defineStore('atlas-files', () => {
  const file = useShownFile('atlas');
  return { ...file, baseName: computed(() => file.tab.value?.stem.value ?? 'Untitled') };
});
