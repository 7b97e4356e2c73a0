import type { ValueSpec } from '../document/settings';
import { component, type Expr } from '../ir/expr';
import { present } from '../lookup';
import type { MathFunction } from '../maths/definition';
import { COMPARISONS, LOGIC, SELECT } from '../maths/logic';
import { MAKERS, TO_HSVA, toHsva } from '../maths/makers';
import { ARITHMETIC, OF_ONE, OF_TWO, RANGES } from '../maths/numbers';
import { VECTORS } from '../maths/vectors';
import { defineNode, defineVaryingNode, type ValueNode, type Variant } from './definition';
import { EXPRESSION_NODE } from './expression';
import { NOISE_NODE } from './noise';
import { choice } from './options';
import { color, gives, point } from './ports';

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

const single = (name: string, math: MathFunction): ValueNode =>
  defineNode({ kind: `math.${name}`, ...variantFor(name, math) });

/** One node for related functions. Search offers each by its own title. */
function group(name: string, title: string, help: string, members: Record<string, MathFunction>): ValueNode {
  const [first, ...others] = Object.keys(members);
  return defineVaryingNode({
    kind: `math.${name}`,
    title,
    help,
    options: { function: choice([present(first, 'a function'), ...others], 'What it works out.') },
    vary: (options) => variantFor(options.function, present(members[options.function], 'a function')),
  });
}

/** The parts that a maker takes, as outputs. */
function splitter(
  title: string,
  value: ValueSpec,
  maker: MathFunction,
  toParts = (whole: Expr): Expr => whole,
): Variant {
  const parts = Object.entries(maker.parameters);
  return {
    title,
    help: `Gives ${parts.map(([name]) => name).join(', ')} as separate numbers.`,
    keywords: ['component', 'swizzle', 'separate', value.types[0]],
    inputs: { value },
    outputs: Object.fromEntries(parts.map(([name, { help }]) => [name, gives('f32', help)])),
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
  ...Object.entries(ARITHMETIC).map(([name, math]) => single(name, math)),
  group('unary', 'Function of one value', 'Waves, rounding, roots and the like.', OF_ONE),
  group('binary', 'Function of two values', 'Minimum, maximum, power, modulo and the like.', OF_TWO),
  group('range', 'Range', 'Holds a value within a range, or carries it to another.', RANGES),
  group('compare', 'Compare', 'Tests one number against another.', COMPARISONS),
  group('logic', 'Logic', 'Combines conditions.', LOGIC),
  single('select', SELECT),
  group('vector', 'Vector function', 'Measures or turns vectors.', VECTORS),
  group('make', 'Make', 'Puts a vector or a colour together from numbers.', MAKERS),
  defineVaryingNode({
    kind: 'math.split',
    title: 'Split',
    help: 'Takes a vector or a colour apart into numbers.',
    options: { parts: choice(['vec2', 'vec4', 'rgba', 'hsva'], 'What it is taken apart into.') },
    vary: ({ parts }) => SPLITTERS[parts],
  }),
  EXPRESSION_NODE,
  NOISE_NODE,
];
