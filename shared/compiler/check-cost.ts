import { LIMITS } from '../document/limits';
import type { System } from '../document/schema';
import { DEFAULT_CAPACITY } from '../document/settings';
import { expressionsUnder } from '../ir/listing';
import { figure } from '../messages';
import type { BuiltGraph } from './build-graph';
import { exprsOf } from './canonical-order';
import type { Reporter } from './diagnostic';

export const operationsIn = ({ outputs }: BuiltGraph): number =>
  expressionsUnder(outputs.flatMap(({ contribution }) => exprsOf(contribution))).length;

/** `count` is for the systems so far, so that the rest need not be built. */
export function fitsOperations(count: number, report: Reporter): boolean {
  if (count <= LIMITS.operations) return true;
  const cause = `The nodes up to here come to ${figure(count)} operations, past the limit of ${figure(LIMITS.operations)}.`;
  report.error('limit', `${cause} Use less noise, or split the effect.`);
  return false;
}

/** A ribbon takes tens of times the memory of its particle, so the limit on capacity does not cover it. */
export function checkRibbonPieces(
  parts: readonly { system: System; graph: BuiltGraph; report: Reporter }[],
): void {
  let pieces = 0;
  for (const { system, graph, report } of parts) {
    for (const { id, contribution } of graph.outputs) {
      pieces += (contribution.detail?.ribbon?.segments ?? 0) * (system.capacity ?? DEFAULT_CAPACITY);
      if (!(pieces > LIMITS.ribbonPieces)) continue;
      const cause = `The effect's ribbons come to ${figure(pieces)} pieces, past the limit of ${figure(LIMITS.ribbonPieces)}.`;
      return report.at({ node: id }).error('limit', `${cause} Lower the capacity, or the ribbon's "detail".`);
    }
  }
}
