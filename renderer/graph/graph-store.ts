import { dequal } from 'dequal/lite';
import { defineStore } from 'pinia';
import { computed, shallowRef } from 'vue';
import type { PortRef } from '#shared/document/address';
import { moveNodes } from '#shared/document/edits/graph';
import { growthProblem } from '#shared/document/expansion';
import type { Edit } from '#shared/document/history';
import { LIMITS } from '#shared/document/limits';
import { onlyMoved } from '#shared/document/only-moved';
import type { Vec2 } from '#shared/document/values';
import { groupedBy } from '#shared/lookup';
import { useDocumentStore } from '../document/document-store';
import { useSelectionStore } from '../document/selection-store';
import { problemsIn } from '../document/shown-problems';
import { useNotices } from '../ui/notices';
import { usePreferences } from '../ui/preferences-store';
import { putNotes } from './notes/note-edits';
import { backToFront, heldIn, noteKey } from './notes/note-scene';
import type { Positions } from './scene/auto-layout';
import type { Viewport } from './scene/geometry';
import { keepSame } from './scene/keep-same';
import { placementOf } from './scene/placement';
import { samePort, type Scene } from './scene/scene';
import { systemFaces, type SystemFaces } from './scene/system-faces';

/** What the editor keeps about a graph outside the document, and so outside its history. */
interface SystemMemory {
  /** Where nodes and notes without `at` were put. */
  readonly laidOut: Map<string, Vec2>;
  /** Undefined until the artist has worked in the graph, which until then is kept framed. */
  viewport?: Viewport;
}

/** The graph that is shown, a system's or a subgraph's: the scene that shows it, and the edits that change its shape. */
export const useGraphStore = defineStore('graph', () => {
  const document = useDocumentStore();
  const selection = useSelectionStore();
  const notices = useNotices();
  const preferences = usePreferences();

  /** Where the nodes and notes in the artist's hand are. The document hears of it when they are dropped. */
  const carried = shallowRef<Positions>();
  /** The input whose wire is in the artist's hand. */
  const lifted = shallowRef<PortRef>();

  const memories = shallowRef(new Map<string, SystemMemory>());
  document.onLoad(() => (memories.value = new Map()));
  document.keepPerTab(memories);

  let lastShown: { id: string; nodes: unknown } | undefined;
  const memory = computed((): SystemMemory => {
    const { graph, graphId: id = '' } = selection;
    // A rename leaves the very same nodes under another id, and the memory follows them.
    const knownAs = lastShown && lastShown.nodes === graph?.nodes ? lastShown.id : id;
    const known = memories.value.get(knownAs) ?? { laidOut: new Map() };
    memories.value.delete(knownAs);
    memories.value.set(id, known);
    lastShown = graph && { id, nodes: graph.nodes };
    return known;
  });

  let facesOf = { effect: document.effect, view: '' };
  const unplaced = computed((previous?: SystemFaces): SystemFaces => {
    const [{ effect }, { graphId = '' }, { anglesInDegrees }] = [document, selection, preferences.current];
    const view = `${anglesInDegrees} ${graphId}`;
    const isCurrent = view === facesOf.view && onlyMoved(facesOf.effect, effect);
    facesOf = { effect, view };
    if (previous && isCurrent) return previous;
    const { faces, wires } = systemFaces(effect, graphId, anglesInDegrees);
    return {
      faces: keepSame(previous?.faces, faces),
      wires: previous && dequal(previous.wires, wires) ? previous.wires : wires,
    };
  });

  const placement = computed(() => placementOf(selection.graph, unplaced.value, memory.value.laidOut));
  const positions = computed(() => placement.value.positions);

  const problems = computed(() => problemsIn(document.diagnostics, selection));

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
    const notes = placement.value.notes.map(({ id, kind, text, lines, color, rect }) => {
      const [x, y] = inHand?.get(noteKey(id)) ?? [rect.x, rect.y];
      return {
        id,
        kind,
        text,
        lines,
        color,
        rect: { ...rect, x, y },
        selected: selection.noteIds.includes(id),
      };
    });
    const next = {
      notes: keepSame(previous?.notes, backToFront(notes)),
      nodes: keepSame(previous?.nodes, nodes),
      wires: loose ? wires.filter(({ to }) => !samePort(to, loose)) : wires,
    };
    const isSame =
      previous?.nodes === next.nodes && previous.wires === next.wires && previous.notes === next.notes;
    return isSame ? previous : next;
  });
  const selected = computed(() => scene.value.nodes.filter((node) => node.selected));

  /** What an action on the selection takes along: that, and all that lies in a selected frame. */
  const held = computed(() => heldIn(scene.value));
  const heldScene = computed((): Scene => {
    const [{ nodes, notes, wires }, ids, noteIds] = [
      scene.value,
      new Set(held.value.nodes),
      new Set(held.value.notes),
    ];
    return {
      nodes: nodes.filter(({ id }) => ids.has(id)),
      notes: notes.filter(({ id }) => noteIds.has(id)),
      wires,
    };
  });

  /**
   * Writes down where everything is: the automatic layout of another shape would differ, and the graph would jump
   * when the file is next opened.
   */
  function pinned(): Edit {
    const { graph, graphId = '' } = selection;
    const loose = [...positions.value].filter(([id, at]) => !dequal(at, graph?.nodes[id]?.at));
    const notes = placement.value.notes.filter(({ isLoose }) => isLoose);
    return (draft) => {
      moveNodes(graphId, Object.fromEntries(loose))(draft);
      putNotes(graphId, notes)(draft);
    };
  }

  /** One undo step that changes the graph's shape, unless subgraphs would come to hold themselves or too much. */
  function reshape(label: string, editsOf: (graphId: string) => readonly Edit[]): void {
    const [{ graphId }, before] = [selection, document.effect];
    if (graphId === undefined) return;
    const edits = [pinned(), ...editsOf(graphId)];
    const gesture = document.begin(label);
    gesture.apply((draft) => edits.forEach((edit) => edit(draft)));
    const problem = growthProblem(before, document.effect);
    if (problem === undefined) return gesture.commit();
    gesture.revert();
    notices.error(problem);
  }

  /** Tells the artist if it has not. */
  function hasRoomFor(nodeCount: number): boolean {
    const fits = scene.value.nodes.length + nodeCount <= LIMITS.nodesPerSystem;
    if (!fits) notices.error(`A system holds at most ${LIMITS.nodesPerSystem} nodes. Add another system.`);
    return fits;
  }

  return { scene, selected, held, heldScene, memory, pinned, carried, lifted, reshape, hasRoomFor };
});
