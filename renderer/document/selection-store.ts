import { defineStore } from 'pinia';
import { computed, ref, shallowRef, watch } from 'vue';
import { useDocumentStore } from './document-store';

/** What the artist is working on. It is no part of the history, and never names what the effect lacks. */
export const useSelectionStore = defineStore('selection', () => {
  const document = useDocumentStore();
  const chosenSystemId = ref<string>();
  const chosenNodeIds = shallowRef<readonly string[]>([]);
  /** Where the chosen system last stood: after a removal or an undone rename, that place stays selected. */
  let lastIndex = 0;

  const system = computed(() => {
    const { systems } = document.effect;
    return systems.find(({ id }) => id === chosenSystemId.value) ?? systems[lastIndex] ?? systems.at(-1);
  });
  const systemId = computed({ get: () => system.value?.id, set: (id) => select(id) });
  const nodeIds = computed({
    get: (): readonly string[] =>
      chosenNodeIds.value.filter((id) => Object.hasOwn(system.value?.nodes ?? {}, id)),
    set: (ids) => (chosenNodeIds.value = ids),
  });

  function select(id: string | undefined, nodes: readonly string[] = []): void {
    chosenSystemId.value = id;
    chosenNodeIds.value = nodes;
  }

  watch(
    () => [system.value, document.effect.systems] as const,
    ([shown, systems]) => {
      chosenSystemId.value = shown?.id;
      lastIndex = shown ? systems.indexOf(shown) : 0;
    },
    { immediate: true },
  );
  watch(
    () => document.loadCount,
    () => select(document.effect.systems[0]?.id),
    { flush: 'sync' },
  );

  return { system, systemId, nodeIds, select };
});
