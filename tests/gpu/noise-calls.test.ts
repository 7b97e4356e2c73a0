import { expect, test } from 'vitest';
import { benchOn, cpu } from '../support/backends';
import { bornAt, effectOf, force, from, node, once, programOf, system } from '../support/effects';
import { expectNear, range } from '../support/numbers';

/** So weak that a particle hardly leaves its place in three steps, and the forces on it add up. */
const noisesOf = (index) => ({
  ...force(`eddies${index}`, 'field.turbulence', { strength: 1 }),
  [`x${index}`]: node('gen.noise'),
  [`y${index}`]: node('gen.noise'),
  ...force(`gust${index}`, 'field.directional', {
    strength: from(`x${index}.out`),
    angle: from(`y${index}.out`),
  }),
});

function systemOf(indexes) {
  const places = { disc: node('shape.disc', { radius: 300 }), ...bornAt(from('disc.pos')) };
  return system(Object.assign(places, ...indexes.map(noisesOf)), { emitter: once(8) });
}

const [HALVES, WHOLE] = [[systemOf([0, 1]), systemOf([2, 3])], systemOf(range(4, (index) => index))];

test('JavaScript inlines a little noise, and calls much of it', () => {
  const callsIn = (each) => programOf(effectOf(each)).systems[0].js.match(/this\.\w+\(io/g) ?? [];
  expect(callsIn(HALVES[0])).toEqual([]);
  // Twelve at birth, and twelve in a step.
  expect(callsIn(WHOLE)).toHaveLength(24);
});

test('called noises push as their inlined halves do together', async () => {
  const [first, second, whole] = await Promise.all(
    [...HALVES, WHOLE].map(async (each) => {
      const { vx, vy } = await benchOn(cpu).run(each, 3);
      return [...vx, ...vy];
    }),
  );
  expect(Math.max(...whole.map(Math.abs))).toBeGreaterThan(0.02);
  const sums = first.map((speed, at) => speed + second[at]);
  // Moving a hundredth of a pixel through features of 100 changes a speed of 0.1 by about this.
  expectNear(whole, sums, 2e-5);
});
