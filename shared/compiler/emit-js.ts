import { argOf, type Attribute, type Expr } from '../ir/expr';
import type { PrimitiveName } from '../ir/primitives';
import { scalarizer } from '../ir/scalarize';
import { scalarOf } from '../ir/types';
import { present } from '../lookup';
import type { Stage } from '../nodes/definition';
import type { Kernel } from './kernel';
import { DEATH_STEP, type Field, findField, type Group, groupOf, type ParticleLayout } from './layout';
import { type Compound, indent, type Operands, printBody, unprintable } from './print-body';
import { SPRITE_LAYOUT } from './sprite-layout';

/** The name of a function, or how to write an expression around operands that are safe beside any operator. */
type Form = string | ((a: string, b: string, c: string) => string);

const choose: Form = (condition, a, b) => `${condition} ? ${a} : ${b}`;

const PRIMITIVE_FORMS: Record<PrimitiveName, Form> = {
  add: (a, b) => `${a} + ${b}`,
  sub: (a, b) => `${a} - ${b}`,
  mul: (a, b) => `${a} * ${b}`,
  div: (a, b) => `${a} / ${b}`,
  min: 'Math.min',
  max: 'Math.max',
  neg: (a) => `-${a}`,
  abs: 'Math.abs',
  floor: 'Math.floor',
  ceil: 'Math.ceil',
  sqrt: 'Math.sqrt',
  exp: 'Math.exp',
  log: 'Math.log',
  pow: 'Math.pow',
  atan2: 'Math.atan2',
  sin: 'Math.sin',
  cos: 'Math.cos',
  select: choose,
  less: (a, b) => `${a} < ${b}`,
  lessU: (a, b) => `${a} < ${b}`,
  isFiniteSize: (a) => `${a} <= 3.4028234663852886e38`,
  and: (a, b) => `${a} && ${b}`,
  or: (a, b) => `${a} || ${b}`,
  not: (a) => `!${a}`,
  addU: (a, b) => `(${a} + ${b}) >>> 0`,
  subU: (a, b) => `(${a} - ${b}) >>> 0`,
  mulU: (a, b) => `Math.imul(${a}, ${b}) >>> 0`,
  divU: (a, b) => `(${a} / ${b}) >>> 0`,
  remU: (a, b) => `(${a} % ${b}) >>> 0`,
  minU: 'Math.min',
  xor: (a, b) => `(${a} ^ ${b}) >>> 0`,
  bitAnd: (a, b) => `(${a} & ${b}) >>> 0`,
  shiftLeft: (a, b) => `(${a} << ${b}) >>> 0`,
  shiftRight: (a, b) => `${a} >>> ${b}`,
  selectU: choose,
  toF32: '',
  toU32: (a) => `Math.min(Math.max(${a}, 0), 0xffffffff) >>> 0`,
  signedBits: (a) => `${a} >>> 0`,
};

/** Given 32-bit floats, these give one. */
const EXACT = new Set<PrimitiveName>(['min', 'max', 'neg', 'abs', 'floor', 'ceil', 'select']);

const viewOf = ({ type }: Pick<Field, 'type'>): 'floats' | 'integers' =>
  scalarOf(type) === 'f32' ? 'floats' : 'integers';

/** Prints one stage as a loop over typed arrays. All calls are inlined, so no float is ever boxed. */
class LoopPrinter {
  /** Each name that is read before the loop, and from where. */
  private readonly beforeLoop = new Map<string, string>();
  /** The same for the particle, which is read whole before any of it is written. */
  private readonly perParticle = new Map<string, string>();

  constructor(
    private readonly kernel: Kernel,
    private readonly layout: ParticleLayout,
  ) {}

  print(): string[] {
    const { stage, results } = this.kernel;
    const scalarsOf = scalarizer();
    const stores = results.flatMap(({ group, field, expr }) =>
      scalarsOf(expr).map((scalar, part) => ({ group, field, part, scalar })),
    );
    const roots = stores.map(({ scalar }) => scalar);
    const body = printBody(roots, 'const', (expr, operands) => this.printExpr(expr, operands));
    const writes = stores.map(({ group, field, part }, index) => {
      const value = present(body.results[index], 'a result');
      if (group === 'sprite') return `sprites[out + ${field.word + part}] = ${value};`;
      if (group !== 'fate') return `${this.wordOf(group, field, part)} = ${value};`;
      return `const nextDeathStep = ${value};`;
    });
    const fate = this.wordOf('fate', this.fieldOf(DEATH_STEP), 0);
    const deathStep = stage === 'spawn' ? '' : this.readAttribute(DEATH_STEP, 0);
    const { head, counter, loop, guard, ending } = loopOf(stage, fate, deathStep);
    const declare = (names: Map<string, string>): string[] =>
      [...names].map(([name, source]) => `const ${name} = ${source};`);
    const reads = declare(this.perParticle);
    const isGuarded = (line: string): boolean => !line.startsWith(`const ${deathStep} `);
    const inLoop = [
      ...reads.filter((line) => !isGuarded(line)),
      guard,
      ...reads.filter(isGuarded),
      ...body.lines,
      ...writes,
      ...ending,
    ];
    // Without these, the optimiser checks the type of both in every turn of the loop.
    const lines = [
      'step >>>= 0;',
      'used |= 0;',
      ...declare(this.beforeLoop),
      `let ${counter} = 0;`,
      loop,
      ...indent(inLoop),
      '}',
      `return ${counter};`,
    ];
    return [head, ...indent(lines), '},'];
  }

  private printExpr(expr: Expr, { plain, bracketed }: Operands): string | Compound {
    const leaf = expr.op === 'component' ? argOf(expr, 0) : expr;
    const part = expr.op === 'component' ? expr.index : 0;
    // A vector is only ever printed through its components.
    if (leaf === expr && scalarOf(expr.type) !== expr.type) return '';
    if (leaf.op === 'attribute') return this.readAttribute(leaf.attribute, part);
    if (leaf.op === 'uniform') return this.readUniform(leaf, leaf.word + part);
    if (expr.op === 'parameter') return expr.name;
    if (expr.op === 'table') return `table[${plain(argOf(expr, 0))}]`;
    if (expr.op === 'constant') {
      if (expr.type === 'bool') return String(expr.value !== 0);
      const text = String(expr.type === 'f32' ? Math.fround(expr.value) : expr.value);
      return expr.value < 0 ? { compound: text } : text;
    }
    if (expr.op !== 'primitive') return unprintable(expr);
    const form = PRIMITIVE_FORMS[expr.name];
    const [a = '', b = '', c = ''] = expr.args.map(bracketed);
    const text = typeof form === 'string' ? `${form}(${expr.args.map(plain).join(', ')})` : form(a, b, c);
    // A birth rounds as the GPU does, so that both give a particle the same step of death.
    const rounds = this.kernel.stage === 'spawn' && expr.type === 'f32' && !EXACT.has(expr.name);
    if (rounds) return `Math.fround(${text})`;
    return typeof form === 'string' ? text : { compound: text };
  }

  private readUniform({ type }: Expr, word: number): string {
    const view = viewOf({ type });
    const name = `${view.charAt(0)}${word}`;
    const source = `values.${view}[${view === 'floats' ? word : this.kernel.values.floats.length + word}]`;
    this.beforeLoop.set(name, type === 'bool' ? `${source} !== 0` : source);
    return name;
  }

  private readAttribute(attribute: Attribute, part: number): string {
    const field = this.fieldOf(attribute);
    const name = scalarOf(field.type) === field.type ? field.name : field.name + 'XYZW'.charAt(part);
    this.perParticle.set(name, this.wordOf(groupOf(attribute), field, part));
    return name;
  }

  private fieldOf(attribute: Attribute): Field {
    return present(findField(this.layout, attribute), attribute.name);
  }

  private wordOf(group: Group, field: Field, part: number): string {
    const view = viewOf(field);
    const array = group + (view === 'floats' ? '' : 'Bits');
    this.beforeLoop.set(array, `pool.${group}.${view}`);
    const { strideWords } = this.layout[group];
    const start = strideWords > 1 ? `${group}At` : 'slot';
    // The mask tells the optimiser that the offsets added to this cannot overflow.
    if (strideWords > 1) this.perParticle.set(start, `Math.imul(slot, ${strideWords}) & 0x3fffffff`);
    const offset = field.word + part;
    return `${array}[${offset > 0 ? `${start} + ${offset}` : start}]`;
  }
}

interface Loop {
  readonly head: string;
  /** What the function counts and returns. */
  readonly counter: string;
  readonly loop: string;
  readonly guard: string;
  readonly ending: readonly string[];
}

/** What `SystemCode` asks of each function. */
function loopOf(stage: Stage, fate: string, deathStep: string): Loop {
  const overUsed = 'for (let slot = 0; slot < used; slot++) {';
  switch (stage) {
    case 'spawn':
      return {
        head: 'spawn(pool, values, table, step, used, births) {',
        counter: 'deaths',
        loop: 'for (let index = 0; index < births; index++) {',
        guard: 'const slot = used + index;',
        ending: [`${fate} = nextDeathStep;`, 'if (nextDeathStep === step) deaths++;'],
      };
    case 'update':
      return {
        head: 'update(pool, values, table, step, used) {',
        counter: 'deaths',
        loop: overUsed,
        guard: `if (${deathStep} < step) continue;`,
        ending: ['if (nextDeathStep === step) {', `  ${fate} = step;`, '  deaths++;', '}'],
      };
    case 'look':
      return {
        head: 'look(pool, values, table, step, used, sprites) {',
        counter: 'out',
        loop: overUsed,
        guard: `if (${deathStep} <= step) continue;`,
        ending: [`out += ${SPRITE_LAYOUT.strideWords};`],
      };
  }
}

/** An object literal that is a `SystemCode`. It names nothing outside itself but `Math`. */
export function emitJs(kernels: readonly Kernel[], layout: ParticleLayout): string {
  const methods = kernels.map((kernel) => indent(new LoopPrinter(kernel, layout).print()).join('\n'));
  return `{\n${methods.join('\n\n')}\n}`;
}
