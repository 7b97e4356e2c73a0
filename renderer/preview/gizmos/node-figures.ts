import type { Probe } from '#shared/compiler/probe';
import { nodeAlong, parseWire } from '#shared/document/address';
import { setOption } from '#shared/document/edits/graph';
import { type GraphNode, isWire } from '#shared/document/schema';
import { literalComponents, type Vec2 } from '#shared/document/values';
import { plus, times } from '#shared/geometry/vectors';
import { imageKey, TEXT_EM_PX } from '#shared/image';
import { Depends, type Expr } from '#shared/ir/expr';
import { own } from '#shared/lookup';
import { definitionOf } from '#shared/nodes/catalog';
import type { NodeDefinition } from '#shared/nodes/definition';
import type { Gizmo } from '#shared/nodes/gizmos';
import { isPointsSpec, optionValues } from '#shared/nodes/options';
import { type Figure, grainIn, type Handle } from './figure';
import { areaOf, type Frame, frameAt, frameOfMap, pairOf, toLocal, toWorld, within } from './frame';
import { editPoints } from './point-list';
import { addressOf, componentsOf, type Setup, setInForce } from './setup';
import { type Grip, type NodeValues, REACH_SEC, type Sketch, Sketcher } from './sketches';

type Part = Pick<Figure, 'lines' | 'handles' | 'points'>;

/** A node as it is compiled: with its subgraph written out, under the id that it runs by. */
export interface RunningNode {
  readonly id: string;
  readonly node: GraphNode;
  readonly route: Figure['route'];
}

/** Undefined if the node declares no gizmo, or none that can be drawn now. */
export function figureOfNode(
  setup: Setup,
  probe: Probe,
  { id, node, route }: RunningNode,
): Figure | undefined {
  const definition = definitionOf(node);
  if (!definition?.gizmos) return undefined;
  const drawer = new NodeDrawer(setup, probe, id, node, route, definition);
  const parts = definition.gizmos.map((gizmo) => drawer.draw(gizmo));
  const lines = parts
    .flatMap((part) => part.lines)
    .filter(({ points }) => points.flat().every(Number.isFinite));
  if (lines.length === 0) return undefined;
  return {
    route,
    title: definition.title,
    lines,
    handles: parts.flatMap((part) => part.handles).filter(({ at }) => at.every(Number.isFinite)),
    points: parts.find((part) => part.points)?.points,
    varies: drawer.varies,
  };
}

class NodeDrawer implements NodeValues {
  readonly options: Readonly<Record<string, unknown>>;
  varies = false;
  private readonly sketcher = new Sketcher(this);

  constructor(
    private readonly setup: Setup,
    private readonly probe: Probe,
    private readonly id: string,
    private readonly node: GraphNode,
    private readonly route: Figure['route'],
    private readonly definition: NodeDefinition,
  ) {
    this.options = optionValues(definition.options, node.options);
  }

  draw(gizmo: Gizmo): Part {
    const frame = this.frameOf(gizmo);
    if (gizmo.draw === 'points') return this.drawPoints(gizmo, frame);
    // The node that feeds it says more than one particle's place or velocity would.
    const only = gizmo.draw === 'point' ? gizmo.at : gizmo.draw === 'arrow' ? gizmo.vector : undefined;
    if (only !== undefined && this.differs(only)) return { lines: [], handles: [] };
    return this.placed(this.sketcher.sketch(gizmo), frame);
  }

  components(port: string): readonly number[] {
    const wired = this.wiredInto(port);
    this.varies ||= this.differs(port);
    if (wired) return this.probe.reading(wired)(this.setup.instant);
    const fallback = literalComponents(this.definition.inputs[port]?.default ?? 0);
    return componentsOf(this.setup, own(this.node.in, port)) ?? fallback;
  }

  unit(port: string): string | undefined {
    return this.definition.inputs[port]?.unit;
  }

  imageShape({ draw, option }: Gizmo & { draw: 'texture' | 'text' }): Vec2 | undefined {
    const name = String(this.options[option]);
    const file = own(this.setup.effect.textures, name)?.file;
    const source = draw === 'text' ? { text: name } : file === undefined ? undefined : { file };
    const image = source && this.setup.images.get(imageKey(source))?.frames[0]?.image;
    return image && times([image.width, image.height], 1 / (draw === 'text' ? TEXT_EM_PX : image.width));
  }

  private wiredInto(port: string): Expr | undefined {
    const input = own(this.node.in, port);
    if (input === undefined || !isWire(input)) return undefined;
    const from = parseWire(input);
    const expr = own(this.probe.graph.signals.get(from.node), from.port)?.expr;
    return expr && this.definition.inputs[port]?.types.some((type) => type === expr.type) ? expr : undefined;
  }

  private differs(port: string): boolean {
    return Boolean((this.wiredInto(port)?.depends ?? 0) & Depends.particle);
  }

  /** Maths between a shape and Spawn position, or a cone and Start velocity, moves and scales the gizmo too. */
  private frameOf(gizmo: Gizmo): Frame {
    const { probe, setup } = this;
    if (this.options.space === 'world') return frameAt([0, 0]);
    const isCone = gizmo.draw === 'cone';
    // A cone that follows a shape's direction stands where its particle is born.
    const [birth] = isCone && this.differs(gizmo.direction) ? probe.all('spawnOffset') : [];
    const origin = plus(setup.instant.emitter, birth ? pairOf(probe.reading(birth)(setup.instant)) : [0, 0]);
    const [output] = Object.values(probe.graph.signals.get(this.id) ?? {});
    const map =
      output?.type === 'vec2' && probe.through(output.expr, isCone ? 'birthVelocity' : 'spawnOffset');
    const mapped = map && frameOfMap((local) => pairOf(map(setup.instant, local)));
    return mapped
      ? { ...mapped, origin: plus(origin, times(mapped.origin, isCone ? REACH_SEC : 1)) }
      : frameAt(origin);
  }

  private placed({ lines, grips }: Sketch, frame: Frame): Part {
    const isFree = ({ ports }: Grip): boolean =>
      areaOf(frame) !== 0 && ports.every((port) => addressOf(this.setup, this.route, port));
    return {
      lines: lines.map((line) => ({ ...line, points: line.points.map((point) => toWorld(frame, point)) })),
      handles: grips.filter(isFree).map((grip) => this.handleOf(grip, frame)),
    };
  }

  private handleOf({ label, at, look, ports, valuesAt }: Grip, frame: Frame): Handle {
    const { setup, route } = this;
    return {
      label,
      look,
      at: toWorld(frame, at),
      moveTo(worldPx, grain) {
        const values = valuesAt(toLocal(frame, worldPx), grainIn(frame, grain));
        const edits = ports.flatMap((port, index) => {
          const address = addressOf(setup, route, port);
          return address ? [setInForce(setup, address, values[index] ?? 0)] : [];
        });
        return (draft) => edits.forEach((edit) => edit(draft));
      },
    };
  }

  private drawPoints({ option, offset, scale, ends }: Gizmo & { draw: 'points' }, outer: Frame): Part {
    const { setup, route, options, sketcher } = this;
    const spec = this.definition.options[option];
    const marks = this.placed(sketcher.marks(offset), outer);
    if (!spec || !isPointsSpec(spec)) return marks;
    const { system, node: id } = nodeAlong(setup.effect, setup.system.id, route);
    const frame = within(outer, sketcher.pair(offset), sketcher.number(scale));
    const points = options[option] as readonly Vec2[];
    const editing = editPoints(
      {
        points,
        fewest: spec.fewest,
        isClosed: ends === undefined || options[ends] === 'closed',
        canOpen: ends !== undefined,
        write: (written, isClosed) => (draft) => {
          setOption(system, id, option, written)(draft);
          if (ends !== undefined) setOption(system, id, ends, isClosed ? 'closed' : 'open')(draft);
        },
      },
      frame,
    );
    const traced = spec.trace(points, options).map((point) => toWorld(frame, point));
    return {
      lines: [{ points: traced, look: 'outline' }, ...marks.lines],
      handles: [...marks.handles, ...editing.handles],
      points: editing.points,
    };
  }
}
