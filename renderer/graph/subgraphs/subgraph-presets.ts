import {
  findSubgraph,
  OUTPUTS_KIND,
  subgraphId,
  subgraphKind,
  subgraphsUnder,
} from '#shared/document/graphs';
import type { Effect } from '#shared/document/schema';
import type { NodeDefinition } from '#shared/nodes/definition';
import { portsDefinitions, subgraphDefinition } from '#shared/nodes/subgraphs';

/** What the node search offers in a graph besides the catalog: no subgraph that would come to hold itself. */
export function subgraphPresets(effect: Effect, graphId: string): NodeDefinition[] {
  const leadsHere = (name: string): boolean =>
    subgraphsUnder(effect, [{ kind: subgraphKind(name) }]).some((each) => subgraphId(each) === graphId);
  const uses = Object.entries(effect.subgraphs ?? {})
    .filter(([name]) => !leadsHere(name))
    .map(([name, subgraph]) => subgraphDefinition(name, subgraph));
  const shown = findSubgraph(effect, graphId);
  const hasOutputs = Object.values(shown?.nodes ?? {}).some(({ kind }) => kind === OUTPUTS_KIND);
  const ports = shown
    ? portsDefinitions(shown).filter(({ kind }) => kind !== OUTPUTS_KIND || !hasOutputs)
    : [];
  return [...uses, ...ports];
}
