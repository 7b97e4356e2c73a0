import { defineStore } from 'pinia';
import { useShownFile } from '../tabs/shown-file';

/** Which file the pack in view belongs to. */
export const usePackFilesStore = defineStore('pack-files', () => useShownFile('pack'));
