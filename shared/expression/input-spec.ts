import type { ValueSpec } from '../document/settings';
import { BLANK_VALUES, type Literal, literalType, typeFits, type ValueType } from '../document/values';
import { widthOf } from '../ir/types';
import { present } from '../lookup';
import { quote } from '../messages';
import { SourceError } from './source-error';
import { type Statement, type Term, TYPE_NAMES, TYPE_NOUNS } from './syntax';

const EXAMPLES: Record<ValueType, string> = {
  f32: '-1.5',
  vec2: 'vec2(0, 100)',
  vec4: 'vec4(0, 0, 0, 1)',
  color: '#ff8800',
  bool: 'true',
};

/** The value that a term spells out, if it takes no working out. */
function spelledOut(term: Term): Literal | undefined {
  if (term.form === 'literal') return term.value;
  const isNegation = term.form === 'operator' && term.callee === 'negate';
  const type = term.form === 'call' ? TYPE_NAMES.get(term.token.text) : undefined;
  if (!isNegation && !type) return undefined;
  const parts = term.operands.map(spelledOut);
  if (!parts.every((part) => typeof part === 'number')) return undefined;
  const [first = 0] = parts;
  if (isNegation) return 0 - first;
  if (type !== 'vec2' && type !== 'vec4') return undefined;
  if (parts.length === 1) return Array<number>(widthOf(type)).fill(first);
  return parts.length === widthOf(type) ? parts : undefined;
}

/** The port that an `in` statement declares. */
export function inputSpec({ name, type, value, help }: Statement): ValueSpec {
  const literal = value ? spelledOut(value) : BLANK_VALUES[type ?? 'f32'];
  if (literal === undefined) {
    const cause = `An input's default is a plain value, such as ${EXAMPLES[type ?? 'f32']}.`;
    throw new SourceError(value ?? name, `${cause} Work out anything else with "let".`);
  }
  const given = present(literalType(literal), 'a type');
  if (type && !typeFits(given, type)) {
    const cause = `${quote(name.text)} is declared as ${TYPE_NOUNS[type]}, but this is ${TYPE_NOUNS[given]}.`;
    throw new SourceError(value ?? name, `${cause} Write a value such as ${EXAMPLES[type]}.`);
  }
  return { types: [type ?? given], default: literal, help: help || 'An input that the source declares.' };
}
