import type { ValueSpec } from '../document/settings';
import { parameter } from '../ir/expr';
import type { MathFunction } from '../maths/definition';
import { FUNCTIONS } from '../maths/functions';
import { READINGS } from '../nodes/inputs';
import { BUILT_INS } from './built-ins';
import { typeOf } from './calls';
import { STAND_INS } from './compile';
import { inputSpec } from './input-spec';
import { parse } from './parse';
import { Scope } from './scope';
import { orMistake, SourceError, type Span } from './source-error';
import { type Statement, TYPE_NAMES, TYPE_NOUNS } from './syntax';
import { type Token, tokenize } from './tokens';

/** A word of the language or of one source, as an editor offers and explains it. */
export interface Word {
  readonly name: string;
  readonly kind: 'keyword' | 'type' | 'function' | 'builtIn' | Statement['keyword'];
  /** Such as `in pull: f32` or `dot(a: vec2, b: vec2) -> f32`. */
  readonly signature: string;
  readonly help: string;
  /** For a function. */
  readonly parameters?: readonly { readonly name: string; readonly help: string }[];
}

const KEYWORDS = Object.entries({
  in: 'Declares an input of the node, with its default: in pull = 400;',
  let: 'Names a value: let gap = center - position;',
  out: 'Declares an output of the node: out force = gap * pull;',
}).map(([name, help]): Word => ({ name, kind: 'keyword', signature: name, help }));

const TYPES = [...new Set(TYPE_NAMES.values())].map((name): Word => ({
  name,
  kind: 'type',
  signature: name,
  help: `The type of ${TYPE_NOUNS[name]}.`,
}));

const CONSTRUCTORS = Object.entries({ vec2: 'x, y', vec4: 'x, y, z, w' }).map(([name, parts]): Word => ({
  name,
  kind: 'function',
  signature: `${name}(${parts}) -> ${name}`,
  help: 'A vector, from numbers and vectors that fill it, or from one number for every component.',
}));

const CONSTANT_HELP: Readonly<Record<string, string>> = {
  PI: 'Half a turn, in radians.',
  TAU: 'A whole turn, in radians.',
};

const BUILT_IN_WORDS = [...BUILT_INS].map(([name, value]): Word => ({
  name,
  kind: 'builtIn',
  signature: `${name}: ${typeOf(value())}`,
  help: READINGS.find((reading) => reading.name === name)?.node.help ?? CONSTANT_HELP[name] ?? '',
}));

/** Ports that take several types share one, which is written `T`. */
const typeText = (types: readonly string[]): string => (types.length > 2 ? 'T' : types.join(' | '));

const FUNCTION_WORDS = Object.entries<MathFunction>(FUNCTIONS).map(([name, math]): Word => {
  const parameters = Object.entries<ValueSpec>(math.parameters);
  const fewest = parameters.length - (math.optional ?? 0);
  const list = parameters.map(
    ([each, { types }], at) => `${each}${at < fewest ? '' : '?'}: ${typeText(types)}`,
  );
  return {
    name,
    kind: 'function',
    signature: `${name}(${list.join(', ')}) -> ${typeText(math.gives)}`,
    help: math.help,
    parameters: parameters.map(([each, { help }]) => ({ name: each, help })),
  };
});

const CALLABLE = [...CONSTRUCTORS, ...FUNCTION_WORDS];

/** What the source declares, and where. A name whose statement has a mistake may have no type. */
function declarationsOf(source: string): (Word & { readonly start: number })[] {
  const { statements } = parse(source);
  const scope = new Scope(statements, STAND_INS);
  return statements.map((statement) => {
    const { keyword, name, value, help = '' } = statement;
    const bound = orMistake(() =>
      keyword === 'in'
        ? scope.bind(name, parameter(name.text, inputSpec(statement).types[0]))
        : value && scope.bind(name, scope.valueOf(statement, value)),
    );
    const type = bound && !(bound instanceof SourceError) ? typeOf(bound) : statement.type;
    const signature = `${keyword} ${name.text}${type ? `: ${type}` : ''}`;
    return { name: name.text, kind: keyword, signature, help, start: name.start };
  });
}

/** The values that a formula at `offset` can name. A declared name hides a built-in one. */
function valuesBefore(source: string, offset: number): Word[] {
  const statementStart = tokenize(source.slice(0, offset)).findLast(isKeyword)?.start ?? 0;
  const declared = declarationsOf(source).filter(({ start }) => start < statementStart);
  return [...declared, ...BUILT_IN_WORDS.filter(({ name }) => !declared.some((own) => own.name === name))];
}

const isKeyword = (token: Token | undefined): boolean => KEYWORDS.some(({ name }) => name === token?.text);

/** The words that can stand at `offset`, whatever part of one has been typed. */
export function completionsAt(source: string, offset: number): Word[] {
  const tokens = tokenize(source.slice(0, offset));
  const touched = tokens.at(-1)?.end === offset ? tokens.at(-1) : undefined;
  if (touched && touched.kind !== 'name' && touched.kind !== 'symbol') return [];
  const before = tokens.findLast(
    (token) => token.kind !== 'comment' && (token !== touched || token.kind !== 'name'),
  );
  if (!before || before.text === ';') return KEYWORDS;
  if (before.text === ':') return TYPES;
  // A new name and a swizzle are the author's own.
  if (isKeyword(before) || before.text === '.') return [];
  return [...valuesBefore(source, offset), ...CALLABLE];
}

/** The word under `offset`, and its place. */
export function wordAt(source: string, offset: number): (Word & Span) | undefined {
  const tokens = tokenize(source).filter(({ kind }) => kind !== 'comment');
  const index = tokens.findIndex(
    ({ kind, start, end }) => kind === 'name' && start <= offset && offset <= end,
  );
  const [before, token, after] = [tokens[index - 1], tokens[index], tokens[index + 1]];
  if (!token || before?.text === '.') return undefined;
  const candidates = isKeyword(before)
    ? declarationsOf(source).filter(({ start }) => start === token.start)
    : after?.text === '('
      ? CALLABLE
      : before?.text === ':'
        ? TYPES
        : [...KEYWORDS, ...valuesBefore(source, token.start)];
  const word = candidates.find(({ name }) => name === token.text);
  return word && { ...word, start: token.start, end: token.end };
}
