import { defineStore } from 'pinia';
import { computed } from 'vue';
import { useShownFile } from '../tabs/shown-file';

/** Which file the pack in view belongs to, and whether it is saved. */
export const usePackFilesStore = defineStore('pack-files', () => {
  const file = useShownFile('pack');
  return { ...file, baseName: computed(() => file.tab.value?.stem.value ?? 'Untitled') };
});
