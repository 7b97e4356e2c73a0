import { onMounted, onScopeDispose, type Ref, shallowRef, watch } from 'vue';
import type { Vec2 } from '#shared/document/values';
import { minus } from '#shared/geometry/vectors';
import { present } from '#shared/lookup';
import { useSelectionStore } from '../document/selection-store';
import { LiteGraphView, MIN_SCALE } from './canvas/litegraph-view';
import { readTheme } from './canvas/theme';
import { watchSize } from './canvas/watch-size';
import { useGraphStore } from './graph-store';
import { rectsOf } from './notes/note-edits';
import {
  boundsOf,
  framing,
  moveInside,
  overlaps,
  readableFraming,
  type Rect,
  rectOnCanvas,
  type Viewport,
} from './scene/geometry';
import type { Hit } from './scene/hit-test';
import { MIN_DETAIL_SCALE, nodeRect, type Overlay, type Scene, type SceneNode } from './scene/scene';

const MARGIN_PX = 16;
/** A graph that fits only when smaller than this opens at its top left corner instead, where it can be read. */
const MIN_OPENING_SCALE = 0.8;

export type ClientPoint = Pick<MouseEvent, 'clientX' | 'clientY'>;

/** The canvas as the rest of the editor sees it: where things are, and which part of the graph is in view. */
export interface Stage {
  readonly viewport: Readonly<Ref<Viewport>>;
  readonly sizePx: Readonly<Ref<Vec2>>;
  readonly overlay: Ref<Overlay>;
  toCanvas(point: ClientPoint): Vec2;
  toGraph(point: ClientPoint): Vec2;
  /** Where a rectangle of the graph is in the window. */
  toWindow(rect: Rect): Rect;
  /** The point of the graph in the middle of the canvas. */
  center(): Vec2;
  hit(point: ClientPoint): Hit | undefined;
  /** Stops the view from following the panel's size. */
  holdView(): void;
  panBy(canvasPx: Vec2): void;
  centerOn(point: Vec2): void;
  /** Around the middle, unless told. */
  zoomBy(factor: number, around?: ClientPoint): void;
  frame(part: Pick<Scene, 'nodes' | 'notes'>): void;
  /** Pans no further than it must. */
  reveal(nodes: readonly SceneNode[]): void;
  revealRect(rect: Rect): void;
  focus(): void;
}

/** Keeps a canvas, which fills its parent, showing the selected system's scene. */
export function useStage(canvasRef: Readonly<Ref<HTMLCanvasElement | null>>): Stage {
  const graph = useGraphStore();
  const selection = useSelectionStore();
  const viewport = shallowRef<Viewport>({ offset: [0, 0], scale: 1 });
  const sizePx = shallowRef<Vec2>([0, 0]);
  const overlay = shallowRef<Overlay>({});
  const canvas = (): HTMLCanvasElement => present(canvasRef.value ?? undefined, 'the graph canvas');
  let view: LiteGraphView;

  function usableArea(): Rect {
    const [width, height] = sizePx.value;
    return { x: MARGIN_PX, y: MARGIN_PX, width: width - 2 * MARGIN_PX, height: height - 2 * MARGIN_PX };
  }

  function framed(part: Pick<Scene, 'nodes' | 'notes'>): Viewport {
    const bounds = boundsOf(rectsOf(part));
    return bounds ? framing(bounds, usableArea(), MIN_SCALE) : { offset: [0, 0], scale: 1 };
  }

  function opening(): Viewport {
    const bounds = boundsOf(rectsOf(graph.scene));
    return bounds ? readableFraming(bounds, usableArea(), MIN_OPENING_SCALE) : framed(graph.scene);
  }

  function restoreView(): void {
    viewport.value = view.viewport = graph.memory.viewport ?? opening();
  }

  function holdView(): void {
    graph.memory.viewport = viewport.value = view.viewport;
  }

  function panBy(canvasPx: Vec2): void {
    view.panBy(canvasPx);
    holdView();
  }

  function toCanvas({ clientX, clientY }: ClientPoint): Vec2 {
    const { left, top } = canvas().getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  function reveal(nodes: readonly SceneNode[]): void {
    const bounds = boundsOf(nodes.map(nodeRect));
    if (bounds) revealRect(bounds);
  }

  function revealRect(rect: Rect): void {
    panBy(moveInside(rectOnCanvas(rect, viewport.value), usableArea()));
  }

  const middlePx = (): Vec2 => [sizePx.value[0] / 2, sizePx.value[1] / 2];

  /** A field that is not drawn cannot be pressed. */
  function hit(point: ClientPoint): Hit | undefined {
    const found = view.hit(view.toGraph(toCanvas(point)));
    if (!found || viewport.value.scale >= MIN_DETAIL_SCALE) return found;
    return { node: found.node, socket: found.socket, row: found.socket };
  }

  /** Another panel, such as the list of problems, may select a node that is out of sight. */
  function revealIfHidden(id: string | undefined): void {
    const node = graph.scene.nodes.find((candidate) => candidate.id === id);
    const [width, height] = sizePx.value;
    if (node && !overlaps(rectOnCanvas(nodeRect(node), viewport.value), { x: 0, y: 0, width, height }))
      reveal([node]);
  }

  onMounted(() => {
    view = new LiteGraphView(canvas(), readTheme());
    watch(
      () => graph.scene,
      (scene) => view.show(scene),
      { immediate: true },
    );
    watch(() => graph.memory, restoreView);
    watch(() => (selection.nodeIds.length === 1 ? selection.nodeIds[0] : undefined), revealIfHidden, {
      flush: 'post',
    });
    watch(overlay, (shown) => view.decorate(shown));
    watchSize(present(canvas().parentElement ?? undefined, "the canvas's parent"), (size) => {
      sizePx.value = size;
      restoreView();
      view.resize(size, devicePixelRatio);
    });
    onScopeDispose(() => view.destroy());
  });

  return {
    viewport,
    sizePx,
    overlay,
    toCanvas,
    holdView,
    panBy,
    toGraph: (point) => view.toGraph(toCanvas(point)),
    center: () => view.toGraph(middlePx()),
    hit,
    centerOn(point) {
      const [x, y] = minus(view.toGraph(middlePx()), point);
      panBy([x * viewport.value.scale, y * viewport.value.scale]);
    },
    reveal,
    revealRect,
    focus: () => canvas().focus({ preventScroll: true }),
    toWindow(rect) {
      const { left, top } = canvas().getBoundingClientRect();
      const shown = rectOnCanvas(rect, viewport.value);
      return { ...shown, x: shown.x + left, y: shown.y + top };
    },
    zoomBy(factor, around) {
      view.zoomBy(factor, around ? toCanvas(around) : middlePx());
      holdView();
    },
    frame(part) {
      view.viewport = framed(part);
      holdView();
    },
  };
}
