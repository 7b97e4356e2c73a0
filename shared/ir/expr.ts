import { present } from '../lookup';
import { NONE } from './listing';
import { type Primitive, type PrimitiveName, PRIMITIVES } from './primitives';
import {
  type IrType,
  scalarOf,
  STEP_INPUTS,
  type StepInputName,
  type TableRow,
  type ValueSource,
  widthOf,
} from './types';
import { noteWork } from './work';

/** What can change an expression's value, as bits. With none it is a constant. */
export const Depends = {
  /** On a value that the engine supplies. */
  step: 1,
  /** On which particle is meant. */
  particle: 2,
  /** On a particle that already lives, so it has no value at birth. */
  life: 4,
  time: 8,
  /** On a symbol or an attribute, for which each stage has something of its own. */
  moment: 16,
} as const;

/** What a node may ask about "the particle, now". Each stage says what now is. */
const SYMBOLS = {
  position: ['vec2', Depends.particle | Depends.life],
  velocity: ['vec2', Depends.particle | Depends.life],
  mass: ['f32', Depends.particle | Depends.life],
  depth: ['f32', Depends.particle | Depends.life],
  depthSpeed: ['f32', Depends.particle | Depends.life],
  /** Where the system's camera shows it, and how much larger. Both follow from the rest of the moment. */
  seenAt: ['vec2', Depends.particle | Depends.life],
  seenScale: ['f32', Depends.particle | Depends.life],
  /** How hard it struck a solid in the last step, or 0. */
  impactSpeed: ['f32', Depends.particle | Depends.life],
  /** For solids: where it was at the start of the step, and what this step's forces added to its velocity. */
  pathStart: ['vec2', Depends.particle | Depends.life],
  kick: ['vec2', Depends.particle | Depends.life],
  /** The length of the step, or of the part of it that a newborn lives. */
  stepSec: ['f32', Depends.step | Depends.time],
  ageSec: ['f32', Depends.particle | Depends.life],
  lifeSec: ['f32', Depends.particle | Depends.life],
  number: ['u32', Depends.particle],
  /** Its place among those born with it, from 0. Particles that are born alone count on and on. */
  spawnIndex: ['u32', Depends.particle],
  /** How many were born with it, itself included. */
  spawnCount: ['u32', Depends.particle],
  timeSec: ['f32', Depends.step | Depends.time],
  emitter: ['vec2', Depends.step | Depends.time],
  emitterVelocity: ['vec2', Depends.step | Depends.time],
  /** The place on its ribbon, from 0 at the particle to 1 at the tail. */
  along: ['f32', Depends.particle | Depends.life],
  /** How far now is before the stored attributes: above zero only in a picture between two steps. */
  behindSec: ['f32', Depends.step],
} as const satisfies Record<string, readonly [IrType, number]>;

export type SymbolName = keyof typeof SYMBOLS;

/** What a child can read from its parent. */
export type ParentValue =
  | 'position'
  | 'velocity'
  | 'depth'
  | 'color'
  | 'alpha'
  | 'size'
  | 'rotation'
  | 'age'
  | { readonly attribute: string };

/** Something that each particle stores. */
export interface Attribute {
  /** Identifies it from one program to the next, and never reaches generated code. */
  readonly key: string;
  /** Its name in generated code, which a number follows if several share it. */
  readonly name: string;
  readonly type: IrType;
  /** Only attributes that change are written in each step. */
  readonly changes: boolean;
  /** Makes it the integral of this over the particle's age. */
  readonly rate?: Expr;
  /** Has the engine fill it in at the end of each step. */
  readonly survey?: () => Survey;
  /** What the graph calls it, if it is one of the artist's own. */
  readonly label?: string;
  /** Makes it a copy, taken at birth, of this. */
  readonly fromParent?: ParentValue;
  /** It is a field of the record that announces a birth, and not of the particle. */
  readonly ofBirth?: boolean;
  /** What particles that were born before an edit added it are given, if not 0. */
  readonly fallback?: number;
}

/** A search for each particle's neighbours, and where it stores what it finds. */
export interface Survey extends Readonly<Record<'count' | 'gradient' | 'velocity', Attribute>> {
  readonly radiusPx: Expr;
}

/** A pure function of its arguments, printed once however often it is called. */
export interface IrFunction {
  readonly name: string;
  readonly parameters: readonly Expr[];
  readonly body: Expr;
}

type Operation =
  | { readonly op: 'constant'; readonly value: number }
  | { readonly op: 'tweakable'; readonly source: ValueSource }
  | { readonly op: 'rowStart'; readonly row: TableRow }
  | { readonly op: 'stepInput'; readonly name: StepInputName }
  | { readonly op: 'symbol'; readonly name: SymbolName }
  | { readonly op: 'attribute'; readonly attribute: Attribute }
  | { readonly op: 'parameter'; readonly name: string }
  | { readonly op: 'uniform'; readonly word: number }
  | { readonly op: 'primitive'; readonly name: PrimitiveName }
  | { readonly op: 'vector' }
  | { readonly op: 'component'; readonly index: number }
  | { readonly op: 'table'; readonly of: 'table' | 'history' }
  | { readonly op: 'gameForce'; readonly axis: 'x' | 'y'; readonly fields: readonly string[] }
  | { readonly op: 'call'; readonly callee: IrFunction };

export type Expr = Operation & {
  readonly type: IrType;
  readonly args: readonly Expr[];
  readonly depends: number;
  /** The latest call of `expressionsUnder` that has listed it, and where. */
  listedIn: number;
  place: number;
};

type FieldOf<T> = T extends unknown ? keyof T : never;

function dependsOf(args: readonly Expr[]): number {
  let depends = 0;
  for (let at = 0; at < args.length; at++) depends |= (args[at] as Expr).depends;
  return depends;
}

/** All but primitives have every field, since V8 reads objects of two shapes several times as fast as of a dozen. */
function make(operation: Operation, type: IrType, args: readonly Expr[], own = 0): Expr {
  noteWork();
  const fields: Record<FieldOf<Expr>, unknown> = {
    op: operation.op,
    type,
    args,
    depends: own | dependsOf(args),
    listedIn: 0,
    place: 0,
    name: undefined,
    value: undefined,
    source: undefined,
    row: undefined,
    attribute: undefined,
    word: undefined,
    index: undefined,
    of: undefined,
    axis: undefined,
    fields: undefined,
    callee: undefined,
  };
  return Object.assign(fields, operation) as Expr;
}

export const argOf = (expr: Expr, index: number): Expr => present(expr.args[index], 'an operand');

/** A number that is part of a formula; a vector has it in every component. */
export const constant = (type: IrType, value: number): Expr => make({ op: 'constant', value }, type, NONE);

/** A value that can change without new code. Two of them stay apart even while they are equal. */
export const tweakable = (type: IrType, source: ValueSource): Expr =>
  make({ op: 'tweakable', source }, type, NONE, Depends.step);

export const tweakableLiteral = (type: IrType, ...components: number[]): Expr =>
  tweakable(type, { kind: 'literal', components });

export const rowStart = (row: TableRow): Expr => make({ op: 'rowStart', row }, 'u32', NONE, Depends.step);

export const stepInput = (name: StepInputName): Expr =>
  make({ op: 'stepInput', name }, STEP_INPUTS[name], NONE, Depends.step);

export const symbol = (name: SymbolName): Expr =>
  make({ op: 'symbol', name }, SYMBOLS[name][0], NONE, SYMBOLS[name][1] | Depends.moment);

export const read = (attribute: Attribute): Expr =>
  make(
    { op: 'attribute', attribute },
    attribute.type,
    NONE,
    Depends.moment | Depends.particle | (attribute.fromParent ? 0 : Depends.life),
  );

export const parameter = (name: string, type: IrType): Expr =>
  make({ op: 'parameter', name }, type, NONE, Depends.particle);

export const uniform = (type: IrType, word: number): Expr =>
  make({ op: 'uniform', word }, type, NONE, Depends.step);

export const tableAt = (index: Expr): Expr => make({ op: 'table', of: 'table' }, 'f32', [index]);

/** A word of the points that particles have passed, which only a ribbon reads. */
export const historyAt = (index: Expr): Expr => make({ op: 'table', of: 'history' }, 'f32', [index]);

/** What the game's own function adds up for a particle with these fields. Only the CPU can ask, and once a stage. */
export function gameForce(particle: Readonly<Record<string, Expr>>): Expr {
  const x = make(
    { op: 'gameForce', axis: 'x', fields: Object.keys(particle) },
    'f32',
    Object.values(particle),
  );
  // The call is made for x, so y has to come after it.
  return vector('vec2', [x, make({ op: 'gameForce', axis: 'y', fields: [] }, 'f32', [x])]);
}

export function vector(type: IrType, parts: readonly Expr[]): Expr {
  if (parts.length !== widthOf(type) || parts.some((part) => part.type !== 'f32')) {
    throw new TypeError(`A ${type} cannot be made of ${parts.map((part) => part.type).join(', ')}`);
  }
  return make({ op: 'vector' }, type, parts);
}

/** A scalar is its own every component, which is how it widens. */
export function component(value: Expr, index: number): Expr {
  if (widthOf(value.type) === 1) return value;
  if (value.op === 'vector') return argOf(value, index);
  if (value.op === 'constant') return constant('f32', value.value);
  return make({ op: 'component', index }, 'f32', [value]);
}

export function call(callee: IrFunction, args: readonly Expr[]): Expr {
  if (callee.parameters.some(({ type }, index) => args[index]?.type !== type)) {
    throw new TypeError(`${callee.name} cannot take ${args.map(({ type }) => type).join(', ')}`);
  }
  return make({ op: 'call', callee }, callee.body.type, args);
}

export const primitive = (name: PrimitiveName, args: readonly Expr[]): Expr =>
  primitiveOfType(name, resultType(name, args), args);

function primitiveOfType(name: PrimitiveName, type: IrType, args: readonly Expr[]): Expr {
  const shortcut = args.length === 2 ? shortcutOf(name, args[0] as Expr, args[1] as Expr) : undefined;
  if (shortcut === 'zero') return constant(type, 0);
  const rest = shortcut && args[shortcut === 'first' ? 0 : 1];
  if (rest?.type === type) return rest;
  noteWork();
  return { op: 'primitive', type, args, depends: dependsOf(args), listedIn: 0, place: 0, name };
}

function resultType(name: PrimitiveName, args: readonly Expr[]): IrType {
  const { takes, gives }: Primitive = PRIMITIVES[name];
  let fits = args.length === takes.length;
  let widest: IrType | undefined;
  for (let at = 0; at < args.length; at++) {
    const { type } = args[at] as Expr;
    fits &&= scalarOf(type) === takes[at];
    if (widthOf(type) === 1) continue;
    fits &&= gives === 'f32' && widthOf(type) === widthOf(widest ?? type);
    if (!widest || type === 'color') widest = type;
  }
  if (!fits) throw new TypeError(`${name} cannot take ${args.map(({ type }) => type).join(', ')}`);
  return widest ?? gives;
}

const is = (expr: Expr, value: number): boolean => expr.op === 'constant' && expr.value === value;

/** What a graph leaves out enters the formulas as a constant 0, 1 or false, and vanishes here. */
export function shortcutOf(name: PrimitiveName, a: Expr, b: Expr): 'zero' | 'first' | 'second' | undefined {
  if (a.op !== 'constant' && b.op !== 'constant') return undefined;
  if (name === 'mul' && (is(a, 0) || is(b, 0))) return 'zero';
  const commutes = name === 'mul' || name === 'add' || name === 'or';
  if (!commutes && name !== 'sub' && name !== 'div') return undefined;
  const identity = name === 'mul' || name === 'div' ? 1 : 0;
  if (is(b, identity)) return 'first';
  return commutes && is(a, identity) ? 'second' : undefined;
}

function hasArgs(expr: Expr, args: readonly Expr[]): boolean {
  for (let at = 0; at < args.length; at++) if (args[at] !== expr.args[at]) return false;
  return true;
}

const hasTypesOf = (before: readonly Expr[], after: readonly Expr[]): boolean =>
  after.every(({ type }, at) => type === before[at]?.type);

/** The same operation on other operands. */
export function withArgs(expr: Expr, args: readonly Expr[]): Expr {
  if (hasArgs(expr, args)) return expr;
  const first = present(args[0], 'an operand');
  switch (expr.op) {
    case 'primitive':
      return hasTypesOf(expr.args, args)
        ? primitiveOfType(expr.name, expr.type, args)
        : primitive(expr.name, args);
    case 'vector':
      return vector(expr.type, args);
    case 'component':
      return component(first, expr.index);
    case 'table':
      return expr.of === 'table' ? tableAt(first) : historyAt(first);
    case 'gameForce':
      return make({ op: 'gameForce', axis: expr.axis, fields: expr.fields }, 'f32', args);
    case 'call':
      return call(expr.callee, args);
    default:
      return expr;
  }
}
