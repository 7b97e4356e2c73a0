import { defineStore } from 'pinia';
import { ref, watch } from 'vue';
import { own } from '#shared/lookup';
import { useDockStore } from '../dock/dock-store';
import { useDocumentStore } from '../document/document-store';

export const useKnobPanelStore = defineStore('knob-panel', () => {
  const document = useDocumentStore();
  /** The knob whose settings are showing. */
  const expanded = ref<string>();
  /** The groups that show only their heading. */
  const collapsed = ref(new Set<string>());
  document.onLoad(() => {
    expanded.value = undefined;
    collapsed.value = new Set();
  });
  document.keepPerTab(expanded, collapsed);
  // A knob that is asked for must be seen, also once it has moved to another group.
  watch(
    () => [expanded.value, own(document.effect.knobs, expanded.value ?? '')?.group] as const,
    ([name, group], [nameBefore, groupBefore]) => {
      if (group !== undefined && (name !== nameBefore || group !== groupBefore))
        collapsed.value.delete(group);
    },
  );

  /** Opens a knob's settings, and its group and the panel if need be. */
  function show(name: string): void {
    const dock = useDockStore();
    if (!dock.isShown('knobs')) void dock.show('knobs');
    collapsed.value.delete(own(document.effect.knobs, name)?.group ?? '');
    expanded.value = name;
  }

  return { expanded, collapsed, show };
});
