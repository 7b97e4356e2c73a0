import { printPrimitive } from '../../compiler/js-arithmetic';
import { INPUT_OFFSETS } from '../../compiler/plan-inputs';
import type { ValuePlan } from '../../compiler/program';
import type { CompiledPlan } from '../../engine/machines';
import { PRIMITIVES } from '../../ir/primitives';
import { Code, printValue } from './print-value';

/** A register: its number if that is known now, or else an expression for it. */
type Value = number | string;

/** A longer expression gets a name, so that a deep graph cannot overflow a parser's stack. */
const MOST_INLINED_CHARACTERS = 400;

const operandOf = (value: Value): string => (typeof value === 'number' ? `(${printValue(value)})` : value);
const isKnown = (value: Value): value is number => typeof value === 'number';

/** Members for a `CompiledPlan`. Nothing edits a pack's literals, so what follows from them alone is worked out here. */
export function printPlan({
  loads,
  operations,
  floats,
  integers,
  words,
}: ValuePlan): Record<keyof CompiledPlan, unknown> {
  const loaded: ValuePlan['loads'][number][] = [];
  const registers = loads.map(({ source, component }): Value => {
    if (source.kind === 'stepInput') return `inputs[${INPUT_OFFSETS[source.name] + component}]`;
    // A literal without components is a random draw.
    if (source.kind === 'literal' && source.components.length > 0) return source.components[component] ?? 0;
    return `loaded[${loaded.push({ source, component }) - 1}]`;
  });
  const valueOf = (register: number): Value => registers[register] ?? 0;

  const uses = new Map<number, number>();
  for (const register of [...operations.flatMap(({ args }) => args), ...floats, ...integers])
    uses.set(register, (uses.get(register) ?? 0) + 1);
  const names = new Map<string, string>();
  for (const { name, args } of operations) {
    const operands = args.map(valueOf);
    if (name !== 'table' && operands.every(isKnown)) {
      const [a = 0, b = a, c = a] = operands;
      registers.push(PRIMITIVES[name].evaluate(a, b, c));
      continue;
    }
    const texts = operands.map(operandOf);
    const text = name === 'table' ? `(table[${texts.join()}] ?? 0)` : `(${printPrimitive(name, texts)})`;
    const isNamed = uses.get(registers.length) !== 1 || text.length > MOST_INLINED_CHARACTERS;
    if (isNamed && !names.has(text)) names.set(text, `t${names.size}`);
    registers.push(names.get(text) ?? text);
  }

  const store =
    (view: string) =>
    (register: number): string =>
      `${view}[word++] = ${operandOf(valueOf(register))};`;
  const lines = [
    ...[...names].map(([text, name]) => `const ${name} = ${text};`),
    ...floats.map(store('floats')),
    ...integers.map(store('integers')),
  ];
  const compute = `(inputs, loaded, table, floats, integers, word) => {\n${lines.join('\n')}\n}`;
  return { loads: loaded, words, compute: new Code(compute) };
}
