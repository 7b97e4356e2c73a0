import { literalType, typeFits, type ValueType } from '../../document/values';
import { InputError } from '../../input-error';
import { postorder } from '../../ir/traverse';
import { own } from '../../lookup';
import { quote } from '../../messages';
import type { Say } from '../remarks';
import type { Kind } from './kind';
import { kindOf } from './kinds';
import type { Knobs } from './knobs';
import type { SourceNode, SourceSystem } from './project';

/** A node of a known kind, with the edges that can be followed. */
export interface Vertex {
  readonly node: SourceNode;
  readonly kind: Kind;
  readonly isMuted: boolean;
  /** By port. */
  readonly sources: Map<string, Vertex>;
  /** One for each edge that leaves it. */
  readonly readers: Vertex[];
}

const REQUIRED_OUTPUTS = ['output.spawnPosition', 'output.initLife'];

/** Pylinka applies outputs by their ids, with n7 before n10. */
const BY_ID = new Intl.Collator('en', { numeric: true });

export const called = ({ id, kind }: SourceNode): string => `${quote(id)} (${kind.slice(0, 80)})`;

/** A number stands for a vector of that number. */
export const converts = (given: ValueType | undefined, wanted: ValueType | undefined): boolean =>
  given !== undefined &&
  wanted !== undefined &&
  (typeFits(given, wanted) || (given === 'f32' && wanted === 'vec2'));

/** A muted node is as good as deleted, with its edges. */
export const runningSources = ({ sources }: Vertex): Vertex[] =>
  [...sources.values()].filter(({ isMuted }) => !isMuted);

function withRequired(nodes: readonly SourceNode[], muted: ReadonlySet<string>, say: Say): SourceNode[] {
  const missing = REQUIRED_OUTPUTS.filter(
    (kind) => !nodes.some((node) => node.kind === kind && !muted.has(node.id)),
  );
  for (const kind of missing)
    say(`The system had no ${kind}, without which Pylinka does not run it. One is added.`);
  // No id in a file is empty.
  return [
    ...missing.map((kind) => ({ id: '', kind, values: {}, structural: {}, knobBindings: {} })),
    ...nodes,
  ];
}

function connect({ id, graph }: SourceSystem, vertices: readonly Vertex[], say: Say): void {
  const byId = new Map(vertices.map((vertex) => [vertex.node.id, vertex]));
  const listed = new Set(graph.nodes.map((node) => node.id));
  for (const { from, to } of graph.edges) {
    const [source, reader] = [byId.get(from.nodeId), byId.get(to.nodeId)];
    const subject = `The wire from ${quote(from.nodeId)} into ${quote(to.portId)} of ${quote(to.nodeId)}`;
    if (!listed.has(from.nodeId) || !listed.has(to.nodeId)) {
      say(`${subject} is left out, as the system has no such node.`);
      continue;
    }
    // A node of an unknown kind has a remark of its own.
    if (!source || !reader) continue;
    const usual = own(reader.kind.inputs, to.portId);
    if (usual === undefined || !converts(source.kind.gives, literalType(usual))) {
      say(`${subject} is left out, as that node has no such input or takes another type there.`);
      continue;
    }
    const rival = reader.sources.get(to.portId);
    if (rival && !rival.isMuted) {
      if (source.isMuted || reader.isMuted) continue;
      throw new InputError(
        `two wires go into ${quote(to.portId)} of the node ${called(reader.node)} in the system ${quote(id)}`,
      );
    }
    reader.sources.set(to.portId, source);
    source.readers.push(reader);
  }
}

function refuseCycles({ id }: SourceSystem, order: readonly Vertex[]): void {
  const done = new Set<Vertex>();
  for (const vertex of order) {
    if (!runningSources(vertex).every((source) => done.has(source)))
      throw new InputError(`the node ${called(vertex.node)} in the system ${quote(id)} is wired in a cycle`);
    done.add(vertex);
  }
}

/** Outputs come in the order in which they apply, each node after those that feed it, and the muted ones last. */
export function wiringOf(system: SourceSystem, knobs: Knobs, muted: ReadonlySet<string>, say: Say): Vertex[] {
  const vertices = withRequired(system.graph.nodes, muted, say)
    .sort((a, b) => BY_ID.compare(a.id, b.id))
    .flatMap((node): Vertex[] => {
      const kind = kindOf(node, knobs);
      if (kind)
        return [
          { node, kind, isMuted: node.id !== '' && muted.has(node.id), sources: new Map(), readers: [] },
        ];
      const cause =
        node.kind === 'param.ref' ? 'names a knob that the file does not have' : 'is of an unknown kind';
      say(`The node ${called(node)} ${cause}, and is left out with its wires.`);
      return [];
    });
  connect(system, vertices, say);
  const running = postorder(
    vertices.filter(({ isMuted }) => !isMuted),
    runningSources,
  );
  refuseCycles(system, running);
  const mutedSources = ({ sources }: Vertex): Vertex[] =>
    [...sources.values()].filter(({ isMuted }) => isMuted);
  return [
    ...running,
    ...postorder(
      vertices.filter(({ isMuted }) => isMuted),
      mutedSources,
    ),
  ];
}
