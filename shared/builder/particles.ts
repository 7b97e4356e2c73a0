import { LIMITS } from '../document/limits';
import { MAX_F32, type Vec2 } from '../document/values';
import { InputError } from '../input-error';
import { getOrInsert } from '../lookup';
import { figure, suggest } from '../messages';
import type { Feed } from '../nodes/feeds';
import type { NodeSpec } from './node';

/** One particle at its birth. What is left out is a mass of 1, the emitter's place, and rest. */
export interface ParticleSetup {
  readonly mass?: number;
  /** In pixels from the emitter. */
  readonly position?: Vec2;
  /** In pixels a second. */
  readonly velocity?: Vec2;
}

/** An entry for each particle. A list of points is flat, as x, y, x, y, or holds pairs. */
export interface ParticleArrays {
  readonly mass?: ArrayLike<number>;
  readonly position?: ArrayLike<number> | readonly Vec2[];
  readonly velocity?: ArrayLike<number> | readonly Vec2[];
}

/** A callback is called while the effect is built, once for each index. */
export type Particles = ParticleArrays | ((index: number, count: number) => ParticleSetup);

type Quantity = keyof ParticleSetup;

const QUANTITIES: Readonly<Record<Quantity, { width: number; fallback: number | Vec2; feed: Feed }>> = {
  mass: { width: 1, fallback: 1, feed: { port: 'out', output: 'output.initMass', input: 'mass' } },
  position: {
    width: 2,
    fallback: [0, 0],
    feed: { port: 'out', output: 'output.spawnPosition', input: 'pos', withWire: 'math.add' },
  },
  velocity: {
    width: 2,
    fallback: [0, 0],
    feed: { port: 'out', output: 'output.initVelocity', input: 'vel', withWire: 'math.add' },
  },
};

function quantityNamed(name: string): (typeof QUANTITIES)[Quantity] {
  if (Object.hasOwn(QUANTITIES, name)) return QUANTITIES[name as Quantity];
  throw new InputError(`A particle has no "${name}" to set. ${suggest(name, Object.keys(QUANTITIES))}`);
}

function checkCount(count: number): void {
  if (count >= 1 && count <= LIMITS.listValues) return;
  throw new InputError(
    `"particles" sets up 1 to ${figure(LIMITS.listValues)} particles, and not ${figure(count)}.`,
  );
}

function arraysFrom(setUp: Exclude<Particles, ParticleArrays>, count: number): Record<string, number[]> {
  checkCount(count);
  const columns = new Map<string, number[]>();
  for (let index = 0; index < count; index++) {
    const setup = setUp(index, count) as ParticleSetup | undefined;
    if (!setup)
      throw new InputError(
        `"particles" gave nothing for particle ${index}. Return { mass, position, velocity }.`,
      );
    for (const [name, value] of Object.entries(setup)) {
      if (value === undefined) continue;
      const { width, fallback } = quantityNamed(name);
      const parts: number[] = typeof value === 'object' ? value : [value];
      if (parts.length !== width)
        throw new InputError(
          `The ${name} of particle ${index} is ${JSON.stringify(value)}. Give ${width === 1 ? 'a number' : '[x, y]'}.`,
        );
      const column = getOrInsert(columns, name, () => Array<number | Vec2>(count).fill(fallback).flat());
      // Copied at once, since a callback may hand back the same array each time.
      parts.forEach((part, at) => (column[index * width + at] = part));
    }
  }
  return Object.fromEntries(columns);
}

function entriesOf(name: string, given: ArrayLike<number | Vec2>): number[] | Vec2[] {
  const { width } = quantityNamed(name);
  const numbers = Array.from(given)
    .flat()
    .map((value, at) => {
      const isValid =
        typeof value === 'number' && Math.abs(value) <= MAX_F32 && (name !== 'mass' || value > 0);
      // Nine digits are all that an f32 needs, and keep the file short.
      if (isValid) return Number(value.toPrecision(9));
      const wanted = name === 'mass' ? 'a number above 0' : 'finite numbers';
      throw new InputError(`The ${name} of particle ${Math.floor(at / width)} has ${value}. Give ${wanted}.`);
    });
  const count = typeof given[0] === 'number' ? numbers.length / width : given.length;
  if (!Number.isInteger(count) || count * width !== numbers.length)
    throw new InputError(`"${name}" needs ${width === 1 ? 'a number' : 'two numbers'} for each particle.`);
  checkCount(count);
  if (width === 1) return numbers;
  return Array.from({ length: count }, (_, index): Vec2 => [
    numbers[2 * index] ?? 0,
    numbers[2 * index + 1] ?? 0,
  ]);
}

/** A list node for each quantity that is set, and where it goes. `calls` is how often a callback is called. */
export function listsFor(
  particles: Particles,
  calls: number,
): { count: number | undefined; lists: { spec: NodeSpec; feed: Feed }[] } {
  const arrays = typeof particles === 'function' ? arraysFrom(particles, calls) : particles;
  const columns = Object.entries<ParticleArrays[Quantity]>({ ...arrays }).flatMap(([name, given]) =>
    given ? [{ name, values: entriesOf(name, given) }] : [],
  );
  const count = columns[0]?.values.length;
  if (columns.some(({ values }) => values.length !== count)) {
    const counts = columns.map(({ name, values }) => `${values.length} in "${name}"`).join(', ');
    throw new InputError(`The arrays are for different numbers of particles: ${counts}.`);
  }
  const lists = columns.map(({ name, values }) => ({
    spec: { kind: 'gen.list', inputs: {}, options: { values } },
    feed: quantityNamed(name).feed,
  }));
  return { count, lists };
}
