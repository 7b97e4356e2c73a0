import { type SubgraphPort, subgraphPortSchema } from '../document/graph-schema';
import { findSubgraph, subgraphId } from '../document/graphs';
import { LIMITS } from '../document/limits';
import { portNameProblem } from '../document/names';
import { type Effect, nodeSchema, subgraphSchema } from '../document/schema';
import { literalFits, TYPE_SPELLING } from '../document/values';
import { figure, quote } from '../messages';
import { checkFields } from './check-fields';
import { checkNotes } from './check-notes';
import type { Reporter } from './diagnostic';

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
