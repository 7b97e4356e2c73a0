import type { ValueSpec } from '../document/settings';
import { literalComponents, typeFits, type ValueType } from '../document/values';
import { component, type Expr, tweakableLiteral, vector } from '../ir/expr';
import { components } from '../ir/ops';
import { widthOf } from '../ir/types';
import { own, present } from '../lookup';
import type { Chance, MathFunction } from '../maths/definition';
import { FUNCTIONS } from '../maths/functions';
import { counted, quote, suggest } from '../messages';
import { SourceError } from './source-error';
import { type Term, TYPE_NAMES, TYPE_NOUNS } from './syntax';

export function typeOf({ type }: Expr): ValueType {
  return present(type === 'u32' ? undefined : type, "a type of the language's own");
}

export const nounOf = (value: Expr): string => TYPE_NOUNS[typeOf(value)];

/** How to get from one type to another, as a sentence. */
export function conversion(given: ValueType, wanted: ValueType): string {
  if (wanted === 'bool') return 'Compare a number with another, as in: x > 0.';
  if (given === 'bool') return 'Turn it into a number with select(0, 1, condition).';
  if (given === 'f32') return `Wrap it in ${wanted === 'color' ? 'vec4' : wanted}(…).`;
  if (wanted === 'f32') return 'Pick a component, such as .x, or take its length(…).';
  return wanted === 'vec2' ? 'Pick two components, such as .xy.' : 'Fill it out, as in: vec4(v, 0, 1).';
}

export function callByName(term: Term, args: readonly Expr[], chance: Chance): Expr {
  const name = term.token.text;
  const type = TYPE_NAMES.get(name);
  if (type === 'vec2' || type === 'vec4') return construct(type, term, args);
  const math = own<MathFunction>(FUNCTIONS, name);
  if (math) return callFunction(math, term, args, chance);
  const known = Object.entries<MathFunction>(FUNCTIONS);
  const [synonym] = known.find(([, { keywords }]) => keywords?.includes(name)) ?? [];
  const fix = suggest(synonym ?? name, Object.keys(FUNCTIONS));
  throw new SourceError(term.token, `There is no function ${quote(name)}. ${fix}`);
}

/** The rule is that of a node's inputs: those that take several types share one, to which a number widens. */
export function callFunction(math: MathFunction, term: Term, args: readonly Expr[], chance: Chance): Expr {
  const parameters = Object.entries<ValueSpec>(math.parameters);
  const callee = quote(term.token.text);
  const fewest = parameters.length - (math.optional ?? 0);
  if (args.length < fewest || args.length > parameters.length) {
    const usage = `${term.token.text}(${parameters.map(([name]) => name).join(', ')})`;
    const cause = `${callee} cannot take ${counted(args.length, 'value')}.`;
    throw new SourceError(term, `${cause} Write ${usage}.`);
  }
  let shared: Expr | undefined;
  const named = parameters.map(([name, { types, default: fallback }], index): [string, Expr] => {
    const arg = args[index] ?? tweakableLiteral(types[0], ...literalComponents(fallback));
    const [given, place] = [typeOf(arg), term.operands[index] ?? term];
    if (!types.some((type) => typeFits(given, type))) {
      const cause = `${callee} needs ${TYPE_NOUNS[types[0]]} here, but this is ${nounOf(arg)}.`;
      throw new SourceError(place, `${cause} ${conversion(given, types[0])}`);
    }
    if (types.length === 1 || given === 'f32') return [name, arg];
    shared ??= arg;
    if (typeFits(given, typeOf(shared))) return [name, arg];
    const cause = `${callee} cannot combine ${nounOf(shared)} with ${nounOf(arg)}.`;
    throw new SourceError(place, `${cause} ${conversion(given, typeOf(shared))}`);
  });
  return math.build(Object.fromEntries(named), chance);
}

/** As in WGSL: from one number for every component, or from numbers and vectors that fill it exactly. */
function construct(type: 'vec2' | 'vec4', term: Term, args: readonly Expr[]): Expr {
  const condition = term.operands[args.findIndex((arg) => arg.type === 'bool')];
  if (condition) throw new SourceError(condition, `A vector holds no bool. ${conversion('bool', 'f32')}`);
  const parts = args.flatMap((arg) => components(arg));
  const [first] = parts;
  if (first && parts.length === 1) return vector(type, components(first, type));
  if (parts.length === widthOf(type)) return vector(type, parts);
  const cause = `A ${type} has ${widthOf(type)} components, but this gives it ${parts.length}.`;
  throw new SourceError(term, `${cause} Give it ${widthOf(type)}, or one for them all.`);
}

export function swizzle({ token }: Term, value: Expr): Expr {
  const width = widthOf(value.type);
  if (width === 1) {
    throw new SourceError(
      token,
      `Only vectors have components, and this is ${nounOf(value)}. Remove ".${token.text}".`,
    );
  }
  const letters = [...token.text];
  const alphabets = ['xyzw', 'rgba'].map((alphabet) => [...alphabet].slice(0, width));
  const alphabet = alphabets.find((each) => letters.every((letter) => each.includes(letter)));
  if (!alphabet) {
    const fix = `Use the letters ${alphabets.map((each) => each.join('')).join(' or ')}.`;
    throw new SourceError(token, `${quote(token.text)} is no part of ${nounOf(value)}. ${fix}`);
  }
  const parts = letters.map((letter) => component(value, alphabet.indexOf(letter)));
  if (parts.length === 1) return present(parts[0], 'a component');
  if (parts.length === 2) return vector('vec2', parts);
  if (parts.length === 4) return vector(value.type === 'color' ? 'color' : 'vec4', parts);
  throw new SourceError(token, `No type has ${parts.length} components. Pick one, two or four.`);
}
