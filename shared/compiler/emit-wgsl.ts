import type { Expr, IrFunction } from '../ir/expr';
import { expressionsUnder } from '../ir/listing';
import type { PrimitiveName } from '../ir/primitives';
import { Tape } from '../ir/tape';
import { postorder } from '../ir/traverse';
import { type IrType, scalarOf, widthOf } from '../ir/types';
import { remembering } from '../lookup';
import { capitalised } from '../messages';
import { type FieldPlace, type Kernel, type KernelName, placeOf } from './kernel';
import { type Compound, indent, type Operands, printBody, unprintable } from './print-body';
import { printLayout, printStruct, TYPE_NAMES, VALUE_BINDINGS } from './wgsl-structs';

/** An operator, or else how to write the call. */
const PRIMITIVE_FORMS: Record<PrimitiveName, string | ((...args: string[]) => string)> = {
  add: '+',
  sub: '-',
  mul: '*',
  div: '/',
  min: (a, b) => `min(${a}, ${b})`,
  max: (a, b) => `max(${a}, ${b})`,
  neg: '-',
  abs: (a) => `abs(${a})`,
  floor: (a) => `floor(${a})`,
  ceil: (a) => `ceil(${a})`,
  sqrt: (a) => `sqrt(${a})`,
  exp: (a) => `exp(${a})`,
  log: (a) => `log(${a})`,
  pow: (a, b) => `pow(${a}, ${b})`,
  atan2: (a, b) => `atan2(${a}, ${b})`,
  sin: (a) => `sin(${a})`,
  cos: (a) => `cos(${a})`,
  select: (condition, a, b) => `select(${b}, ${a}, ${condition})`,
  less: '<',
  lessU: '<',
  // By its bits, because a shader compiler may assume that no float is infinite or NaN.
  isFiniteSize: (a) => `((bitcast<u32>(${a}) & 0x7f800000u) != 0x7f800000u)`,
  and: '&',
  or: '|',
  not: '!',
  addU: '+',
  subU: '-',
  mulU: '*',
  divU: '/',
  remU: '%',
  minU: (a, b) => `min(${a}, ${b})`,
  xor: '^',
  bitAnd: '&',
  shiftLeft: '<<',
  shiftRight: '>>',
  selectU: (condition, a, b) => `select(${b}, ${a}, ${condition})`,
  toF32: (a) => `f32(${a})`,
  toU32: (a) => `u32(${a})`,
  signedBits: (a) => `u32(i32(${a}))`,
};

function printConstant(type: IrType, value: number): string {
  if (type === 'bool') return String(value !== 0);
  if (type === 'u32') return value > 0xfff ? `0x${value.toString(16)}u` : `${value}u`;
  const float = `${Number(value.toPrecision(9))}f`;
  return type === 'f32' ? float : `${TYPE_NAMES[type]}(${float})`;
}

function printUniform(type: IrType, word: number, block: string): string {
  const lanes = 'xyzw'.slice(word % 4, (word % 4) + widthOf(type));
  const place = `${block}.${scalarOf(type) === 'f32' ? 'f' : 'u'}[${word >> 2}]${lanes.length < 4 ? `.${lanes}` : ''}`;
  return type === 'bool' ? `bool(${place})` : place;
}

function printArgument(type: IrType, index: number, { operation, plain, bracketed }: Operands): string {
  const given = operation(index).type;
  // Operators take a scalar beside a vector; functions do not.
  if (given === 'f32' && widthOf(type) > 1) return `${TYPE_NAMES[type]}(${plain(index)})`;
  // Bare, `a < b, c > d` among arguments would be read as a template list.
  return given === 'bool' ? bracketed(index) : plain(index);
}

const printList = ({ args }: Expr, { plain }: Operands): string =>
  args.map((_, index) => plain(index)).join(', ');

function printExpr(expr: Expr, operands: Operands, leaf: (expr: Expr) => string): string | Compound {
  const { type, args } = expr;
  const { plain, bracketed } = operands;
  switch (expr.op) {
    case 'constant':
      return expr.value < 0 ? { compound: printConstant(type, expr.value) } : printConstant(type, expr.value);
    case 'parameter':
      return expr.name;
    case 'vector':
      return `${TYPE_NAMES[type]}(${printList(expr, operands)})`;
    case 'component':
      return `${bracketed(0)}.${'xyzw'.charAt(expr.index)}`;
    case 'table':
      return `${expr.of}[${plain(0)}]`;
    case 'gameForce':
      // For the listing alone: the builder gives such a program to no GPU.
      return `gameForce.${expr.axis}`;
    case 'call':
      return `${expr.callee.name}(${printList(expr, operands)})`;
    case 'primitive': {
      const form = PRIMITIVE_FORMS[expr.name];
      if (typeof form === 'string') {
        const first = bracketed(0);
        return { compound: args.length > 1 ? `${first} ${form} ${bracketed(1)}` : form + first };
      }
      return form(...args.map((_, index) => printArgument(type, index, operands)));
    }
    default:
      return leaf(expr);
  }
}

function printFunction({ name, parameters, body }: IrFunction): string {
  const { tape, places } = Tape.of([...parameters, body]);
  const { lines, results } = printBody(tape, places, 'let', (expr, operands) =>
    printExpr(expr, operands, unprintable),
  );
  const list = parameters.map(({ type }, index) => `${results[index]}: ${TYPE_NAMES[type]}`).join(', ');
  const head = `fn ${name}(${list}) -> ${TYPE_NAMES[body.type]} {`;
  return [head, ...indent([...lines, `return ${results.at(-1)};`]), '}'].join('\n');
}

function structsOf({ stage, layout, birth, sprite }: Kernel): string[] {
  const particle = printLayout(layout, stage === 'event' ? 'Parent' : '');
  if (stage === 'update' || stage === 'catchUp') return [particle];
  if (stage === 'ribbon') return [particle, printStruct('Rung', sprite)];
  return [particle, stage === 'look' ? printStruct('Sprite', sprite) : printStruct('Birth', birth)];
}

const SIGNATURES: Record<KernelName, { head: string; start: string }> = {
  event: { head: 'fn event(p: ParentParticle) -> Birth {', start: 'var out: Birth;' },
  spawn: { head: 'fn spawn(index: u32, birth: Birth) -> Particle {', start: 'var out: Particle;' },
  update: { head: 'fn update(p: Particle) -> Particle {', start: 'var out = p;' },
  catchUp: { head: 'fn catchUp(p: Particle) -> Particle {', start: 'var out = p;' },
  look: { head: 'fn look(p: Particle) -> Sprite {', start: 'var out: Sprite;' },
  ribbon: { head: 'fn ribbon(p: Particle, firstWord: u32, index: u32) -> Rung {', start: 'var out: Rung;' },
};

const pathOf = ({ group, field }: FieldPlace): string =>
  group === 'sprite' || group === 'birth' ? field.name : `${group}.${field.name}`;

function printKernel(kernel: Kernel): string {
  const { stage, tape, results, values } = kernel;
  const owner = stage === 'catchUp' ? 'update' : stage;
  const block = `${owner}Values`;
  const leaf = (expr: Expr): string => {
    if (expr.op === 'uniform') return printUniform(expr.type, expr.word, block);
    if (expr.op !== 'attribute') return unprintable(expr);
    return `${expr.attribute.ofBirth ? 'birth' : 'p'}.${pathOf(placeOf(kernel, expr.attribute))}`;
  };
  const roots = results.map(({ place }) => place);
  const body = printBody(tape, roots, 'let', (expr, operands) => printExpr(expr, operands, leaf));
  const stores = results.map((result, index) => `out.${pathOf(result)} = ${body.results[index]};`);
  const struct = capitalised(block);
  const members = [
    ...(values.floats.length > 0 ? [`f: array<vec4f, ${values.floats.length / 4}>`] : []),
    ...(values.integers.length > 0 ? [`u: array<vec4u, ${values.integers.length / 4}>`] : []),
  ];
  const declarations = [
    `struct ${struct} { ${members.join(', ')} }`,
    `@group(0) @binding(${VALUE_BINDINGS[owner]}) var<uniform> ${block}: ${struct};`,
    '',
  ];
  return [
    ...(owner === stage && members.length > 0 ? declarations : []),
    SIGNATURES[stage].head,
    ...indent([...body.lines, SIGNATURES[stage].start, ...stores, 'return out;']),
    '}',
  ].join('\n');
}

/** A kernel's function, and all that a module with it has to declare. */
export interface PrintedKernel {
  readonly structs: readonly string[];
  readonly readsTable: boolean;
  readonly text: string;
  readonly callees: readonly string[];
}

const calledIn = (exprs: readonly Expr[]): IrFunction[] =>
  exprs.filter((expr) => expr.op === 'call').map(({ callee }) => callee);

// The library's functions never change, so each is printed once for all compiles.
const textOf = remembering(printFunction);
const calledBy = remembering(({ body }: IrFunction) => calledIn(expressionsUnder([body])));

export function printWgsl(kernel: Kernel): PrintedKernel {
  const { operations } = kernel;
  return {
    structs: structsOf(kernel),
    readsTable: operations.some((expr) => expr.op === 'table' && expr.of === 'table'),
    text: printKernel(kernel),
    callees: postorder(calledIn(operations), calledBy).map(textOf),
  };
}

/** A module with these kernels as pure functions. The entry points that call them are in `shaders/`. */
export function wgslModule(kernels: readonly PrintedKernel[]): string {
  const table = `@group(0) @binding(${VALUE_BINDINGS.table}) var<storage, read> table: array<f32>;`;
  const sections = [
    ...new Set(kernels.flatMap(({ structs }) => structs)),
    ...(kernels.some(({ readsTable }) => readsTable) ? [table] : []),
    ...kernels.map(({ text }) => text),
    ...new Set(kernels.flatMap(({ callees }) => callees)),
  ];
  return `${sections.join('\n\n')}\n`;
}
