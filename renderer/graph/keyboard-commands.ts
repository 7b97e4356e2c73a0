import type { Vec2 } from '#shared/document/values';
import { distance, times } from '#shared/geometry/vectors';
import { type Command, useCommands } from '../commands/command-store';
import { useSelectionStore } from '../document/selection-store';
import { ARROWS } from '../ui/arrow-keys';
import { useGraphStore } from './graph-store';
import { shiftWithNotes } from './notes/note-edits';
import type { Popup } from './popup';
import { neighbour } from './scene/arrange';
import { nodeRect, type SceneNode } from './scene/scene';
import type { Stage } from './stage';
import { openWireMenu } from './wire-menu';

const NUDGE_PX = 8;
const ZOOM_STEP = 1.25;

/** All that the mouse does on the canvas, for the keys. Most hold only while the canvas has the focus. */
export function useKeyboardCommands(stage: Stage, open: (popup: Popup) => void): void {
  const graph = useGraphStore();
  const selection = useSelectionStore();
  /** The node that was selected last. */
  const current = (): SceneNode | undefined =>
    graph.selected.find(({ id }) => id === selection.nodeIds.at(-1));

  function nearestToCenter(): SceneNode | undefined {
    const center = stage.center();
    return graph.scene.nodes.toSorted((a, b) => distance(a.at, center) - distance(b.at, center))[0];
  }

  function go(next: (from: SceneNode) => SceneNode | undefined, kept: readonly string[] = []): void {
    const from = current();
    const node = from ? next(from) : nearestToCenter();
    if (!node) return;
    selection.nodeIds = [...kept.filter((id) => id !== node.id), node.id];
    stage.reveal([node]);
    stage.focus();
  }

  function inTurn(from: SceneNode, step: number): SceneNode | undefined {
    const { nodes } = graph.scene;
    return nodes.at((nodes.indexOf(from) + step) % nodes.length);
  }

  function nudge(way: Vec2): void {
    graph.reshape('Nudge', (system) => shiftWithNotes(system, graph.heldScene, times(way, NUDGE_PX)));
  }

  const firstNumber = (): { name: string } | undefined =>
    current()?.fields.find(({ kind }) => kind === 'number');

  function typeValues(): void {
    const [system, node, field] = [selection.graphId, current(), firstNumber()];
    if (system === undefined || !node || !field) return;
    stage.reveal([node]);
    open({ kind: 'number', address: { system, node: node.id, port: field.name }, component: 0 });
  }

  function wire(): void {
    const [system, node] = [selection.graphId, current()];
    if (system === undefined || !node) return;
    stage.reveal([node]);
    const { x, y, width } = stage.toWindow(nodeRect(node));
    openWireMenu(system, node, [x + width + NUDGE_PX, y], open);
  }

  const onCanvas = (submenu: string, id: string, title: string, key: string, run: () => void): Command => ({
    id: `graph.${id}`,
    title,
    menu: 'Graph',
    submenu,
    keys: [key],
    within: '.graph-panel canvas',
    enabled: () => graph.scene.nodes.length > 0,
    run,
  });
  const eachWay = (make: (name: string, key: string, way: Vec2) => Command): Command[] =>
    [...ARROWS].map(([key, way]) => make(key.replace('Arrow', '').toLowerCase(), key, way));
  const toward =
    (way: Vec2) =>
    (from: SceneNode): SceneNode | undefined =>
      neighbour(graph.scene.nodes, from, way);

  useCommands([
    {
      id: 'graph.wire',
      title: 'Wire node…',
      menu: 'Graph',
      startsGroup: true,
      keys: ['W'],
      showsPanel: true,
      enabled: () => current() !== undefined,
      run: wire,
    },
    {
      id: 'graph.type',
      title: "Type node's values",
      menu: 'Graph',
      keys: ['Enter'],
      showsPanel: true,
      within: '.graph-panel canvas',
      enabled: () => firstNumber() !== undefined,
      run: typeValues,
    },
    ...eachWay((name, key, way) =>
      onCanvas('Select', `go.${name}`, `Select node ${name}`, key, () => go(toward(way))),
    ),
    ...eachWay((name, key, way) =>
      onCanvas('Select', `extend.${name}`, `Extend selection ${name}`, `Shift+${key}`, () =>
        go(toward(way), selection.nodeIds),
      ),
    ),
    onCanvas('Select', 'next', 'Select next node', 'PageDown', () => go((from) => inTurn(from, 1))),
    onCanvas('Select', 'previous', 'Select previous node', 'PageUp', () => go((from) => inTurn(from, -1))),
    onCanvas('Select', 'selectNone', 'Select no nodes', 'Escape', () => (selection.nodeIds = [])),
    ...eachWay((name, key, way) => ({
      ...onCanvas('Nudge', `nudge.${name}`, `Nudge nodes ${name}`, `Mod+${key}`, () => nudge(way)),
      enabled: () => graph.held.nodes.length + graph.held.notes.length > 0,
    })),
    onCanvas('Zoom', 'zoomIn', 'Zoom graph in', '=', () => stage.zoomBy(ZOOM_STEP)),
    onCanvas('Zoom', 'zoomOut', 'Zoom graph out', '-', () => stage.zoomBy(1 / ZOOM_STEP)),
    onCanvas('Zoom', 'actualSize', 'Graph at actual size', '0', () =>
      stage.zoomBy(1 / stage.viewport.value.scale),
    ),
  ]);
}
