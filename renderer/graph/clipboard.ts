import { produce } from 'immer';
import { type Clipping, copyNodes, readClipping, writeClipping } from '#shared/document/clipping';
import { isSingleOutput } from '#shared/document/edits/bypass';
import { reusableOutput } from '#shared/document/edits/feed';
import { moveNodes, removeNodes } from '#shared/document/edits/graph';
import { removeNotes } from '#shared/document/edits/notes';
import { arrivingIds, arrivingNoteIds, duplicateNodes, pasteNodes } from '#shared/document/edits/paste';
import type { Vec2 } from '#shared/document/values';
import { minus, plus } from '#shared/geometry/vectors';
import { useCommands, useCommandStore } from '../commands/command-store';
import { useDocumentStore } from '../document/document-store';
import { useSelectionStore } from '../document/selection-store';
import { attempt } from '../files/attempt';
import { useNotices } from '../ui/notices';
import { useScopeSignal } from '../ui/scope-signal';
import { withOwnTextures, withPictures } from './clipping-pictures';
import { useGraphStore } from './graph-store';
import { rectsOf } from './notes/note-edits';
import { freeSpot } from './scene/free-spot';
import { boundsOf, type Rect, rounded } from './scene/geometry';
import { pastedLayout } from './scene/pasted-layout';
import { NODE_GAP_PX } from './scene/scene';
import type { Stage } from './stage';

const HAS_OWN_CLIPBOARD = 'input:not([type=checkbox]), textarea, [role=textbox], [role=dialog]';

/** Copy, cut, paste and duplicate. `target` is the point of the graph that the artist is at. */
export function useClipboard(stage: Stage, target: () => Vec2): void {
  const document = useDocumentStore();
  const selection = useSelectionStore();
  const commands = useCommandStore();
  const graph = useGraphStore();
  const notices = useNotices();
  let lastCopy: { text: string; loadCount: number } | undefined;

  async function copy(write: (text: string) => unknown, { cut }: { cut: boolean }): Promise<void> {
    const [{ graphId }, { nodes, notes }] = [selection, graph.held];
    if (graphId === undefined) return;
    const placed = produce(document.effect, graph.pinned());
    const text = writeClipping(withPictures(copyNodes(placed, graphId, nodes, notes)));
    lastCopy = { text, loadCount: document.loadCount };
    await write(text);
    if (cut && selection.graphId === graphId)
      graph.reshape('Cut', (id) => [removeNodes(id, nodes), removeNotes(id, notes)]);
  }

  async function paste(text: string): Promise<void> {
    const read = readClipping(text);
    if (!read) return notices.info('The clipboard holds no nodes.');
    if (!graph.hasRoomFor(Object.keys(read.nodes).length)) return;
    const isOwn = text === lastCopy?.text && document.loadCount === lastCopy.loadCount;
    const near = target();
    const clipping = await withOwnTextures(isOwn ? withPresentKnobs(read) : read);
    if (clipping) place(clipping, near);
  }

  /** A knob that was turned since the copy is still the same knob. */
  function withPresentKnobs(clipping: Clipping): Clipping {
    return { ...clipping, knobs: { ...clipping.knobs, ...document.effect.knobs } };
  }

  function place(clipping: Clipping, near: Vec2): void {
    const { graph: system, graphId = '' } = selection;
    if (!system) return;
    const ids = arrivingIds(system, Object.keys(clipping.nodes));
    const noteIds = arrivingNoteIds(system, Object.keys(clipping.notes ?? {}));
    const { places, bounds } = pastedLayout(document.effect, graphId, clipping, new Set(ids.values()));
    const shift: Vec2 = bounds ? shiftIntoRoom(bounds, near) : [0, 0];
    const ousts = Object.values(clipping.nodes).some(
      (node) => isSingleOutput(node) && !node.bypass && reusableOutput(system, node.kind) !== undefined,
    );
    const moved = [...places].map(([id, at]) => [id, plus(at, shift)] as const);
    graph.reshape('Paste', (id) => [
      pasteNodes(id, clipping, shift),
      moveNodes(id, Object.fromEntries(moved)),
    ]);
    if (ousts)
      notices.info('A pasted output took the place of the one that was here, which is now bypassed.');
    show([...ids.values()], [...noteIds.values()]);
  }

  function duplicate(): void {
    const [system, { nodes: nodeIds, notes }] = [selection.graph, graph.held];
    const bounds = boundsOf(rectsOf(graph.heldScene));
    if (!system || !bounds || !graph.hasRoomFor(nodeIds.length)) return;
    const { x, y, width, height } = bounds;
    const shift = shiftIntoRoom(bounds, [x + width / 2, y + 1.5 * height + NODE_GAP_PX]);
    graph.reshape('Duplicate', (id) => [duplicateNodes(id, nodeIds, shift, notes)]);
    show([...arrivingIds(system, nodeIds).values()], [...arrivingNoteIds(system, notes).values()]);
  }

  function shiftIntoRoom({ x, y, width, height }: Rect, near: Vec2): Vec2 {
    return rounded(minus(freeSpot(near, [width, height], rectsOf(graph.scene)), [x, y]));
  }

  function show(nodeIds: readonly string[], noteIds: readonly string[]): void {
    selection.selectInGraph(nodeIds, noteIds);
    const bounds = boundsOf(rectsOf(graph.heldScene));
    if (bounds) stage.revealRect(bounds);
    stage.focus();
  }

  const copying = (
    cut: boolean,
    write = (text: string): unknown => navigator.clipboard.writeText(text),
  ): Promise<void> => attempt('Could not copy.', () => copy(write, { cut }));
  const pasting = (read = (): string | Promise<string> => navigator.clipboard.readText()): Promise<void> =>
    attempt('Could not paste.', async () => paste(await read()));

  const onSelection = {
    menu: 'Edit',
    enabled: () => selection.nodeIds.length + selection.noteIds.length > 0,
  } as const;
  const byEvent = { ...onSelection, byClipboardEvent: true };
  useCommands([
    {
      ...byEvent,
      id: 'graph.cut',
      title: 'Cut nodes',
      startsGroup: true,
      keys: ['Mod+X'],
      run: () => copying(true),
    },
    { ...byEvent, id: 'graph.copy', title: 'Copy nodes', keys: ['Mod+C'], run: () => copying(false) },
    {
      ...byEvent,
      id: 'graph.paste',
      title: 'Paste nodes',
      keys: ['Mod+V'],
      enabled: () => selection.system !== undefined,
      run: () => pasting(),
    },
    {
      ...onSelection,
      id: 'graph.duplicate',
      title: 'Duplicate nodes',
      keys: ['Mod+D'],
      run: duplicate,
    },
  ]);

  function serve(event: ClipboardEvent): void {
    const { type, clipboardData } = event;
    const id = `graph.${type}`;
    const isOffered = commands.all.some((command) => command.id === id) && !commands.action(id).disabled;
    const isForText =
      window.document.activeElement?.closest(HAS_OWN_CLIPBOARD) ??
      window.document.querySelector('[aria-modal=true]') ??
      (type !== 'paste' && getSelection()?.toString());
    if (event.defaultPrevented || !clipboardData || !isOffered || isForText) return;
    event.preventDefault();
    if (type === 'paste') void pasting(() => clipboardData.getData('text/plain'));
    else void copying(type === 'cut', (text) => clipboardData.setData('text/plain', text));
  }

  const signal = useScopeSignal();
  for (const type of ['copy', 'cut', 'paste'] as const)
    window.document.addEventListener(type, serve, { signal });
}
