import type { SubgraphPort } from '../document/graph-schema';
import {
  findSubgraph,
  INPUTS_KIND,
  type Library,
  OUTPUTS_KIND,
  subgraphKind,
  usedName,
  usedSubgraph,
} from '../document/graphs';
import type { GraphNode, Subgraph } from '../document/schema';
import type { ValueSpec } from '../document/settings';
import { BLANK_VALUES, type Literal, literalFits } from '../document/values';
import { definitionOf } from './catalog';
import type { NodeDefinition, OutputSpec, ValueNode } from './definition';

export function portDefault({ type, default: given }: Pick<SubgraphPort, 'type' | 'default'>): Literal {
  return given !== undefined && literalFits(given, type) ? given : BLANK_VALUES[type];
}

function portSpec(port: SubgraphPort): ValueSpec {
  const { type, help = '', unit, min, max } = port;
  return { types: [type], default: portDefault(port), help, unit, min, max };
}

/** The compiler writes subgraphs out before it builds, so these only describe. */
function describe(
  about: Pick<ValueNode, 'kind' | 'title' | 'help'>,
  inputs: readonly SubgraphPort[] = [],
  outputs: readonly SubgraphPort[] = [],
): ValueNode {
  const gives = ({ type, help = '' }: SubgraphPort): OutputSpec => ({ types: [type], help });
  return {
    ...about,
    role: 'value',
    options: {},
    inputs: Object.fromEntries(inputs.map((port) => [port.name, portSpec(port)])),
    outputs: Object.fromEntries(outputs.map((port) => [port.name, gives(port)])),
    build: () => ({}),
  };
}

/** What a use of a subgraph looks like from outside. */
export function subgraphDefinition(name: string, { help, inputs, outputs }: Subgraph): ValueNode {
  const about = {
    kind: subgraphKind(name),
    title: name,
    help: help ?? 'A subgraph. Double-click to enter it.',
  };
  return describe(about, inputs, outputs);
}

/** The two nodes that show a subgraph's ports from inside. */
export function portsDefinitions({ inputs, outputs }: Subgraph): ValueNode[] {
  return [
    describe(
      { kind: INPUTS_KIND, title: 'Inputs', help: 'What each use hands to this subgraph.' },
      [],
      inputs,
    ),
    describe({ kind: OUTPUTS_KIND, title: 'Outputs', help: 'What this subgraph hands back.' }, outputs),
  ];
}

/** As `definitionOf`, for any node of the graph `graphId`: also a use of a subgraph, or a subgraph's ports. */
export function definitionIn(
  library: Library,
  graphId: string,
  node: Pick<GraphNode, 'kind' | 'options'> | undefined,
): NodeDefinition | undefined {
  const used = usedSubgraph(library, node);
  if (used) return subgraphDefinition(usedName(node) ?? '', used);
  const around = findSubgraph(library, graphId);
  return definitionOf(node) ?? (around && portsDefinitions(around).find(({ kind }) => kind === node?.kind));
}
