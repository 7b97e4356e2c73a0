import { literalComponents, literalType, typeFits } from '../document/values';
import { type Expr, tweakableLiteral, vector } from '../ir/expr';
import { components } from '../ir/ops';
import { postorder } from '../ir/traverse';
import { own, present } from '../lookup';
import type { Chance } from '../maths/definition';
import { FUNCTIONS } from '../maths/functions';
import { quote, suggest } from '../messages';
import { BUILT_INS } from './built-ins';
import { callByName, callFunction, conversion, nounOf, swizzle, typeOf } from './calls';
import { SourceError } from './source-error';
import { type Statement, type Term, TYPE_NOUNS } from './syntax';
import type { Token } from './tokens';

/** Turns statements into IR, one after another, checking their types as it goes. */
export class Scope {
  private readonly values = new Map<string, Expr>();
  private readonly chance: Chance;

  constructor(
    private readonly statements: readonly Statement[],
    context: Chance,
  ) {
    // One salt for all, so that every call of noise() in a source reads the same pattern.
    const salt = context.salt();
    this.chance = { salt: () => salt, random: () => context.random() };
  }

  bind(name: Token, value: Expr): Expr {
    if (this.values.has(name.text)) {
      throw new SourceError(name, `${quote(name.text)} already has a value. Choose another name.`);
    }
    this.values.set(name.text, value);
    return value;
  }

  /** The value of a statement, as the type that it states. */
  valueOf({ name, type }: Statement, formula: Term): Expr {
    const value = this.lower(formula);
    if (!type || type === value.type) return value;
    if (typeFits(typeOf(value), type)) return vector(type, components(value));
    const cause = `${quote(name.text)} is declared as ${TYPE_NOUNS[type]}, but this is ${nounOf(value)}.`;
    throw new SourceError(formula, `${cause} ${conversion(typeOf(value), type)}`);
  }

  /** Without recursion, since a long sum is as deep as it is long. */
  private lower(formula: Term): Expr {
    const lowered = new Map<Term, Expr>();
    const resultOf = (term: Term): Expr => present(lowered.get(term), 'an operand');
    for (const term of postorder([formula], ({ operands }) => operands)) {
      lowered.set(term, this.lowerTerm(term, term.operands.map(resultOf)));
    }
    return resultOf(formula);
  }

  private lowerTerm(term: Term, args: readonly Expr[]): Expr {
    switch (term.form) {
      case 'literal':
        return tweakableLiteral(present(literalType(term.value), 'a type'), ...literalComponents(term.value));
      case 'name':
        return this.lookUp(term.token);
      case 'call':
        return callByName(term, args, this.chance);
      case 'operator':
        return callFunction(FUNCTIONS[term.callee], term, args, this.chance);
      case 'swizzle':
        return swizzle(term, present(args[0], 'a vector'));
    }
  }

  private lookUp(token: Token): Expr {
    const name = token.text;
    const value = this.values.get(name) ?? BUILT_INS.get(name)?.();
    if (value) return value;
    if (this.statements.some((statement) => statement.name.text === name)) {
      throw new SourceError(token, `${quote(name)} has no value yet. Declare it above this line.`);
    }
    if (own(FUNCTIONS, name)) {
      throw new SourceError(token, `${quote(name)} is a function. Call it, as in: ${name}(…).`);
    }
    const nearest = suggest(name, [...this.values.keys(), ...BUILT_INS.keys()]);
    const fix = `${nearest} For a new input, add a line such as: in ${name.slice(0, 40)} = 1;`;
    throw new SourceError(token, `${quote(name)} is not declared. ${fix}`);
  }
}
