import { dequal } from 'dequal/lite';
import { LGraph, LGraphCanvas, LGraphNode, LiteGraph } from 'litegraph.js/build/litegraph.core.js';
import type { PortRef } from '#shared/document/address';
import { LIMITS } from '#shared/document/limits';
import type { Vec2 } from '#shared/document/values';
import { paintNotes } from '../notes/paint-note';
import type { Viewport } from '../scene/geometry';
import { type Hit, hitNode } from '../scene/hit-test';
import {
  type DraftWire,
  NODE_WIDTH_PX,
  type Overlay,
  type Scene,
  type SceneNode,
  type Side,
} from '../scene/scene';
import { paintGrid, paintSelectionBox } from './paint-backdrop';
import { paintNode } from './paint-node';
import { type Theme, typeColor } from './theme';

export const MIN_SCALE = 0.1;
const MAX_SCALE = 2.5;
const WIRE_WIDTH_PX = 2;

// A node's `pos` is then its top left corner, as `at` is in the file.
LiteGraph.NODE_TITLE_HEIGHT = 0;
LiteGraph.MAX_NUMBER_OF_NODES = LIMITS.nodesPerSystem * 2;

/** What LiteGraph does but its type declarations misstate. */
interface Undeclared {
  ds: { computeVisibleArea(viewport: readonly number[]): void };
  renderLink(
    context: CanvasRenderingContext2D,
    from: Vec2,
    to: Vec2,
    link: null,
    skipBorder: boolean,
    flow: boolean,
    color: string,
  ): void;
}

class ViewNode extends LGraphNode {
  constructor(public shown: SceneNode) {
    super(shown.title);
    const slots = (side: Side): { name: string; type: string; pos: [number, number] }[] =>
      shown.ports
        .filter((port) => port.side === side)
        .map(({ name, center }) => ({ name, type: '*', pos: [...center] }));
    this.pos = [...shown.at];
    this.size = [NODE_WIDTH_PX, shown.height];
    this.inputs = slots('input').map((slot) => ({ ...slot, link: null }));
    this.outputs = slots('output').map((slot) => ({ ...slot, links: null }));
  }

  /** Takes the node's new place and values. False if more has changed, which its slots and wires would show. */
  follow(next: SceneNode): boolean {
    if (next === this.shown) return true;
    const shapeOf = ({ height, ports, selected, bypassed }: SceneNode): unknown => [
      height,
      ports,
      selected,
      bypassed,
    ];
    if (!dequal(shapeOf(next), shapeOf(this.shown))) return false;
    this.shown = next;
    this.pos = [...next.at];
    return true;
  }

  override isPointInside(x: number, y: number): boolean {
    return hitNode(this.shown, [x, y]) !== undefined;
  }
}

/**
 * The only code that knows LiteGraph, which here pans, zooms, culls, picks and draws wires.
 *
 * LiteGraph is given no events. Its handlers change its own graph before they report, cannot be cancelled,
 * and lead to dialogs that render names as HTML, run `eval` and use localStorage. None of that can be reached.
 */
export class LiteGraphView {
  private readonly graph = new LGraph();
  private readonly renderer: LGraphCanvas;
  private notes: Scene['notes'] = [];
  private built: { nodes: Map<string, ViewNode>; wires: Scene['wires'] } | undefined;
  private overlay: Overlay = {};
  private sizePx: Vec2 = [0, 0];
  private pixelRatio = 1;
  private pendingFrame: number | undefined;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly theme: Theme,
  ) {
    const options = { skip_events: true, skip_render: true };
    this.renderer = Object.assign(new LGraphCanvas(canvas, this.graph, options), {
      show_info: false,
      background_image: '',
      clear_background_color: '',
      render_canvas_border: false,
      render_connections_border: false,
      // Leaves out the handle in the middle of each wire.
      highquality_render: false,
      connections_width: WIRE_WIDTH_PX,
    });
    Object.assign(this.renderer.ds, { min_scale: MIN_SCALE, max_scale: MAX_SCALE });
    this.drawInDevicePixels();
    this.useOwnPainters();
  }

  get viewport(): Viewport {
    const { offset, scale } = this.renderer.ds;
    return { offset: [offset[0], offset[1]], scale };
  }

  set viewport({ offset, scale }: Viewport) {
    Object.assign(this.renderer.ds, { offset: [...offset], scale });
    this.redraw('all');
  }

  /** A drag or a scrub is followed in place. Anything else is rebuilt, which leaves nothing to fall out of step. */
  show(scene: Scene): void {
    const { built } = this;
    const isFollowed =
      built?.wires === scene.wires &&
      built.nodes.size === scene.nodes.length &&
      scene.nodes.every((node) => built.nodes.get(node.id)?.follow(node));
    if (!isFollowed) this.rebuild(scene);
    this.notes = scene.notes;
    this.redraw('all');
  }

  private rebuild({ nodes, wires }: Scene): void {
    this.graph.clear();
    const backToFront = nodes.toSorted((a, b) => Number(a.selected) - Number(b.selected));
    const byId = new Map(backToFront.map((node) => [node.id, new ViewNode(node)]));
    for (const node of byId.values()) this.graph.add(node, true);
    wires.forEach(({ from, to, type }, id) => this.link(id, byId, from, to, typeColor(this.theme, type)));
    this.built = { nodes: byId, wires };
  }

  decorate(overlay: Overlay): void {
    this.overlay = overlay;
    this.redraw('nodes');
  }

  resize(sizePx: Vec2, pixelRatio: number): void {
    const [width, height] = [Math.ceil(sizePx[0] * pixelRatio), Math.ceil(sizePx[1] * pixelRatio)];
    this.sizePx = sizePx;
    this.pixelRatio = pixelRatio;
    // LiteGraph takes 0 by 0 to mean its parent's size.
    this.renderer.resize(Math.max(1, width), Math.max(1, height));
    // A whole number of device pixels, or the browser would resample the picture.
    Object.assign(this.canvas.style, {
      width: `${width / pixelRatio}px`,
      height: `${height / pixelRatio}px`,
    });
    // Resizing blanked the canvas, and waiting a frame would flicker.
    this.renderer.draw(true, true);
  }

  panBy([x, y]: Vec2): void {
    this.renderer.ds.mouseDrag(x, y);
    this.redraw('all');
  }

  zoomBy(factor: number, aroundCanvasPx: Vec2): void {
    this.renderer.ds.changeDeltaScale(factor, [...aroundCanvasPx]);
    this.redraw('all');
  }

  toGraph(canvasPx: Vec2): Vec2 {
    return this.renderer.ds.convertCanvasToOffset([...canvasPx]);
  }

  /** The frontmost thing at a point of the graph. */
  hit(point: Vec2): Hit | undefined {
    const node = this.graph.getNodeOnPos<ViewNode>(...point);
    return node ? hitNode(node.shown, point) : undefined;
  }

  destroy(): void {
    if (this.pendingFrame !== undefined) cancelAnimationFrame(this.pendingFrame);
  }

  /** `LGraphNode.connect` would refuse a wire from a node to itself, and sorts the whole graph each time. */
  private link(id: number, nodes: Map<string, ViewNode>, from: PortRef, to: PortRef, color: string): void {
    const [source, target] = [nodes.get(from.node), nodes.get(to.node)];
    if (!source || !target) return;
    const [output, input] = [source.findOutputSlot(from.port), target.findInputSlot(to.port)];
    const lit = source.shown.selected || target.shown.selected;
    const opacity = source.shown.bypassed || target.shown.bypassed ? '59' : lit ? 'ff' : 'b3';
    // The core build does not export its link class. Drawing reads only these fields.
    Object.assign(this.graph.links, {
      [id]: { id, origin_id: source.id, origin_slot: output, color: color + opacity },
    });
    Object.assign(target.inputs[input] ?? {}, { link: id });
  }

  /** LiteGraph ignores the pixel ratio: everything but the final transform stays in CSS pixels. */
  private drawInDevicePixels(): void {
    const { ds } = this.renderer;
    const computeVisibleArea: Undeclared['ds']['computeVisibleArea'] = ds.computeVisibleArea.bind(ds);
    ds.computeVisibleArea = () => computeVisibleArea([0, 0, ...this.sizePx]);
    ds.toCanvasContext = (context) => {
      const scale = ds.scale * this.pixelRatio;
      context.setTransform(
        scale,
        0,
        0,
        scale,
        Math.round(ds.offset[0] * scale),
        Math.round(ds.offset[1] * scale),
      );
    };
  }

  private useOwnPainters(): void {
    const { renderer, theme } = this;
    renderer.onDrawBackground = (context, [x, y, width, height]) => {
      paintGrid(context, theme, { x, y, width, height }, renderer.ds.scale);
      paintNotes(context, theme, this.notes, { x, y, width, height }, renderer.ds.scale);
    };
    renderer.drawNode = (node, context) =>
      paintNode(context, theme, (node as ViewNode).shown, this.overlay.hover, renderer.ds.scale);
    renderer.onDrawForeground = (context) => {
      const { wire, box, insertion } = this.overlay;
      const paintWire = (
        { from, to }: Pick<DraftWire, 'from' | 'to'>,
        color: string,
        widthPx: number,
      ): void => {
        renderer.connections_width = widthPx;
        (renderer as unknown as Undeclared).renderLink(context, from, to, null, true, false, color);
        renderer.connections_width = WIRE_WIDTH_PX;
      };
      if (insertion) paintWire(insertion, theme.accent, 2 * WIRE_WIDTH_PX);
      if (box) paintSelectionBox(context, theme, box, renderer.ds.scale);
      if (wire) paintWire(wire, wire.refused ? theme.error : typeColor(theme, wire.type), WIRE_WIDTH_PX);
    };
  }

  /** Wires and the grid have a layer of their own, which a change of hover leaves alone. */
  private redraw(layers: 'all' | 'nodes'): void {
    this.renderer.setDirty(true, layers === 'all');
    this.pendingFrame ??= requestAnimationFrame(() => {
      this.pendingFrame = undefined;
      this.renderer.draw();
    });
  }
}
