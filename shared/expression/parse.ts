import { LIMITS } from '../document/limits';
import { type Literal, literalType, type ValueType } from '../document/values';
import { own } from '../lookup';
import type { FunctionName } from '../maths/functions';
import { quote, suggest } from '../messages';
import { orMistake, SourceError } from './source-error';
import { type Statement, type Term, TYPE_NAMES } from './syntax';
import { type Token, tokenize } from './tokens';

type Operators = Readonly<Record<string, FunctionName>>;

const PREFIXES: Operators = { '-': 'negate', '!': 'not' };
const LOGICAL: Operators = { '&&': 'and', '||': 'or' };
const RELATIONAL: Operators = {
  '<': 'less',
  '<=': 'lessOrEqual',
  '>': 'greater',
  '>=': 'greaterOrEqual',
  '==': 'equal',
  '!=': 'notEqual',
};
/** From the loosest to the tightest, as in WGSL. */
const LEVELS: readonly Operators[] = [
  LOGICAL,
  RELATIONAL,
  { '+': 'add', '-': 'sub' },
  { '*': 'mul', '/': 'div', '%': 'mod' },
];

const USE_SELECT = 'To choose between values, write select(ifFalse, ifTrue, condition).';
const USE_POW = 'For a power, write pow(a, b).';
const USE_LET = 'Name a value with "let".';

/** What to write in place of a habit from another language. */
const HABITS: Readonly<Record<string, string>> = {
  '?': USE_SELECT,
  if: USE_SELECT,
  '^': USE_POW,
  '**': USE_POW,
  var: USE_LET,
  const: USE_LET,
  return: 'Give a result with "out", as in: out force = …;',
  '&': 'For "and", write "&&".',
  '|': 'For "or", write "||".',
  '=': 'To compare, write "==".',
  '[': 'Make a vector with vec2(x, y), and read its parts with .x and .y.',
  '/*': 'Close this comment with "*/".',
};

const isKeyword = (text: string): text is Statement['keyword'] => ['in', 'let', 'out'].includes(text);
const isTruth = (text: string): boolean => text === 'true' || text === 'false';

/** Reads on past a mistake, so that the ports declared after it are still known. */
export function parse(source: string): { statements: Statement[]; mistakes: SourceError[] } {
  const parser = new Parser(source);
  const mistakes: SourceError[] = [];
  while (parser.next.kind !== 'end') {
    const outcome = orMistake(() => parser.readStatement());
    if (!(outcome instanceof SourceError)) continue;
    mistakes.push(outcome);
    parser.skipToStatement();
  }
  return { statements: parser.statements, mistakes };
}

class Parser {
  readonly statements: Statement[] = [];
  private readonly tokens: readonly Token[];
  private readonly end: Token;
  private index = 0;

  constructor(private readonly source: string) {
    this.tokens = tokenize(source).filter(({ kind }) => kind !== 'comment');
    const offset = this.tokens.at(-1)?.end ?? 0;
    this.end = { kind: 'end', text: '', start: offset, end: offset };
  }

  get next(): Token {
    return this.tokens[this.index] ?? this.end;
  }

  private get previous(): Token {
    return this.tokens[this.index - 1] ?? this.end;
  }

  skipToStatement(): void {
    while (this.next.kind !== 'end' && !isKeyword(this.next.text)) this.index++;
  }

  readStatement(): void {
    const first = this.take();
    const keyword = first.text;
    if (!isKeyword(keyword)) {
      const fix = own(HABITS, keyword) ?? 'A name gets its value once, as in: out result = 1;';
      throw new SourceError(first, `A statement starts with "in", "let" or "out". ${fix}`);
    }
    const name = this.readName(`a name after "${keyword}"`);
    // Listed at once, so that its port stays on the node while the rest of the line is being typed.
    const at = this.statements.push({ keyword, name }) - 1;
    const type = this.accept(':') ? this.readType() : undefined;
    this.statements[at] = { keyword, name, type };
    const hasValue = keyword !== 'in' || !type || this.next.text === '=';
    if (hasValue && !this.accept('=')) {
      throw this.expected(`"=" and a value for ${quote(name.text)}`);
    }
    const value = hasValue ? this.readLevel(0, 0) : undefined;
    if (!this.accept(';') && this.next.kind !== 'end') throw this.expected('an operator or ";"');
    const help = /^[ \t]*\/\/(.*)/.exec(this.source.slice(this.previous.end))?.[1]?.trim();
    this.statements[at] = { keyword, name, type, value, help };
  }

  private readName(what: string): Token {
    const { kind, text } = this.next;
    if (kind !== 'name' || isKeyword(text) || isTruth(text)) throw this.expected(what);
    return this.take();
  }

  private readType(): ValueType {
    const token = this.readName('a type, such as f32 or vec2');
    const type = TYPE_NAMES.get(token.text);
    if (type) return type;
    const fix = suggest(token.text, [...new Set(TYPE_NAMES.values())]);
    throw new SourceError(token, `${quote(token.text)} is not a type. ${fix}`);
  }

  private readLevel(level: number, depth: number): Term {
    const operators = LEVELS[level];
    if (!operators) return this.readPrefixed(depth);
    let left = this.readLevel(level + 1, depth);
    let earlier: Token | undefined;
    for (let callee; (callee = own(operators, this.next.text));) {
      const token = this.take();
      if (earlier && operators === RELATIONAL) {
        throw new SourceError(token, 'Comparisons do not chain. Join two with "&&", as in: a < b && b < c.');
      }
      if (earlier && operators === LOGICAL && earlier.text !== token.text) {
        throw new SourceError(token, 'Add brackets to say whether "&&" or "||" comes first.');
      }
      const right = this.readLevel(level + 1, depth);
      left = { form: 'operator', callee, token, operands: [left, right], start: left.start, end: right.end };
      earlier = token;
    }
    return left;
  }

  private readPrefixed(depth: number): Term {
    if (depth > LIMITS.expressionNesting) {
      const cause = `This is nested past the limit of ${LIMITS.expressionNesting} levels.`;
      throw new SourceError(this.next, `${cause} Name a part of it with "let".`);
    }
    const callee = own(PREFIXES, this.next.text);
    if (callee) {
      const token = this.take();
      const operand = this.readPrefixed(depth + 1);
      return { form: 'operator', callee, token, operands: [operand], start: token.start, end: operand.end };
    }
    let term = this.readPrimary(depth);
    while (this.accept('.')) {
      const token = this.readName('components after ".", such as x or yx');
      term = { form: 'swizzle', token, operands: [term], start: term.start, end: token.end };
    }
    return term;
  }

  private readPrimary(depth: number): Term {
    const token = this.next;
    const { start, end, kind, text } = token;
    if (this.accept('(')) {
      const inner = this.readLevel(0, depth + 1);
      if (!this.accept(')')) throw this.expected('an operator or ")"');
      return { ...inner, start, end: this.previous.end };
    }
    if (kind === 'number' || kind === 'color' || isTruth(text)) {
      return { form: 'literal', value: literalOf(this.take()), token, operands: [], start, end };
    }
    this.readName('a value');
    if (!this.accept('(')) return { form: 'name', token, operands: [], start, end };
    const operands: Term[] = [];
    while (!this.accept(')')) {
      operands.push(this.readLevel(0, depth + 1));
      if (!this.accept(',') && this.next.text !== ')') throw this.expected('"," or ")"');
    }
    return { form: 'call', token, operands, start, end: this.previous.end };
  }

  private take(): Token {
    const token = this.next;
    this.index++;
    return token;
  }

  private accept(text: string): boolean {
    const found = this.next.text === text;
    if (found) this.index++;
    return found;
  }

  /** What is missing at the end of a line is placed there, and not on the line that follows. */
  private expected(what: string): SourceError {
    const { next, previous } = this;
    const habit = own(HABITS, next.text);
    const endsLine = next.kind === 'end' || this.source.slice(previous.end, next.start).includes('\n');
    if (endsLine && !habit) {
      const span = { start: previous.end, end: previous.end };
      return new SourceError(span, `Add ${what.replace('an operator or ', '')} here.`);
    }
    return new SourceError(
      next,
      `Expected ${what}, but found ${quote(next.text)}.${habit ? ` ${habit}` : ''}`,
    );
  }
}

function literalOf(token: Token): Literal {
  const { kind, text } = token;
  const literal = kind === 'number' ? parseFloat(text) : kind === 'color' ? text : text === 'true';
  if (literalType(literal)) return literal;
  throw new SourceError(
    token,
    kind === 'number'
      ? 'This is too large for 32-bit floats. Use a smaller number.'
      : `${quote(text)} is not a colour. Write one such as #ff8800 or #ff880080.`,
  );
}
