import { pointsOfPath } from '../compiler/resolve-path';
import { LIMITS } from '../document/limits';
import { portNameProblem } from '../document/names';
import { PATH_SHAPES } from '../document/schema';
import { literalFits } from '../document/values';
import { InputError } from '../input-error';
import type { Expr } from '../ir/expr';
import { own } from '../lookup';
import { quote } from '../messages';
import type { NodeDefinition, ValueNode } from '../nodes/definition';
import { familyOf } from '../nodes/families';
import type { PathDefinition } from '../nodes/paths';
import { BUILT_IN, type Vocabulary } from '../nodes/vocabulary';

export interface Extensions<Nodes extends NodeDefinition, PathName extends string> {
  readonly nodes?: readonly Nodes[];
  readonly paths?: readonly PathDefinition<PathName>[];
}

/** These have kinds that are in no catalog. */
const RESERVED_FAMILIES = ['subgraph', 'ports', 'builder'];

function checkNode({ kind, inputs, outputs }: NodeDefinition): void {
  const refuse = (cause: string): never => {
    throw new InputError(`The node ${quote(kind)} cannot be registered. ${cause}`);
  };
  if (!/^\w+\.\w+$/.test(kind)) refuse('A kind is a family and a name, such as "field.updraught".');
  if (RESERVED_FAMILIES.includes(familyOf(kind))) refuse('That family is taken. Choose another.');
  for (const port of [...Object.keys(inputs), ...Object.keys(outputs)]) {
    const problem = portNameProblem(port, []);
    if (problem) refuse(problem);
  }
  for (const [port, spec] of Object.entries(inputs)) {
    if (!literalFits(spec.default, spec.types[0]))
      refuse(`The default of ${quote(port)} is no ${spec.types[0]}.`);
  }
}

/** The compiler trusts a built-in node. A slip in a game's own would otherwise surface deep inside it, with no name. */
function guarded(definition: NodeDefinition): NodeDefinition {
  const naming = <Result>(build: () => Result): Result => {
    try {
      return build();
    } catch (cause) {
      const reason = cause instanceof Error ? cause.message : String(cause);
      throw new InputError(`The node ${quote(definition.kind)} cannot be built: ${reason}`, { cause });
    }
  };
  if (definition.role === 'output')
    return { ...definition, build: (inputs, context) => naming(() => definition.build(inputs, context)) };
  const build: ValueNode['build'] = (inputs, context) =>
    naming(() => {
      const results = definition.build(inputs, context);
      for (const [port, { types }] of Object.entries(definition.outputs))
        checkResult(port, types, own(results, port));
      return results;
    });
  return { ...definition, build };
}

function checkResult(port: string, types: readonly string[], result: Expr | undefined): void {
  const widened = (type?: string): string | undefined => (type === 'color' ? 'vec4' : type);
  if (types.some((type) => widened(type) === widened(result?.type))) return;
  throw new Error(
    `its output ${quote(port)} is to be ${types.join(' or ')}, but is ${result?.type ?? 'no expression'}.`,
  );
}

function checkPath(path: PathDefinition): void {
  const isPlace = (point: readonly number[]): boolean =>
    point.length === 2 && point.every((part) => Math.abs(part) <= LIMITS.pointPx);
  if (pointsOfPath(path).every(isPlace)) return;
  throw new InputError(
    `The path ${quote(path.name)} must give [x, y] within ${LIMITS.pointPx} px of 0 all along.`,
  );
}

/** All that is built in, and these. Nothing that others use is changed. */
export function vocabularyWith({ nodes = [], paths = [] }: Extensions<NodeDefinition, string>): Vocabulary {
  const catalog = new Map(BUILT_IN.nodes);
  for (const definition of nodes) {
    if (catalog.has(definition.kind))
      throw new InputError(`There is a node kind ${quote(definition.kind)} already. Give yours another.`);
    checkNode(definition);
    catalog.set(definition.kind, guarded(definition));
  }
  const names = new Set<string>(PATH_SHAPES);
  for (const path of paths) {
    if (names.has(path.name))
      throw new InputError(`There is a path ${quote(path.name)} already. Give yours another name.`);
    checkPath(path);
    names.add(path.name);
  }
  return { nodes: catalog, paths: [...BUILT_IN.paths, ...paths] };
}
