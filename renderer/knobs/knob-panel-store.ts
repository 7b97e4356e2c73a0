import { defineStore } from 'pinia';
import { ref, watch } from 'vue';
import { useDocumentStore } from '../document/document-store';

export const useKnobPanelStore = defineStore('knob-panel', () => {
  const document = useDocumentStore();
  /** The knob whose settings are showing. */
  const expanded = ref<string>();
  watch(
    () => document.loadCount,
    () => (expanded.value = undefined),
  );
  return { expanded };
});
