import type { System } from '../document/schema';
import { postorder } from '../ir/traverse';
import { quote, suggest } from '../messages';
import type { BuiltGraph } from './build-graph';
import type { Reporter } from './diagnostic';

/** For each system, the index of its parent. One that is unknown or in a cycle is reported, and left out. */
export function findParents(systems: readonly System[], report: Reporter): (number | undefined)[] {
  const ids = systems.map(({ id }) => id);
  const parents = systems.map(({ id, emitter }) => {
    if (emitter?.parent === undefined) return undefined;
    if (ids.includes(emitter.parent)) return ids.indexOf(emitter.parent);
    const fix = ids.length > 1 ? suggest(emitter.parent, ids) : 'Add that system, or remove "parent".';
    report
      .at({ system: id, setting: 'parent' })
      .error('unknown-parent', `The parent ${quote(emitter.parent)} is no system. ${fix}`);
    return undefined;
  });
  return parents.map((parent, index) => {
    if (parent === undefined || !postorder([parent], (each) => listOf(parents[each])).includes(index))
      return parent;
    const message = `Its parent ${quote(ids[parent])} descends from it, so neither can start. Break the cycle of parents.`;
    report.at({ system: ids[index], setting: 'parent' }).error('cycle', message);
    return undefined;
  });
}

const listOf = (index: number | undefined): number[] => (index === undefined ? [] : [index]);

/** The indexes of the systems in the order of the file, except that each parent comes before its children. */
export function parentsFirst(parents: readonly (number | undefined)[]): number[] {
  return postorder([...parents.keys()], (index) => listOf(parents[index]));
}

/** Checks the nodes that speak of a parent. */
export function checkChildNodes(
  system: System,
  graph: BuiltGraph,
  parent: BuiltGraph | undefined,
  liveNodes: ReadonlySet<string>,
  report: Reporter,
): void {
  if (system.emitter?.parent === undefined) {
    const askers = graph.reads.filter(({ node, attribute }) => attribute.fromParent && liveNodes.has(node));
    for (const node of new Set(askers.map((asker) => asker.node))) {
      report
        .at({ node })
        .error('no-parent', 'This node needs a parent. Give the emitter a "parent", or remove the node.');
    }
    return;
  }
  const [first, second] = graph.outputs.filter(({ contribution }) => contribution.detail?.trigger);
  if (first && second && first.definition !== second.definition) {
    const cause = `${quote(first.id)} says already when children are born.`;
    report
      .at({ node: second.id })
      .error('repeated-output', `${cause} Remove one, or use a second child system.`);
  }
  const hasSolid = parent?.outputs.some(({ contribution }) => contribution.solidPosition) ?? true;
  if (first?.contribution.detail?.trigger === 'collision' && !hasSolid) {
    const message =
      'The parent has no solid, so it never collides and nothing is born. Add a solid to the parent.';
    report.at({ node: first.id }).warning('no-solid', message);
  }
}
