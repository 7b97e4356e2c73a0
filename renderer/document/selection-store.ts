import { defineStore } from 'pinia';
import { computed, ref, shallowRef, watch } from 'vue';
import { pathOfPlace, type Place } from '#shared/compiler/diagnostic';
import { findGraph, graphsAlong, routeTo, subgraphId } from '#shared/document/graphs';
import { useDocumentStore } from './document-store';

/** What the artist is working on. It is no part of the history, and never names what the effect lacks. */
export const useSelectionStore = defineStore('selection', () => {
  const document = useDocumentStore();
  const chosenSystemId = ref<string>();
  const chosenNodeIds = shallowRef<readonly string[]>([]);
  const chosenNoteIds = shallowRef<readonly string[]>([]);
  const chosenPath = shallowRef<readonly string[]>([]);
  /** Where the chosen system last stood: after a removal or an undone rename, that place stays selected. */
  let lastIndex = 0;

  const system = computed(() => {
    const { systems } = document.effect;
    return systems.find(({ id }) => id === chosenSystemId.value) ?? systems[lastIndex] ?? systems.at(-1);
  });
  const systemId = computed({ get: () => system.value?.id, set: (id) => select(id) });
  /** The ids of the system and of each subgraph that has been entered from it. */
  const graphIds = computed(() =>
    system.value ? graphsAlong(document.effect, system.value.id, chosenPath.value) : [],
  );
  /** The uses of subgraphs through which they were entered. */
  const path = computed(() => chosenPath.value.slice(0, Math.max(0, graphIds.value.length - 1)));
  /** The graph that is shown, and that the selected nodes are in: the system, or a subgraph under it. */
  const graphId = computed(() => graphIds.value.at(-1));
  const graph = computed(() =>
    path.value.length > 0 ? findGraph(document.effect, graphId.value ?? '') : system.value,
  );
  const noteIds = computed({
    get: (): readonly string[] =>
      chosenNoteIds.value.filter((id) => Object.hasOwn(graph.value?.notes ?? {}, id)),
    set: (ids) => (chosenNoteIds.value = ids),
  });
  /** Setting it lets go of the notes. `selectInGraph` selects both. */
  const nodeIds = computed({
    get: (): readonly string[] =>
      chosenNodeIds.value.filter((id) => Object.hasOwn(graph.value?.nodes ?? {}, id)),
    set: (ids) => selectInGraph(ids, []),
  });

  function selectInGraph(nodes: readonly string[], notes: readonly string[]): void {
    chosenNodeIds.value = nodes;
    chosenNoteIds.value = notes;
  }

  /** `id` is that of a system or a subgraph. `nodes` are in the graph that the uses `inside` lead to from there. */
  function select(
    id: string | undefined,
    nodes: readonly string[] = [],
    inside: readonly string[] = [],
  ): void {
    const depth = graphIds.value.indexOf(id ?? '');
    const route =
      depth > 0
        ? { system: system.value?.id, path: path.value.slice(0, depth) }
        : routeTo(document.effect, id ?? '');
    chosenSystemId.value = route?.system ?? id;
    chosenPath.value = [...(route?.path ?? []), ...inside];
    nodeIds.value = nodes;
  }

  /** Whether the node that `nodePath` leads to from the system is selected, or lies in a use that is. */
  function covers(nodePath: readonly string[]): boolean {
    const node = nodePath[path.value.length];
    return (
      path.value.every((id, depth) => id === nodePath[depth]) &&
      node !== undefined &&
      nodeIds.value.includes(node)
    );
  }

  /** Shows the node that a diagnostic is about, however deep in subgraphs it lies. */
  function goTo(place: Place): void {
    const steps = pathOfPlace(place);
    const id = place.subgraph === undefined ? place.system : subgraphId(place.subgraph);
    if (id !== undefined) select(id, steps.slice(-1), steps.slice(0, -1));
  }

  watch(
    () => [system.value, document.effect.systems] as const,
    ([shown, systems]) => {
      chosenSystemId.value = shown?.id;
      if (path.value.length < chosenPath.value.length) chosenPath.value = path.value;
      lastIndex = shown ? systems.indexOf(shown) : 0;
    },
    { immediate: true },
  );
  document.onLoad(() => select(document.effect.systems[0]?.id));
  document.keepPerTab(chosenSystemId, chosenPath, chosenNodeIds, chosenNoteIds);

  return {
    system,
    systemId,
    graph,
    graphId,
    graphIds,
    path,
    nodeIds,
    noteIds,
    select,
    selectInGraph,
    covers,
    goTo,
  };
});
