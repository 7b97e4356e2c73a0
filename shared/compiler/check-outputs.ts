import { quote } from '../messages';
import type { Catalog } from '../nodes/catalog';
import type { BuiltOutput } from './build-graph';
import type { Reporter } from './diagnostic';

/** Checks that the system has as many of each output node as its definition allows. */
export function checkOutputCounts(outputs: readonly BuiltOutput[], catalog: Catalog, report: Reporter): void {
  for (const definition of catalog.values()) {
    if (definition.role !== 'output' || definition.count === 'any') continue;
    const { kind, count, title } = definition;
    const [first, ...extras] = outputs.filter((output) => output.definition === definition);
    if (!first && count === 'exactly one') {
      report.error(
        'missing-output',
        `The system needs exactly one ${kind} (${title}), and has none. Add one.`,
      );
    }
    for (const { id } of extras) {
      const cause = `A system takes ${count} ${kind}, and ${quote(first?.id)} is one already.`;
      report.at({ node: id }).error('repeated-output', `${cause} Remove one of them.`);
    }
  }
}
