import { defineStore } from 'pinia';
import { useShownFile } from '../tabs/shown-file';

/** Which file the atlas in view belongs to. */
export const useAtlasFilesStore = defineStore('atlas-files', () => useShownFile('atlas'));
