import { own } from '../lookup';
import { figure, quote } from '../messages';
import { allGraphs, type Library, subgraphsUnder, usedName, usedSubgraph } from './graphs';
import { LIMITS } from './limits';
import type { Effect, Graph, GraphNode } from './schema';

/** What a graph comes to with each use of a subgraph written out. */
export interface Expansion {
  readonly nodes: number;
  /** In the sources of its expressions. */
  readonly characters: number;
  /** In its lists of values. */
  readonly listValues: number;
  readonly depth: number;
  /** A subgraph under it that holds itself. */
  readonly cycle?: string;
}

const NOTHING: Expansion = { nodes: 0, characters: 0, listValues: 0, depth: 0 };

function weightOf({ options: { source, values } = {} }: GraphNode): Expansion {
  const characters = typeof source === 'string' ? source.length : 0;
  return { ...NOTHING, characters, listValues: Array.isArray(values) ? values.length : 0 };
}

/** Takes time in proportion to the file, however large the result. */
export function expansionOf(library: Library, graph: Graph): Expansion {
  const known = new Map<string, Expansion>();
  const measure = ({ nodes }: Graph): Expansion =>
    Object.values(nodes).reduce<Expansion>((sum, node) => {
      const name = usedSubgraph(library, node) && usedName(node);
      const inner = name === undefined ? weightOf(node) : (known.get(name) ?? { ...NOTHING, cycle: name });
      return {
        nodes: sum.nodes + 1 + inner.nodes,
        characters: sum.characters + inner.characters,
        listValues: sum.listValues + inner.listValues,
        depth: name === undefined ? sum.depth : Math.max(sum.depth, inner.depth + 1),
        cycle: sum.cycle ?? inner.cycle,
      };
    }, NOTHING);
  for (const name of subgraphsUnder(library, Object.values(graph.nodes)))
    known.set(name, measure(own(library.subgraphs, name) ?? { nodes: {} }));
  return measure(graph);
}

/** Why the uses of subgraphs in a graph cannot be written out, or undefined if they can. */
export function expansionProblem({ nodes, depth, cycle }: Expansion): string | undefined {
  if (cycle !== undefined)
    return `The subgraph ${quote(cycle)} holds itself, so it has no end. Remove that use of it.`;
  if (depth > LIMITS.subgraphDepth)
    return `Subgraphs are nested ${depth} deep, past the limit of ${LIMITS.subgraphDepth}. Ungroup some.`;
  if (nodes <= LIMITS.nodesPerSystem) return undefined;
  const count = `${figure(nodes)} nodes${depth > 0 ? ' with those in its subgraphs' : ''}`;
  return `The system has ${count}, past the limit of ${figure(LIMITS.nodesPerSystem)}. Remove some.`;
}

/** Why an edit that turns `before` into `after` must be refused: it makes a cycle, or outgrows a limit. */
export function growthProblem(before: Effect, after: Effect): string | undefined {
  const problemOf = (effect: Effect): string | undefined => {
    const subgraphs = Object.values(effect.subgraphs ?? {});
    if (subgraphs.length > LIMITS.subgraphs) return `An effect holds at most ${LIMITS.subgraphs} subgraphs.`;
    if (
      subgraphs.some(
        ({ inputs = [], outputs = [] }) => Math.max(inputs.length, outputs.length) > LIMITS.ports,
      )
    )
      return `A subgraph has at most ${LIMITS.ports} inputs and as many outputs.`;
    const expansions = allGraphs(effect).map(([, graph]) => expansionOf(effect, graph));
    const cycle = expansions.find((each) => each.cycle !== undefined)?.cycle;
    if (cycle !== undefined) return `The subgraph ${quote(cycle)} cannot hold itself.`;
    return expansions.map(expansionProblem).find((problem) => problem !== undefined);
  };
  const problem = after.subgraphs && problemOf(after);
  // An effect that is faulty already must stay open to the edits that mend it.
  return problem !== undefined && problemOf(before) === undefined ? problem : undefined;
}
