import type { ValueType } from '../document/values';
import { component, type Expr } from '../ir/expr';
import { present } from '../lookup';
import type { MathFunction } from '../maths/definition';
import { COMPARISONS, LOGIC, SELECT } from '../maths/logic';
import { MAKERS, TO_HSVA, toHsva } from '../maths/makers';
import { ARITHMETIC, OF_ONE, OF_TWO, RANGES } from '../maths/numbers';
import { VECTORS } from '../maths/vectors';
import {
  defineNode,
  defineVariants,
  type InputSpec,
  type OutputSpec,
  type ValueNode,
  type ValueNodeOf,
  type Variant,
  type VariantOf,
  type VariantsNode,
} from './definition';
import { EXPRESSION_NODE } from './expression';
import { NOISE_NODE } from './noise';
import { color, gives, point } from './ports';

type Members = Readonly<Record<string, MathFunction>>;
type Result<Math extends MathFunction> = { out: OutputSpec<Math['gives'][number]> };
type VariantFor<Math extends MathFunction> = VariantOf<Math['parameters'], Result<Math>>;
type VariantsFor<Group extends Members> = { [Name in keyof Group]: VariantFor<Group[Name]> };
type Parts<Maker extends MathFunction> = Record<keyof Maker['parameters'] & string, OutputSpec<'f32'>>;
type Singles<Group extends Members> = {
  [Name in keyof Group & string]: ValueNodeOf<`math.${Name}`, Group[Name]['parameters'], Result<Group[Name]>>;
}[keyof Group & string][];

function variantFor(name: string, math: MathFunction): Variant & Pick<ValueNode, 'title' | 'help'> {
  return {
    title: math.title,
    help: math.help,
    keywords: [name, ...(math.keywords ?? [])],
    inputs: math.parameters,
    outputs: { out: { types: math.gives, help: 'The result.' } },
    build: (inputs, context) => ({ out: math.build(inputs, context) }),
  };
}

/** A node for each function. */
function singles<Group extends Members>(members: Group): Singles<Group> {
  const nodes: ValueNode[] = Object.entries(members).map(([name, math]) =>
    defineNode({ kind: `math.${name}`, ...variantFor(name, math) }),
  );
  return nodes as Singles<Group>;
}

/** One node for related functions. Search offers each by its own title. */
function group<const Name extends string, Group extends Members, const First extends keyof Group & string>(
  name: Name,
  title: string,
  help: string,
  members: Group,
  first: First,
): VariantsNode<`math.${Name}`, 'function', VariantsFor<Group>, First> {
  const entries = Object.entries(members).map(([each, math]) => [each, variantFor(each, math)]);
  const variants = Object.fromEntries(entries) as VariantsFor<Group>;
  const optionHelp = 'What it works out.';
  return defineVariants({
    kind: `math.${name}`,
    title,
    help,
    option: 'function',
    optionHelp,
    variants,
    first,
  });
}

/** The parts that a maker takes, as outputs. */
function splitter<const Type extends ValueType, Maker extends MathFunction>(
  title: string,
  value: InputSpec<Type>,
  maker: Maker,
  toParts = (whole: Expr): Expr => whole,
): VariantOf<{ value: InputSpec<Type> }, Parts<Maker>> {
  const parts = Object.entries(maker.parameters);
  return {
    title,
    help: `Gives ${parts.map(([name]) => name).join(', ')} as separate numbers.`,
    keywords: ['component', 'swizzle', 'separate', value.types[0]],
    inputs: { value },
    outputs: Object.fromEntries(parts.map(([name, { help }]) => [name, gives('f32', help)])) as Parts<Maker>,
    build: (inputs) => {
      const whole = toParts(present(inputs.value, 'the value'));
      return Object.fromEntries(parts.map(([name], index) => [name, component(whole, index)]));
    },
  };
}

const tint = color('#ffffff', 'The colour.');
const SPLITTERS = {
  vec2: splitter('Split vec2', point([0, 0], 'The vector.'), MAKERS.vec2),
  vec4: splitter('Split vec4', { types: ['vec4'], default: [0, 0, 0, 0], help: 'The vector.' }, MAKERS.vec4),
  rgba: splitter('Split colour', tint, MAKERS.rgba),
  hsva: splitter(TO_HSVA.title, tint, MAKERS.hsva, toHsva),
};

export const MATH_NODES = [
  ...singles(ARITHMETIC),
  group('unary', 'Function of one value', 'Waves, rounding, roots and the like.', OF_ONE, 'sin'),
  group('binary', 'Function of two values', 'Minimum, maximum, power, modulo and the like.', OF_TWO, 'min'),
  group('range', 'Range', 'Holds a value within a range, or carries it to another.', RANGES, 'remap'),
  group('compare', 'Compare', 'Tests one number against another.', COMPARISONS, 'greater'),
  group('logic', 'Logic', 'Combines conditions.', LOGIC, 'and'),
  ...singles({ select: SELECT }),
  group('vector', 'Vector function', 'Measures or turns vectors.', VECTORS, 'length'),
  group('make', 'Make', 'Puts a vector or a colour together from numbers.', MAKERS, 'vec2'),
  defineVariants({
    kind: 'math.split',
    title: 'Split',
    help: 'Takes a vector or a colour apart into numbers.',
    option: 'parts',
    optionHelp: 'What it is taken apart into.',
    variants: SPLITTERS,
    first: 'vec2',
  }),
  EXPRESSION_NODE,
  NOISE_NODE,
];
