import { type Expansion, expansionOf, expansionProblem } from '../document/expansion';
import { usedSubgraph } from '../document/graphs';
import { LIMITS } from '../document/limits';
import type { Effect } from '../document/schema';
import { figure } from '../messages';
import type { Reporter } from './diagnostic';

/** Checked before anything else, so that an oversized effect is refused without being compiled. */
export function checkSize(effect: Effect, report: Reporter): void {
  const { systems } = effect;
  if (systems.length > LIMITS.systems) {
    const cause = `The effect has ${figure(systems.length)} systems, past the limit of ${LIMITS.systems}.`;
    report.error('limit', `${cause} Split it into several effects.`);
    return;
  }
  checkExpansion(effect, report);
}

/** Checks how large the graphs come to, without writing them out. */
function checkExpansion(effect: Effect, report: Reporter): void {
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
