import { portOf } from '../graph-draft';
import { type Kind, kind, type Kinds, NUMBER, PAIR, same } from './kind';

const SMALLEST_DIVISOR = 1e-6;

const SAFE_DIVISION = `// a ÷ b, where b may be zero.
in a = 1;
in b = 1;

out quotient = a / select(max(b, ${SMALLEST_DIVISOR}), min(b, -${SMALLEST_DIVISOR}), b < 0);
`;

const unary = (name: string): Kind => same(NUMBER, 'math.unary', { x: 0 }, { function: name });
const binary = (name: string): Kind => same(NUMBER, 'math.binary', { a: 0, b: 0 }, { function: name });
const ofVector = (traits: Pick<Kind, 'gives'>, name: string): Kind =>
  kind(traits, { v: [0, 0] }, ({ v }, site) => site.add('math.vector', { a: v }, { function: name }));

export const MATH_KINDS: Kinds = {
  'math.add': same(NUMBER, 'math.add', { a: 0, b: 0 }),
  'math.sub': same(NUMBER, 'math.sub', { a: 0, b: 0 }),
  'math.mul': same(NUMBER, 'math.mul', { a: 1, b: 1 }),
  'math.div': kind(NUMBER, { a: 1, b: 1 }, (inputs, site) => {
    const isSafe = Math.abs(Number(site.valueOf(inputs.b))) >= SMALLEST_DIVISOR;
    return isSafe
      ? site.add('math.div', inputs)
      : site.add('math.expression', inputs, { source: SAFE_DIVISION });
  }),
  'math.mad': kind(NUMBER, { a: 1, b: 1, c: 0 }, ({ a, b, c }, site) =>
    c === 0
      ? site.add('math.mul', { a, b })
      : site.add('math.add', { a: site.add('math.mul', { a, b }, {}, 'product'), b: c }),
  ),
  'math.mix': same(NUMBER, 'math.mix', { a: 0, b: 1, t: 0.5 }),
  'math.min': binary('min'),
  'math.max': binary('max'),
  'math.clamp': same(NUMBER, 'math.range', { x: 0, min: 0, max: 1 }, { function: 'clamp' }),
  'math.sin': unary('sin'),
  'math.cos': unary('cos'),
  'math.abs': unary('abs'),

  'math.length': ofVector(NUMBER, 'length'),
  'math.normalize': ofVector(PAIR, 'normalize'),
  'math.rotate2d': kind(PAIR, { v: [1, 0], angle: 0 }, ({ v, angle }, site) =>
    site.add('math.vector', { a: v, angle }, { function: 'rotate' }),
  ),
  'math.splat': kind(PAIR, { x: 0 }, ({ x }, site) => site.add('math.make', { x, y: x })),
  'math.makeVec2': same(PAIR, 'math.make', { x: 0, y: 0 }),
  'math.makeVec4': same({ gives: 'vec4' }, 'math.make', { x: 0, y: 0, z: 0, w: 0 }, { function: 'vec4' }),
  'math.component': kind(NUMBER, { v: [0, 0] }, ({ v }, site) =>
    portOf(site.add('math.split', { value: v }), site.choice('index', ['x', 'y'])),
  ),
  'math.swizzle': kind(PAIR, { v: [0, 0] }, ({ v }, site) => {
    const pattern = site.choice('pattern', ['xy', 'yx', 'xx', 'yy']);
    const parts = site.add('math.split', { value: v }, {}, 'parts');
    return site.add('math.make', {
      x: portOf(parts, pattern.charAt(0)),
      y: portOf(parts, pattern.charAt(1)),
    });
  }),
};
