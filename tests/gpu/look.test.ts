import { test } from 'vitest';
import { onEachBackend, spritesOf } from '../support/backends';
import { bornAt, force, from, launch, life, node, system } from '../support/effects';
import { DT, expectNear } from '../support/numbers';

const OBLONG = { sprite: { size: [10, 4] } };

onEachBackend(({ play }) => {
  const spriteAfter = async (nodes, steps, lag = 0, settings = {}) =>
    (await spritesOf(await play(system(nodes, settings), steps), lag))[0];

  const overLife = (kind, inputs, output, port, ease = 'linear') => ({
    ...life(1),
    curve: node(kind, inputs, { ease }),
    write: node(output, { [port]: from('curve.out') }),
  });

  test.each([
    ['linear', 0.25],
    ['quad.in', 0.0625],
    ['cubic.out', 1 - 0.75 ** 3],
    ['sine.inOut', (1 - Math.cos(Math.PI / 4)) / 2],
    ['expo.out', 1 - 2 ** -2.5],
    ['back.out', 1 - 2.70158 * 0.75 ** 3 + 1.70158 * 0.75 ** 2],
    ['bounce.out', 7.5625 * 0.25 ** 2],
  ])('%s a quarter through life', async (ease, eased) => {
    const nodes = overLife('gen.scaleOverLife', { from: 1, to: 3 }, 'output.writeScale', 'scale', ease);
    expectNear((await spriteAfter(nodes, 15)).size, Array(2).fill(8 * (1 + 2 * eased)), 1e-3);
  });

  test("alpha multiplies the colour's own", async () => {
    const nodes = {
      ...overLife('gen.colorOverLife', { from: '#ff000080', to: [0, 2, 1, 1] }, 'output.writeColor', 'color'),
      fade: node('gen.alphaOverLife'),
      alpha: node('output.writeAlpha', { alpha: from('fade.out') }),
    };
    expectNear((await spriteAfter(nodes, 30)).color, [0.5, 1, 0.5, ((128 / 255 + 1) / 2) * 0.5], 1e-4);
  });

  test('rotation adds the angle at birth, a spin and a sweep', async () => {
    const nodes = {
      ...life(1),
      quarter: node('math.radians', { degrees: 90 }),
      start: node('output.initRotation', { rot: from('quarter.out') }),
      spin: node('gen.spin', { rate: 4 }),
      sweep: node('gen.rotationOverLife', { from: 0, to: 1 }),
      sum: node('math.add', { a: from('spin.out'), b: from('sweep.out') }),
      turn: node('output.writeRotation', { rot: from('sum.out') }),
    };
    expectNear((await spriteAfter(nodes, 30)).rotation, Math.PI / 2 + 2 + 0.5, 1e-4);
  });

  test('a spin whose rate varies is integrated', async () => {
    const nodes = {
      ...life(2),
      t: node('input.ageNormalized'),
      rate: node('math.mul', { a: from('t.out'), b: 12 }),
      spin: node('gen.spin', { rate: from('rate.out') }),
      turn: node('output.writeRotation', { rot: from('spin.out') }),
    };
    // The rate is 6 × age, so the angle is 3 × age².
    expectNear((await spriteAfter(nodes, 60)).rotation, 3, 1e-4);
    expectNear((await spriteAfter(nodes, 60, 0.5)).rotation, 3 * (1 - DT / 2) ** 2, 1e-3);
  });

  test('between two steps, a particle is drawn between its two places', async () => {
    const nodes = { ...launch([600, 0]), ...force('g', 'field.gravity', { g: [0, 3600] }) };
    // y is 6 after three steps and 10 after four.
    expectNear((await spriteAfter(nodes, 4, 0.25)).center, [37.5, 9], 1e-4);
  });

  test('aligning points along the velocity, and stretches by the speed', async () => {
    const nodes = { ...launch([-300, 400]), streak: node('output.alignToVelocity', { stretch: 0.1 }) };
    const { rotation, size } = await spriteAfter(nodes, 1, 0, OBLONG);
    expectNear([rotation, ...size], [Math.atan2(400, -300), 60, 4], 1e-3);
  });

  test('the pivot stays on the particle as the sprite turns', async () => {
    const nodes = {
      ...bornAt([100, 50]),
      turn: node('output.initRotation', { rot: Math.PI / 2 }),
      hinge: node('output.writePivot', { pivot: [0, 1] }),
    };
    expectNear((await spriteAfter(nodes, 1, 0, OBLONG)).center, [102, 55], 0.01);
  });

  test('a set position is followed between steps, and gives the heading', async () => {
    const nodes = {
      ...life(10),
      ...bornAt([77, 77]),
      age: node('input.age'),
      line: node('math.mul', { a: from('age.out'), b: [0, 600] }),
      place: node('output.writePosition', { pos: from('line.out') }),
      streak: node('output.alignToVelocity', { stretch: 0 }),
    };
    for (const steps of [1, 4]) {
      const { center, rotation } = await spriteAfter(nodes, steps, 0.25, OBLONG);
      expectNear([...center, rotation], [0, 10 * (steps - 0.25), Math.PI / 2], 1e-3);
    }
  });
});
