import { defineStore } from 'pinia';
import { ref } from 'vue';

export const useInspectorStore = defineStore('inspector', () => {
  /** The title of a section that is to scroll into view. The section clears it. */
  const wantedSection = ref<string>();
  return { wantedSection };
});
