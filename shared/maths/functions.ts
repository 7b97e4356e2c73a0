import { vector } from '../ir/expr';
import { smoothNoise } from '../ir/noise';
import { components, mix, vec2 } from '../ir/ops';
import { numeric, NUMERIC_TYPES, scalar, scalarOrPair } from '../nodes/ports';
import { defineMath, type MathFunction } from './definition';
import { COMPARISONS, LOGIC, SELECT } from './logic';
import { MAKERS, TO_HSVA } from './makers';
import { ARITHMETIC, OF_ONE, OF_TWO, RANGES } from './numbers';
import { VECTORS } from './vectors';

const noise = defineMath({
  title: 'Noise',
  help: 'A number from -1 to 1 that changes smoothly from place to place and over time.',
  parameters: {
    point: scalarOrPair(0, 'Where it is read. A feature is 1 across.'),
    speed: scalar(1, 'How often it is renewed. At 0 it stands still.', { unit: '1/s', min: 0 }),
  },
  optional: 1,
  gives: ['f32'],
  build: ({ point, speed }, chance) =>
    smoothNoise(point.type === 'f32' ? vec2(point, 0) : point, speed, chance.salt()),
});

const random = defineMath({
  title: 'Random',
  help: 'A value of its own for each particle, kept for life.',
  parameters: { min: numeric(0, 'One end of the range.'), max: numeric(1, 'The other end.') },
  optional: 2,
  gives: NUMERIC_TYPES,
  build: ({ min, max }, chance) => {
    const { type } = min.type === 'f32' ? max : min;
    if (type === 'f32') return mix(min, max, chance.random());
    const draws = components(min, type).map(() => chance.random());
    return mix(min, max, vector(type, draws));
  },
});

/** Every function, by the name that an expression calls it by. */
export const FUNCTIONS = {
  ...ARITHMETIC,
  ...OF_ONE,
  ...OF_TWO,
  ...RANGES,
  ...COMPARISONS,
  ...LOGIC,
  ...VECTORS,
  ...MAKERS,
  select: SELECT,
  toHsva: TO_HSVA,
  noise,
  random,
} satisfies Record<string, MathFunction>;

export type FunctionName = keyof typeof FUNCTIONS;
