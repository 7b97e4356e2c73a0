import { type Expansion, expansionOf, expansionProblem } from '../document/expansion';
import { isFrame, noteSchema, type SubgraphPort, subgraphPortSchema } from '../document/graph-schema';
import { findSubgraph, subgraphId, usedSubgraph } from '../document/graphs';
import { LIMITS } from '../document/limits';
import { portNameProblem } from '../document/names';
import { type Effect, type Graph, nodeSchema, subgraphSchema } from '../document/schema';
import { literalFits, TYPE_SPELLING } from '../document/values';
import { own } from '../lookup';
import { figure, quote, suggest } from '../messages';
import { checkFields } from './check-fields';
import type { Reporter } from './diagnostic';

/** Checks how large the graphs come to, without writing them out. */
export function checkExpansion(effect: Effect, report: Reporter): void {
  const count = Object.keys(effect.subgraphs ?? {}).length;
  if (count > LIMITS.subgraphs) {
    const cause = `The effect has ${figure(count)} subgraphs, past the limit of ${LIMITS.subgraphs}.`;
    return report.error('limit', `${cause} Remove some.`);
  }
  let added = 0;
  const expansions: Expansion[] = [];
  for (const system of effect.systems) {
    const expansion = expansionOf(effect, system);
    expansions.push(expansion);
    const problem = expansionProblem(expansion);
    if (problem) report.at({ system: system.id }).error(expansion.cycle ? 'cycle' : 'limit', problem);
    else if (Object.values(system.nodes).some((node) => usedSubgraph(effect, node)))
      added += expansion.nodes - Object.keys(system.nodes).length;
  }
  if (added > LIMITS.nodesFromSubgraphs) {
    const cause = `Subgraphs add ${figure(added)} nodes, past the limit of ${figure(LIMITS.nodesFromSubgraphs)}.`;
    report.error('limit', `${cause} Use them less often, or split the effect.`);
  }
  if (report.diagnostics.length === 0) checkTotals(expansions, report);
}

const TOTALS = [
  ['nodes', LIMITS.totalNodes, 'nodes'],
  ['characters', LIMITS.totalExpressionLength, 'characters of expressions'],
  ['listValues', LIMITS.totalListValues, 'values in lists'],
] as const;

function checkTotals(systems: readonly Expansion[], report: Reporter): void {
  for (const [measure, most, noun] of TOTALS) {
    const total = systems.reduce((sum, each) => sum + each[measure], 0);
    if (total <= most) continue;
    const cause = `The effect comes to ${figure(total)} ${noun}, past the limit of ${figure(most)}.`;
    report.error('limit', `${cause} Split it into several effects.`);
  }
}

/** Checks what a subgraph says of itself. Its nodes and wires are checked wherever it is used. */
export function checkSubgraphs(effect: Effect, report: Reporter): void {
  for (const [name, subgraph] of Object.entries(effect.subgraphs ?? {})) {
    const here = report.at({ subgraph: name });
    checkFields('The subgraph', subgraph, subgraphSchema, here);
    checkPorts('input', subgraph.inputs ?? [], here);
    checkPorts('output', subgraph.outputs ?? [], here);
    checkNotes(subgraph, here);
    for (const [id, node] of Object.entries(subgraph.nodes))
      checkFields('The node', node, nodeSchema, here.at({ node: id }));
  }
  for (const { id } of effect.systems.filter((system) => findSubgraph(effect, system.id))) {
    const cause = `Names that start with ${quote(subgraphId(''))} stand for subgraphs.`;
    report.at({ system: id }).error('duplicate-system', `${cause} Rename the system.`);
  }
}

function checkPorts(side: string, ports: readonly SubgraphPort[], report: Reporter): void {
  if (ports.length > LIMITS.ports) {
    const cause = `It has ${figure(ports.length)} ${side}s, past the limit of ${LIMITS.ports}.`;
    return report.error('limit', `${cause} Split it into several subgraphs.`);
  }
  const names = ports.map(({ name }) => name);
  ports.forEach((port, index) => {
    const subject = `The ${side} ${quote(port.name)}`;
    checkFields(subject, port, subgraphPortSchema, report);
    const problem = portNameProblem(port.name, names.slice(0, index));
    if (problem) report.error('port-name', `${subject} needs another name. ${problem}`);
    if (port.default !== undefined && !literalFits(port.default, port.type)) {
      const cause = `${subject} has the type ${port.type}, but its default is ${quote(port.default)}.`;
      report.error('wrong-type', `${cause} Write ${TYPE_SPELLING[port.type]}.`);
    }
  });
}

/** No note stops an effect from playing. */
export function checkNotes({ nodes, notes = {} }: Graph, report: Reporter): void {
  if (Object.keys(notes).length > LIMITS.notes)
    return report.warning(
      'limit',
      `The studio shows only the first ${LIMITS.notes} notes of a graph. Remove some.`,
    );
  for (const [id, note] of Object.entries(notes)) {
    const subject = `The note ${quote(id)}`;
    checkFields(subject, note, noteSchema, report);
    const named = isFrame(note) ? (note.around ?? []) : [note.near ?? []].flat();
    const missing = named.find((each) => !own(nodes, each) && !(isFrame(note) && own(notes, each)));
    if (missing === undefined) continue;
    const cause = `${subject} names ${quote(missing)}, which is not in its graph.`;
    report.warning('unknown-node', `${cause} ${suggest(missing, Object.keys(nodes))}`);
  }
}
