import { type Ref, ref, watch } from 'vue';
import { clamp } from '#shared/clamp';
import type { Vec2 } from '#shared/document/values';
import { useSelectionStore } from '../document/selection-store';
import { useKnobPanelStore } from '../knobs/knob-panel-store';
import { changeOnce } from '../ui/change';
import { type Drag, followDrag } from '../ui/drag';
import type { MenuEntry } from '../ui/menu';
import { scrubDrag } from '../ui/scrub';
import { canvasMenu, menuOnNode } from './context-menus';
import { boxSelectDrag } from './drags/box-select';
import { moveNodesDrag } from './drags/move-nodes';
import { panDrag } from './drags/pan';
import { wireDrag } from './drags/wire';
import { changeNumber, changeValue, inputMenu, limitsAt, optionMenu } from './node-values';
import { cursorOverNote, helpOnNote, noteAt, noteMenu, pressOnNote } from './notes/note-input';
import { useNoteStore } from './notes/note-store';
import type { Popup } from './popup';
import { shifted } from './scene/geometry';
import type { Hit } from './scene/hit-test';
import type { Field, SceneNode } from './scene/scene';
import type { ClientPoint, Stage } from './stage';
import { enterSubgraph } from './subgraphs/subgraph-actions';

const BUTTON = { left: 0, middle: 1, right: 2 };
const ZOOM_PER_WHEEL_PX = 0.0015;
/** A pinch on a trackpad arrives as Ctrl and the wheel, in far smaller steps. */
const ZOOM_PER_PINCH_PX = 0.01;
const MAX_ZOOM_STEP = 0.3;
const WHEEL_LINE_PX = 32;

/** What a press goes on to do, depending on whether the pointer moves before it is let go. */
interface Press {
  drag(): Drag;
  click?(): void;
}

export interface PointerInput {
  /** Handlers for the canvas's events. */
  readonly listeners: Record<string, (event: never) => void>;
  readonly cursor: Readonly<Ref<string>>;
  /** Help on what the pointer is over. */
  readonly help: Readonly<Ref<string>>;
  readonly hoveredNode: Readonly<Ref<string | undefined>>;
  /** At the pointer if that is over empty canvas, and otherwise in the canvas's corner. */
  openSearch(): void;
  /** The point of the graph under the pointer, or else in the middle of the canvas. */
  target(): Vec2;
}

/** Decides what the mouse means over each part of the graph. */
export function usePointerInput(stage: Stage, open: (popup: Popup) => void): PointerInput {
  const selection = useSelectionStore();
  const knobPanel = useKnobPanelStore();
  const notes = useNoteStore();
  const cursor = ref('default');
  const help = ref('');
  const hoveredNode = ref<string>();
  let pressedPointerId = 0;
  let pointer: ClientPoint | undefined;

  function press(event: PointerEvent): void {
    const system = selection.graphId;
    if (system === undefined) return;
    // Applies whatever was being typed, before this press reads the value.
    stage.focus();
    stage.holdView();
    pressedPointerId = event.pointerId;
    const { drag, click } = pressOn(system, stage.hit(event), event);
    followDrag(event, drag, { onClick: click });
  }

  function pressOn(system: string, hit: Hit | undefined, event: PointerEvent): Press {
    const pan = (): Drag => panDrag(stage);
    if (event.button === BUTTON.right) return { drag: pan, click: () => openMenu(system, hit, event) };
    if (event.button !== BUTTON.left || event.altKey) return { drag: pan };

    const point = stage.toGraph(event);
    const extend = event.shiftKey || event.ctrlKey || event.metaKey;
    const note = hit ? undefined : noteAt(stage, event);
    if (note) return pressOnNote(stage, note, point, extend);
    if (!hit) {
      return {
        drag: () => boxSelectDrag(stage, point, { extend }),
        click: () => extend || (selection.nodeIds = []),
      };
    }

    const { node, socket, field } = hit;
    if (socket) return { drag: () => wireDrag(stage, system, { node, port: socket }, open) };
    const others = extend ? selection.nodeIds.filter((id) => id !== node.id) : [];
    const select = (nodeIds: string[]): void =>
      selection.selectInGraph(nodeIds, extend ? selection.noteIds : []);
    const onNode: Press = {
      drag() {
        if (!node.selected) select([...others, node.id]);
        return moveNodesDrag(stage, system, point);
      },
      click: () => select(extend && node.selected ? others : [...others, node.id]),
    };
    return field ? { ...onNode, ...pressOnField(system, node, field) } : onNode;
  }

  function pressOnField(system: string, node: SceneNode, field: Field): Partial<Press> {
    const address = { system, node: node.id, port: field.name };
    const { x, y, height } = stage.toWindow(shifted(field.rect, node.at));
    const at: Vec2 = [x, y + height];
    switch (field.kind) {
      case 'number':
        return {
          drag: () => scrubDrag(field.value, limitsAt(address), changeNumber(address, field.component)),
          click: () => open({ kind: 'number', address, component: field.component }),
        };
      case 'color':
        return { click: () => open({ kind: 'color', at: [x, y], address }) };
      case 'toggle':
        return { click: () => changeOnce(changeValue(address), !field.on) };
      case 'option':
        return { click: () => open({ kind: 'menu', at, entries: optionMenu(address, field.choices) }) };
      case 'knob':
        return { click: () => knobPanel.show(field.knob) };
      case 'curve':
      case 'gradient':
      case 'summary':
        return { click: () => (selection.nodeIds = [address.node]) };
      case 'raw':
        return { click: () => open({ kind: 'menu', at, entries: inputMenu(address) }) };
    }
  }

  function openMenu(system: string, hit: Hit | undefined, event: ClientPoint): void {
    open({ kind: 'menu', at: [event.clientX, event.clientY], entries: menuFor(system, hit, event) });
  }

  function menuFor(system: string, hit: Hit | undefined, event: ClientPoint): MenuEntry[] {
    if (hit) return menuOnNode(system, hit);
    const note = noteAt(stage, event);
    return note ? noteMenu(note) : canvasMenu(stage.toGraph(event), () => searchAt(event));
  }

  function searchAt(point: ClientPoint): void {
    open({ kind: 'search', at: [point.clientX, point.clientY], nodeAt: stage.toGraph(point) });
  }

  /** A double click goes into whatever is under it. */
  function openAt(event: MouseEvent): void {
    const [hit, note] = [stage.hit(event), noteAt(stage, event)?.note];
    if (hit) return hit.field || hit.socket ? undefined : enterSubgraph(hit.node.id);
    if (note) notes.edit(note.id);
    else if (selection.graph) searchAt(event);
  }

  function hover(event: PointerEvent): void {
    if (event.buttons !== 0) return;
    pointer = event;
    const hit = stage.hit(event);
    const part = hit?.socket ?? hit?.field;
    const note = hit ? undefined : noteAt(stage, event);
    cursor.value = note ? cursorOverNote(note) : cursorOver(hit);
    hoveredNode.value = hit?.node.id;
    help.value = hit ? helpOn(hit) : note ? helpOnNote(note) : '';
    if (part !== stage.overlay.value.hover?.part) {
      stage.overlay.value = { hover: hit && part && { node: hit.node.id, part } };
    }
  }

  function leave(): void {
    pointer = undefined;
    hoveredNode.value = undefined;
    help.value = '';
    if (stage.overlay.value.hover) stage.overlay.value = {};
  }

  // What the pointer is over may be deleted from under it.
  watch(
    () => selection.graph,
    () => pointer && !stage.hit(pointer) && (help.value = ''),
    { flush: 'post' },
  );

  /** A delete or an undo in mid-drag would pull the graph from under the drag. */
  function holdKeysWhileDragging(event: KeyboardEvent): void {
    if ((event.currentTarget as Element).hasPointerCapture(pressedPointerId)) event.preventDefault();
  }

  function zoom(event: WheelEvent): void {
    event.preventDefault();
    const deltaPx = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE_PX);
    const step = -deltaPx * (event.ctrlKey ? ZOOM_PER_PINCH_PX : ZOOM_PER_WHEEL_PX);
    stage.zoomBy(Math.exp(clamp(step, -MAX_ZOOM_STEP, MAX_ZOOM_STEP)), event);
  }

  return {
    cursor,
    help,
    hoveredNode,
    listeners: {
      pointerdown: press,
      pointermove: hover,
      pointerleave: leave,
      wheel: zoom,
      keydown: holdKeysWhileDragging,
      dblclick: openAt,
      // Some systems send this on the press, when it may yet become a pan.
      contextmenu: (event: MouseEvent) => event.preventDefault(),
    },
    target: () => (pointer ? stage.toGraph(pointer) : stage.center()),
    openSearch() {
      // The pointer may only have been left there, so it does not decide the place as a double click does.
      if (pointer && !stage.hit(pointer))
        return open({
          kind: 'search',
          at: [pointer.clientX, pointer.clientY],
          nodeNear: stage.toGraph(pointer),
        });
      const [x, y] = stage.toCanvas({ clientX: 0, clientY: 0 });
      open({ kind: 'search', at: [8 - x, 4 - y] });
    },
  };
}

function cursorOver(hit: Hit | undefined): string {
  if (hit?.socket) return 'crosshair';
  if (!hit?.field) return 'default';
  return hit.field.kind === 'number' ? 'ew-resize' : 'pointer';
}

function helpOn({ node, field, row }: Hit): string {
  if (row) return `${row.name}${row.type ? ` (${row.type})` : ''}${row.help && `: ${row.help}`}`;
  return field
    ? `${field.name}: ${field.help}`
    : `${node.title} (${node.id})${node.help && `: ${node.help}`}`;
}
