import { dequal } from 'dequal/lite';
import { defineStore } from 'pinia';
import { computed, shallowRef, watch } from 'vue';
import type { PortRef } from '#shared/document/address';
import { moveNodes } from '#shared/document/edits/graph';
import type { Edit } from '#shared/document/history';
import { LIMITS } from '#shared/document/limits';
import { onlyMoved } from '#shared/document/only-moved';
import type { System } from '#shared/document/schema';
import type { Vec2 } from '#shared/document/values';
import { groupedBy } from '#shared/lookup';
import { useDocumentStore } from '../document/document-store';
import { useSelectionStore } from '../document/selection-store';
import { useNotices } from '../ui/notices';
import { usePreferences } from '../ui/preferences-store';
import { separate } from './scene/arrange';
import { placeNodes, type Positions } from './scene/auto-layout';
import type { Viewport } from './scene/geometry';
import { keepSame } from './scene/keep-same';
import { samePort, type Scene } from './scene/scene';
import { systemFaces, type SystemFaces } from './scene/system-faces';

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

  let facesOf = { effect: document.effect, view: '' };
  const unplaced = computed((previous?: SystemFaces): SystemFaces => {
    const [{ effect }, { system }, { anglesInDegrees }] = [document, selection, preferences.current];
    const view = `${anglesInDegrees} ${system?.id}`;
    const isCurrent = view === facesOf.view && onlyMoved(facesOf.effect, effect);
    facesOf = { effect, view };
    if (previous && isCurrent) return previous;
    const { faces, wires } = system ? systemFaces(effect, system, anglesInDegrees) : { faces: [], wires: [] };
    return {
      faces: keepSame(previous?.faces, faces),
      wires: previous && dequal(previous.wires, wires) ? previous.wires : wires,
    };
  });

  const positions = computed((): Positions => {
    const { laidOut } = memory.value;
    const placed = new Map<string, Vec2>();
    for (const [id, node] of Object.entries(selection.system?.nodes ?? {})) {
      const at = node.at ?? laidOut.get(id);
      if (at) placed.set(id, at);
    }
    const all = placeNodes(unplaced.value.faces, unplaced.value.wires, placed);
    for (const [id, at] of all) if (!placed.has(id)) laidOut.set(id, at);
    return separate(unplaced.value.faces, all);
  });

  const problems = computed(() =>
    document.diagnostics.filter(({ system }) => system !== undefined && system === selection.systemId),
  );

  const scene = computed((previous?: Scene): Scene => {
    const selected = new Set(selection.nodeIds);
    const problemsOf = groupedBy(problems.value, ({ node }) => node);
    const [{ faces, wires }, inHand, places, loose] = [
      unplaced.value,
      carried.value,
      positions.value,
      lifted.value,
    ];
    const nodes = faces.map((face) => ({
      ...face,
      at: inHand?.get(face.id) ?? places.get(face.id) ?? ([0, 0] as const),
      selected: selected.has(face.id),
      problems: problemsOf.get(face.id) ?? [],
    }));
    const next = {
      nodes: keepSame(previous?.nodes, nodes),
      wires: loose ? wires.filter(({ to }) => !samePort(to, loose)) : wires,
    };
    return previous?.nodes === next.nodes && previous.wires === next.wires ? previous : next;
  });
  const selected = computed(() => scene.value.nodes.filter((node) => node.selected));

  /**
   * One undo step that changes the graph's shape. It also writes down where every node is: the automatic layout
   * of the new shape would differ, and the graph would jump when the file is next opened.
   */
  function reshape(label: string, editsOf: (systemId: string) => readonly Edit[]): void {
    const { systemId } = selection;
    if (systemId === undefined) return;
    const loose = [...positions.value].filter(([id, at]) => !dequal(at, selection.system?.nodes[id]?.at));
    const edits = [moveNodes(systemId, Object.fromEntries(loose)), ...editsOf(systemId)];
    document.apply(label, (draft) => edits.forEach((edit) => edit(draft)));
  }

  /** Tells the artist if it has not. */
  function hasRoomFor(nodeCount: number): boolean {
    const fits = scene.value.nodes.length + nodeCount <= LIMITS.nodesPerSystem;
    if (!fits) notices.error(`A system holds at most ${LIMITS.nodesPerSystem} nodes. Add another system.`);
    return fits;
  }

  return { scene, selected, memory, carried, lifted, reshape, hasRoomFor };
});
