import { produce } from 'immer';
import { hasErrors } from '#shared/compiler/compile';
import { isSingleOutput } from '#shared/document/edits/bypass';
import { feedOutput, reusableOutput } from '#shared/document/edits/feed';
import { addNode, connect, freeNodeId, setOption } from '#shared/document/edits/graph';
import { setInput } from '#shared/document/edits/values';
import type { Edit } from '#shared/document/history';
import type { Effect, Graph, GraphNode } from '#shared/document/schema';
import type { Vec2 } from '#shared/document/values';
import { minus } from '#shared/geometry/vectors';
import { familyOf } from '#shared/nodes/families';
import { feedOf } from '#shared/nodes/feeds';
import { definitionIn } from '#shared/nodes/subgraphs';
import { useDocumentStore } from '../document/document-store';
import { useSelectionStore } from '../document/selection-store';
import { useNotices } from '../ui/notices';
import type { Anchor } from './fitting';
import { useGraphStore } from './graph-store';
import { freeSpot, spotInColumns } from './scene/free-spot';
import { nodeFace } from './scene/node-face';
import {
  NODE_PITCH_PX,
  NODE_WIDTH_PX,
  type NodeFace,
  nodeRect,
  type SceneNode,
  type Side,
} from './scene/scene';

/** With its corner, or the port that takes the wire, `at` a point; or wherever there is room `near` one. */
export type Place = { readonly at: Vec2 } | { readonly near: Vec2 };

/** A wire that is waiting for the new node, whose `port` takes it. */
export interface LooseWire {
  readonly anchor: Anchor;
  readonly port: string;
}

/** Adds a node with the wires that it plainly wants, in one undo step, and selects it. */
export function addWiredNode(node: GraphNode, place: Place, wire?: LooseWire): void {
  const graph = useGraphStore();
  const selection = useSelectionStore();
  const { graph: system, graphId = '' } = selection;
  if (!system) return;
  const { kind, options = {} } = node;
  const existing = isSingleOutput(node) ? reusableOutput(system, kind) : undefined;
  const id = existing ?? freeNodeId(system, typeof options.function === 'string' ? options.function : kind);
  const face = nodeFace(id, node, definitionIn(useDocumentStore().effect, graphId, node));
  const wiring = (systemId: string): Edit[] => (wire ? [join(systemId, id, wire)] : []);

  if (existing !== undefined) {
    if (wire) graph.reshape('Connect', wiring);
    else useNotices().info(`A system has only one ${face.title} node. This is it.`);
  } else {
    const feeds = wire?.anchor.side !== 'input' && feedOf(kind) !== undefined;
    if (!graph.hasRoomFor(feeds ? 2 : 1)) return;
    const at = 'at' in place ? cornerAt(place.at, face, wire) : spotNear(place.near, face, system, !!wire);
    graph.reshape(`Add ${face.title}`, (systemId) => {
      const edits = [...creation(systemId, id, node, at), ...wiring(systemId)];
      const fed = [...edits, feedOutput(systemId, id, NODE_PITCH_PX)];
      // What was wired in may be known only after birth, which is too late for some outputs.
      return feeds && !(wire && breaks(useDocumentStore().effect, fed)) ? fed : edits;
    });
  }
  selection.nodeIds = [id];
}

/** The middle of the place next to a node, on the side of its inputs or of its outputs. */
export function besideNode({ at: [x, y], height }: SceneNode, side: Side): Vec2 {
  return [x + NODE_WIDTH_PX / 2 + (side === 'output' ? NODE_PITCH_PX : -NODE_PITCH_PX), y + height / 2];
}

function creation(
  system: string,
  id: string,
  { kind, options = {}, in: inputs = {} }: GraphNode,
  at: Vec2,
): Edit[] {
  return [
    addNode(system, id, kind, at),
    ...Object.entries(options).map(([name, value]) => setOption(system, id, name, value)),
    ...Object.entries(inputs).map(
      ([port, input]): Edit =>
        (draft) =>
          setInput(draft, { system, node: id, port }, input),
    ),
  ];
}

function join(systemId: string, id: string, { anchor: { side, ...fixed }, port }: LooseWire): Edit {
  const loose = { node: id, port };
  return side === 'output' ? connect(systemId, fixed, loose) : connect(systemId, loose, fixed);
}

function breaks(effect: Effect, edits: readonly Edit[]): boolean {
  const edited = produce(effect, (draft) => edits.forEach((edit) => edit(draft as Effect)));
  return hasErrors(edited) && !hasErrors(effect);
}

function cornerAt(point: Vec2, { ports }: NodeFace, wire: LooseWire | undefined): Vec2 {
  const port = wire && ports.find(({ name, side }) => name === wire.port && side !== wire.anchor.side);
  return minus(point, port?.center ?? [0, 0]);
}

/**
 * A node that feeds an output goes beside it. A new output joins the others, with its source or room for one on
 * its left, so that wires run forwards.
 */
function spotNear(point: Vec2, { kind, height }: NodeFace, system: Graph, isWired: boolean): Vec2 {
  const { nodes } = useGraphStore().scene;
  const taken = nodes.map(nodeRect);
  const feed = isWired ? undefined : feedOf(kind);
  if (!feed && (isWired || !isOutput({ kind }))) return freeSpot(point, [NODE_WIDTH_PX, height], taken);

  const outputId = feed && reusableOutput(system, feed.output);
  const output = nodes.find(({ id }) => id === outputId);
  if (!output) {
    const columns = nodes.filter(isOutput).map(({ at }) => minus(at, [NODE_PITCH_PX, 0]));
    const [left, top] = spotInColumns(point, [NODE_PITCH_PX + NODE_WIDTH_PX, height], columns, taken);
    return [feed ? left : left + NODE_PITCH_PX, top];
  }
  const [x, y] = output.at;
  const source = nodes.find(({ id }) => output.ports.some((port) => port.source?.node === id));
  // Under the present source, where it pushes its neighbours down.
  return source ? [source.at[0], source.at[1] + 1] : [x - NODE_PITCH_PX, y];
}

const isOutput = ({ kind }: Pick<NodeFace, 'kind'>): boolean => familyOf(kind) === 'output';
