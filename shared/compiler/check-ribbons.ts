import { LIMITS } from '../document/limits';
import type { System } from '../document/schema';
import { DEFAULT_CAPACITY } from '../document/settings';
import { figure } from '../messages';
import type { BuiltGraph } from './build-graph';
import type { Reporter } from './diagnostic';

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
