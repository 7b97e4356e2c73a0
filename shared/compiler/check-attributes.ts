import { LIMITS } from '../document/limits';
import type { Expr } from '../ir/expr';
import { type IrType, widthOf } from '../ir/types';
import { quote, suggest } from '../messages';
import type { BuiltGraph } from './build-graph';
import type { Reporter } from './diagnostic';

/** The type of each named attribute that a graph sets at birth. */
function declaredIn({ outputs }: BuiltGraph): Map<string, IrType> {
  return new Map(
    outputs.flatMap(({ contribution: { initialValue, detail } }) =>
      initialValue ? [[detail?.attribute ?? '', initialValue.type]] : [],
    ),
  );
}

/** Checks that each attribute is set once at birth, and is used under that name and type. */
export function checkAttributes(
  graph: BuiltGraph,
  parent: BuiltGraph | undefined,
  liveNodes: ReadonlySet<string>,
  report: Reporter,
): void {
  const declared = declaredIn(graph);
  const checkUse = (
    node: string,
    name: string,
    type: IrType,
    known: Map<string, IrType>,
    owner: string,
  ): void => {
    const actual = known.get(name);
    if (actual === undefined) {
      const fix = suggest(name, [...known.keys()], 'Add an output.initAttribute with that name.');
      report.at({ node }).error('unknown-attribute', `${owner} has no attribute ${quote(name)}. ${fix}`);
    } else if (widthOf(actual) !== widthOf(type)) {
      const cause = `The attribute ${quote(name)} has the type ${actual}, not ${type}.`;
      report.at({ node }).error('wrong-type', `${cause} Use ${actual} here.`);
    }
  };

  const written = new Set<string>();
  for (const { id, definition, contribution } of graph.outputs) {
    const name = contribution.detail?.attribute;
    if (name === undefined) continue;
    const key = `${definition.kind} ${name}`;
    if (written.has(key)) {
      const cause = `Another ${definition.kind} sets ${quote(name)} already.`;
      report.at({ node: id }).error('repeated-output', `${cause} Rename or remove one of them.`);
    }
    written.add(key);
    const next: Expr | undefined = contribution.nextValue;
    if (next) checkUse(id, name, next.type, declared, 'The system');
  }
  for (const { node, attribute } of graph.reads.filter(({ node: id }) => liveNodes.has(id))) {
    const { label, fromParent, type } = attribute;
    if (label !== undefined) checkUse(node, label, type, declared, 'The system');
    if (parent && typeof fromParent === 'object') {
      checkUse(node, fromParent.attribute, type, declaredIn(parent), 'The parent');
    }
  }
  if (declared.size > LIMITS.attributes) {
    report.error(
      'limit',
      `The system has ${declared.size} attributes, past the limit of ${LIMITS.attributes}. Remove some.`,
    );
  }
}
