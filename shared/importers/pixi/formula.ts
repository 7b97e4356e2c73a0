import { parse } from '../../expression/parse';
import type { Term } from '../../expression/syntax';
import { tokenize } from '../../expression/tokens';
import { InputError } from '../../input-error';
import { own } from '../../lookup';
import { figure, quote } from '../../messages';
import type { Say } from '../remarks';

/** Leaves room in an expression's source for the lines around it. */
const LONGEST_FORMULA = 2_000;

type Spell = (...operands: string[]) => string;

const NAMES: Readonly<Record<string, string>> = {
  x: 'x',
  PI: 'PI',
  E: 'exp(1)',
  LN2: 'log(2)',
  LN10: 'log(10)',
  LOG2E: '(1 / log(2))',
  LOG10E: '(1 / log(10))',
  SQRT2: 'sqrt(2)',
  SQRT1_2: 'sqrt(0.5)',
};

const SAME_OF_ONE = 'abs acos asin atan ceil cos exp floor log round sign sin sqrt tan'.split(' ');

/** Those of JavaScript's `Math` that Pixi allows. Each takes as many operands as it declares. */
const FIXED: Readonly<Record<string, Spell>> = {
  ...Object.fromEntries(SAME_OF_ONE.map((name) => [name, (a: string) => `${name}(${a})`])),
  atan2: (a, b) => `atan2(${a}, ${b})`,
  pow: (a, b) => `pow(${a}, ${b})`,
  cbrt: (a) => `(sign(${a}) * pow(abs(${a}), 1 / 3))`,
  expm1: (a) => `(exp(${a}) - 1)`,
  fround: (a) => `(${a})`,
  log10: (a) => `(log(${a}) / log(10))`,
  log1p: (a) => `log(1 + ${a})`,
  log2: (a) => `(log(${a}) / log(2))`,
  random: () => 'random()',
};

const OF_ANY_NUMBER: Readonly<Record<string, Spell>> = {
  min: (...all) => all.reduce((a, b) => `min(${a}, ${b})`),
  max: (...all) => all.reduce((a, b) => `max(${a}, ${b})`),
  hypot: (...all) => `sqrt(${all.map((a) => `pow(${a}, 2)`).join(' + ')})`,
};

const TIGHTNESS: Readonly<Record<string, number>> = { '+': 1, '-': 1, '*': 2, '/': 2 };
const isWord = (text = ''): boolean => /^\.?\w/.test(text);

/** The index of the far end of a number, a name, a call or brackets, going left (-1) or right (1). */
function endOfOperand(words: readonly string[], from: number, way: -1 | 1): number {
  let at = from;
  while (way > 0 && words[at] === '-') at++;
  if (way > 0 && isWord(words[at]) && words[at + 1] === '(') at++;
  const start = at;
  for (let depth = 0; at >= 0 && at < words.length; at += way) {
    depth += way * (Number(words[at] === '(') - Number(words[at] === ')'));
    if (depth <= 0) break;
  }
  return Math.max(way < 0 && at < start && isWord(words[at - 1]) ? at - 1 : at, 0);
}

/** Respells the two operators of JavaScript's that expressions lack: `a ** b` and `+a`. */
function inOurSyntax(formula: string): string {
  const words = tokenize(formula)
    .map(({ text }) => text)
    .filter((text, at, all) => text !== '+' || isWord(all[at - 1]) || all[at - 1] === ')');
  // From the right, because that is how powers group.
  for (let at; (at = words.lastIndexOf('**')) >= 0;) {
    words[at] = ',';
    words.splice(endOfOperand(words, at + 1, 1) + 1, 0, ')');
    words.splice(endOfOperand(words, at - 1, -1), 0, 'pow', '(');
  }
  return words.join(' ');
}

function spellCall(written: string, operands: string[], say: Say): string {
  const name = written.replace(/^(a?(?:sin|cos|tan))h$/, '$1');
  if (name !== written) say(`The path's ${written} is read as ${name}, as Pixi reads it.`);
  if (name === 'random') say("The path's random() is drawn once a particle, and not in every frame.");
  const [fixed, ofAny] = [own(FIXED, name), own(OF_ANY_NUMBER, name)];
  if (fixed?.length === operands.length) return fixed(...operands);
  if (ofAny && operands.length > 0) return ofAny(...operands);
  throw new InputError(
    (fixed ?? ofAny) ? `${name} has the wrong number of arguments` : `${quote(name)} is not a known function`,
  );
}

/** `least` is how tightly the term has to bind to stand without brackets. */
function spell(term: Term, say: Say, least = 0): string {
  const { form, token, operands } = term;
  const [left, right] = operands;
  const tightness = form === 'operator' ? own(TIGHTNESS, token.text) : undefined;
  let text: string | undefined;
  if (term.form === 'literal' && typeof term.value === 'number') text = String(term.value);
  else if (form === 'name') text = own(NAMES, token.text);
  else if (form === 'call') {
    const spelt = operands.map((operand) => spell(operand, say));
    text = spellCall(token.text, spelt, say);
  } else if (tightness && left && right) {
    text = `${spell(left, say, tightness)} ${token.text} ${spell(right, say, tightness + 1)}`;
    if (tightness < least) text = `(${text})`;
  } else if (tightness && left) text = `-${spell(left, say, Infinity)}`;

  if (text === undefined) throw new InputError(`${quote(token.text)} has no meaning in a path`);
  return withinLimit(text);
}

function withinLimit(text: string): string {
  if (text.length <= LONGEST_FORMULA) return text;
  throw new InputError(`it comes to more than ${figure(LONGEST_FORMULA)} characters`);
}

function termOf(text: string): Term {
  const { statements, mistakes } = parse(`out y = ${text}`);
  const term = mistakes.length === 0 && statements.length === 1 ? statements[0]?.value : undefined;
  if (!term) throw new InputError('it is not a formula, or is nested too deeply');
  return term;
}

/**
 * Turns a path's JavaScript into an expression of `x`, or throws an InputError that says why not.
 * The result is printed from the parsed terms, so nothing else that the file holds gets into it.
 */
export function translateFormula(formula: string, say: Say): string {
  const text = spell(termOf(inOurSyntax(withinLimit(formula))), say);
  // Spelling a function out can nest deeper than the formula did.
  termOf(`((${text}))`);
  return text;
}
