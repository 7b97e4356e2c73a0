import { defineStore } from 'pinia';
import { computed, shallowRef, watch } from 'vue';
import type { PortRef } from '#shared/document/address';
import { addNode, freeNodeId, moveNodes, removeNodes, setOption } from '#shared/document/edits/graph';
import type { Edit } from '#shared/document/history';
import { LIMITS } from '#shared/document/limits';
import type { System } from '#shared/document/schema';
import type { GraphNode } from '#shared/document/schema';
import type { Vec2 } from '#shared/document/values';
import { definitionOf } from '#shared/nodes/catalog';
import { useDocumentStore } from '../document/document-store';
import { useSelectionStore } from '../document/selection-store';
import { useNotices } from '../ui/notices';
import { usePreferences } from '../ui/preferences-store';
import { placeNodes, type Positions } from './scene/auto-layout';
import { freeSpot } from './scene/free-spot';
import type { Viewport } from './scene/geometry';
import { nodeFace } from './scene/node-face';
import { NODE_WIDTH_PX, nodeRect, samePort, type Scene, type SceneNode } from './scene/scene';
import { systemFaces } from './scene/system-faces';

/** What the editor keeps about a system outside the document, and so outside its history. */
interface SystemMemory {
  /** Where nodes without `at` were put. */
  readonly laidOut: Map<string, Vec2>;
  /** Undefined until the artist has worked in the graph, which until then is kept framed. */
  viewport?: Viewport;
}

/** The selected system's graph: the scene that shows it, and the edits that change its shape. */
export const useGraphStore = defineStore('graph', () => {
  const document = useDocumentStore();
  const selection = useSelectionStore();
  const notices = useNotices();
  const preferences = usePreferences();

  /** Where the nodes in the artist's hand are. The document hears of it when they are dropped. */
  const carried = shallowRef<Positions>();
  /** The input whose wire is in the artist's hand. */
  const lifted = shallowRef<PortRef>();

  const memories = shallowRef(new Map<string, SystemMemory>());
  watch(
    () => document.loadCount,
    () => (memories.value = new Map()),
    { flush: 'sync' },
  );

  let lastShown: System | undefined;
  const memory = computed((): SystemMemory => {
    const { system } = selection;
    const id = system?.id ?? '';
    // A rename leaves the very same nodes under another id, and the memory follows them.
    const knownAs = lastShown && lastShown.nodes === system?.nodes ? lastShown.id : id;
    const known = memories.value.get(knownAs) ?? { laidOut: new Map() };
    memories.value.delete(knownAs);
    memories.value.set(id, known);
    lastShown = system;
    return known;
  });

  const unplaced = computed(() =>
    selection.system
      ? systemFaces(document.effect, selection.system, preferences.current.anglesInDegrees)
      : { faces: [], wires: [] },
  );

  const positions = computed((): Positions => {
    const { laidOut } = memory.value;
    const placed = new Map<string, Vec2>();
    for (const [id, node] of Object.entries(selection.system?.nodes ?? {})) {
      const at = node.at ?? laidOut.get(id);
      if (at) placed.set(id, at);
    }
    const all = placeNodes(unplaced.value.faces, unplaced.value.wires, placed);
    for (const [id, at] of all) if (!placed.has(id)) laidOut.set(id, at);
    return all;
  });

  const problems = computed(() =>
    document.diagnostics.filter(({ system }) => system !== undefined && system === selection.systemId),
  );

  const scene = computed((): Scene => {
    const selected = new Set(selection.nodeIds);
    const { faces, wires } = unplaced.value;
    return {
      nodes: faces.map((face) => ({
        ...face,
        at: carried.value?.get(face.id) ?? positions.value.get(face.id) ?? [0, 0],
        selected: selected.has(face.id),
        problems: problems.value.filter(({ node }) => node === face.id),
      })),
      wires: wires.filter(({ to }) => !lifted.value || !samePort(to, lifted.value)),
    };
  });

  /**
   * One undo step that changes the graph's shape. It also writes down where every node is: the automatic layout
   * of the new shape would differ, and the graph would jump when the file is next opened.
   */
  function reshape(label: string, editsOf: (systemId: string) => readonly Edit[]): void {
    const { systemId } = selection;
    if (systemId === undefined) return;
    const loose = [...positions.value].filter(([id]) => !selection.system?.nodes[id]?.at);
    const edits = [moveNodes(systemId, Object.fromEntries(loose)), ...editsOf(systemId)];
    document.apply(label, (draft) => edits.forEach((edit) => edit(draft)));
  }

  /** Adds a node and selects it: with its corner `at` a point, or wherever there is room `near` one. */
  function add(
    node: Pick<GraphNode, 'kind' | 'options'>,
    place: { at: Vec2 } | { near: Vec2 },
  ): SceneNode | undefined {
    if (!selection.system) return undefined;
    if (scene.value.nodes.length >= LIMITS.nodesPerSystem) {
      notices.error(`A system holds at most ${LIMITS.nodesPerSystem} nodes. Add another system.`);
      return undefined;
    }
    const { kind, options = {} } = node;
    const id = freeNodeId(selection.system, typeof options.function === 'string' ? options.function : kind);
    const { title, height } = nodeFace(id, node, definitionOf(node));
    const at =
      'at' in place
        ? place.at
        : freeSpot(place.near, [NODE_WIDTH_PX, height], scene.value.nodes.map(nodeRect));
    reshape(`Add ${title}`, (systemId) => [
      addNode(systemId, id, kind, at),
      ...Object.entries(options).map(([name, value]) => setOption(systemId, id, name, value)),
    ]);
    selection.nodeIds = [id];
    return scene.value.nodes.find((each) => each.id === id);
  }

  function removeSelected(): void {
    const ids = selection.nodeIds;
    reshape(ids.length > 1 ? 'Delete nodes' : 'Delete node', (systemId) => [removeNodes(systemId, ids)]);
  }

  return { scene, memory, carried, lifted, reshape, add, removeSelected };
});
