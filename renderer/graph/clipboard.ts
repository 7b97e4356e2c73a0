import { produce } from 'immer';
import { onScopeDispose } from 'vue';
import { type Clipping, copyNodes, readClipping, writeClipping } from '#shared/document/clipping';
import { isSingleOutput } from '#shared/document/edits/bypass';
import { reusableOutput } from '#shared/document/edits/feed';
import { moveNodes, removeNodes } from '#shared/document/edits/graph';
import { arrivingIds, duplicateNodes, pasteNodes } from '#shared/document/edits/paste';
import type { Vec2 } from '#shared/document/values';
import { useCommands, useCommandStore } from '../commands/command-store';
import { useDocumentStore } from '../document/document-store';
import { useSelectionStore } from '../document/selection-store';
import { attempt } from '../files/attempt';
import { useNotices } from '../ui/notices';
import { withOwnTextures, withPictures } from './clipping-pictures';
import { useGraphStore } from './graph-store';
import { type Box, placeNodes } from './scene/auto-layout';
import { freeSpot } from './scene/free-spot';
import { boundsOf, type Rect, rounded, subtract } from './scene/geometry';
import { NODE_GAP_PX, nodeRect } from './scene/scene';
import { systemFaces } from './scene/system-faces';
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
    const { systemId, nodeIds } = selection;
    if (systemId === undefined) return;
    const shown = Object.fromEntries(graph.selected.map(({ id, at }) => [id, at]));
    const placed = produce(document.effect, moveNodes(systemId, shown));
    const text = writeClipping(withPictures(copyNodes(placed, systemId, nodeIds)));
    lastCopy = { text, loadCount: document.loadCount };
    await write(text);
    if (cut && selection.systemId === systemId) graph.reshape('Cut', (id) => [removeNodes(id, nodeIds)]);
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
    const { system } = selection;
    if (!system) return;
    const ids = arrivingIds(system, Object.keys(clipping.nodes));
    const pasted = produce(document.effect, pasteNodes(system.id, clipping, [0, 0]));
    const grown = pasted.systems.find(({ id }) => id === system.id) ?? system;
    const { faces, wires } = systemFaces(pasted, grown);
    const arriving = new Set(ids.values());
    const boxes = faces.filter(({ id }) => arriving.has(id));
    const given = boxes.flatMap(({ id }) => {
      const at = grown.nodes[id]?.at;
      return at ? [[id, at] as const] : [];
    });
    const places = placeNodes(boxes, wires, new Map(given));
    const rectOf = ({ id, height }: Box): Rect => nodeRect({ at: places.get(id) ?? [0, 0], height });
    const bounds = boundsOf(boxes.map(rectOf));
    if (!bounds) return;
    const shift = shiftIntoRoom(bounds, near);
    const ousts = Object.values(clipping.nodes).some(
      (node) => isSingleOutput(node) && !node.bypass && reusableOutput(system, node.kind) !== undefined,
    );
    const moved = [...places].map(([id, [x, y]]): [string, Vec2] => [id, [x + shift[0], y + shift[1]]]);
    graph.reshape('Paste', (id) => [
      pasteNodes(id, clipping, shift),
      moveNodes(id, Object.fromEntries(moved)),
    ]);
    if (ousts)
      notices.info('A pasted output took the place of the one that was here, which is now bypassed.');
    show([...arriving]);
  }

  function duplicate(): void {
    const { system, nodeIds } = selection;
    const bounds = boundsOf(graph.selected.map(nodeRect));
    if (!system || !bounds || !graph.hasRoomFor(nodeIds.length)) return;
    const { x, y, width, height } = bounds;
    const shift = shiftIntoRoom(bounds, [x + width / 2, y + 1.5 * height + NODE_GAP_PX]);
    graph.reshape('Duplicate', (id) => [duplicateNodes(id, nodeIds, shift)]);
    show([...arrivingIds(system, nodeIds).values()]);
  }

  function shiftIntoRoom({ x, y, width, height }: Rect, near: Vec2): Vec2 {
    return rounded(subtract(freeSpot(near, [width, height], graph.scene.nodes.map(nodeRect)), [x, y]));
  }

  function show(ids: readonly string[]): void {
    selection.nodeIds = ids;
    stage.reveal(graph.selected);
    stage.focus();
  }

  const copying = (
    cut: boolean,
    write = (text: string): unknown => navigator.clipboard.writeText(text),
  ): Promise<void> => attempt('Could not copy.', () => copy(write, { cut }));
  const pasting = (read = (): string | Promise<string> => navigator.clipboard.readText()): Promise<void> =>
    attempt('Could not paste.', async () => paste(await read()));

  const onSelection = { menu: 'Edit', enabled: () => selection.nodeIds.length > 0 } as const;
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
      keys: ['Mod+D', 'Shift+D'],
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

  const listening = new AbortController();
  for (const type of ['copy', 'cut', 'paste'] as const)
    window.document.addEventListener(type, serve, { signal: listening.signal });
  onScopeDispose(() => listening.abort());
}
