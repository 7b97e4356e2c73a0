import { describe, expect, test } from 'vitest';
import { onEachBackend, spritesOf, stateOf } from '../support/backends';
import { bornAt, effectOf, force, from, launch, life, node, once, spray, system } from '../support/effects';
import { correlation, DT, expectNear, mean, range, std } from '../support/numbers';

const CROWD = { capacity: 20_000, emitter: once(20_000) };
const shaped = (kind, inputs) => ({ shape: node(kind, inputs), ...bornAt(from('shape.pos')) });

onEachBackend(({ play, run }) => {
  /** A particle at rest gains force × dt in its first step. */
  const forceAt = async (place, kind, inputs, options, emitter = once(1)) => {
    const { vx, vy } = await run(
      system({ ...bornAt(place), ...force('field', kind, inputs, options) }, { emitter }),
      1,
    );
    return [vx[0] / DT, vy[0] / DT];
  };
  const spriteAfter = async (nodes, steps, lag = 0) =>
    (await spritesOf(await play(system(nodes), steps), lag))[0];

  describe('shapes', () => {
    test('a point is an offset from the emitter', async () => {
      const emitter = once(1, { position: [100, 5] });
      expect(await run(system(shaped('shape.point', { offset: [3, 4] }), { emitter }), 1)).toMatchObject({
        x: [103],
        y: [9],
      });
    });

    test('a circle gives its edge', async () => {
      const { x, y } = await run(system(shaped('shape.circle', { radius: 80 }), CROWD), 1);
      // WGSL allows its sine an error of 2^-11.
      expectNear(
        x.map((_, index) => Math.hypot(x[index], y[index])),
        Array(20_000).fill(80),
        0.06,
      );
      expectNear([mean(x), mean(y)], [0, 0], 2);
    });

    test('a quarter of a disc lies within half its radius', async () => {
      const { x, y } = await run(system(shaped('shape.disc', { radius: 80 }), CROWD), 1);
      expectNear(mean(x.map((_, index) => Number(Math.hypot(x[index], y[index]) < 40))), 0.25, 0.015);
    });
  });

  describe('randomness', () => {
    test('draws are uniform, and independent across axes, nodes and neighbours', async () => {
      const { x, vx, vy } = await run(
        system({ ...shaped('shape.rectangle', { size: [1e5, 1] }), ...spray(3) }, CROWD),
        1,
      );
      expectNear([mean(vx), std(vx)], [0, 6 / Math.sqrt(12)], 0.05);
      expect(Math.max(...vx.map(Math.abs))).toBeLessThanOrEqual(3);
      const pairs = [correlation(vx, vy), correlation(x, vx), correlation(vx.slice(1), vx.slice(0, -1))];
      // Five times 1 / sqrt(20,000).
      expectNear(pairs, [0, 0, 0], 0.035);
    });

    test("adding a node or a system changes no other node's numbers", async () => {
      const settings = { emitter: once(50) };
      const alone = await run(system(spray(100), settings), 1);
      const more = system({ ...shaped('shape.disc'), ...spray(100) }, settings);
      const player = await play([system(spray(100), { ...settings, id: 'other' }), more], 1);
      expect((await stateOf(player)).vx).toEqual(alone.vx);
      expect((await stateOf(player, 'other')).vx).not.toEqual(alone.vx);
    });

    test('one draw is the same at birth and when drawn', async () => {
      const nodes = {
        roll: node('gen.randomRange'),
        place: node('math.mul', { a: from('roll.out'), b: [1, 0] }),
        ...bornAt(from('place.out')),
        alpha: node('output.writeAlpha', { alpha: from('roll.out') }),
      };
      const sprites = await spritesOf(await play(system(nodes, { emitter: once(100) }), 20));
      expect(sprites.map(({ color }) => color[3])).toEqual(sprites.map(({ center }) => center[0]));
    });
  });

  describe('fields', () => {
    test('radial pushes along the line from its centre, and not at all on it', async () => {
      expectNear(
        await forceAt([40, 50], 'field.radial', { center: [10, 10], strength: 100 }),
        [60, 80],
        0.01,
      );
      expect(await forceAt([10, 10], 'field.radial', { center: [10, 10], strength: 100 })).toEqual([0, 0]);
    });

    test('in emitter space, the centre moves with the emitter', async () => {
      const [inputs, emitter] = [{ strength: 100 }, once(1, { position: [0, 40] })];
      expectNear(
        await forceAt([30, 0], 'field.radial', inputs, { space: 'emitter' }, emitter),
        [100, 0],
        0.01,
      );
      expectNear(await forceAt([30, 0], 'field.radial', inputs, { space: 'world' }, emitter), [60, 80], 0.01);
    });

    test.each([
      [200, [-20 * 0.75, 300 * 0.75]],
      [40, [0, 0]],
      [0, [-20, 300]],
    ])('a vortex of radius %i swirls clockwise, pulls, and fades', async (radius, expected) => {
      expectNear(await forceAt([50, 0], 'field.vortex', { strength: 300, pull: 20, radius }), expected, 0.01);
    });

    test('a force can read the particle: a drag wired by hand gives (1 - k dt)^n', async () => {
      const nodes = {
        ...launch([100, 0]),
        velocity: node('input.velocity'),
        brake: node('math.mul', { a: from('velocity.out'), b: -3 }),
        push: node('output.addForce', { force: from('brake.out') }),
      };
      expectNear((await run(system(nodes), 30)).vx, [100 * (1 - 3 * DT) ** 30], 1e-3);
    });

    test.each(['input.age', 'input.time'])(
      'a force sees %s as it is at the start of the step',
      async (kind) => {
        const nodes = {
          clock: node(kind),
          ramp: node('math.mul', { a: from('clock.out'), b: [3600, 0] }),
          push: node('output.addForce', { force: from('ramp.out') }),
        };
        expectNear((await run(system(nodes), 10)).vx, [45], 1e-3);
      },
    );
  });

  describe('turbulence', () => {
    /** The field at a cloud of places, each moved by `offset`, `delay` seconds in. */
    const sample = async ({ offset = [0, 0], delay = 0, speed = 1 } = {}) => {
      const nodes = {
        ...shaped('shape.rectangle', { size: [4000, 4000] }),
        ...force('eddies', 'field.turbulence', { strength: 200, scale: 50, speed }),
      };
      const emitter = once(5000, { position: offset, delay });
      const { vx, vy } = await run(system(nodes, { capacity: 5000, emitter }), Math.round(delay * 60) + 1);
      return { fx: vx.map((value) => value / DT), fy: vy.map((value) => value / DT) };
    };
    const rms = (values) => Math.sqrt(mean(values.map((value) => value ** 2)));

    test.each([0, 0.5])('its typical push is its strength at %f s', async (delay) => {
      const { fx, fy } = await sample({ delay });
      expectNear(Math.hypot(rms(fx), rms(fy)), 200, 8);
    });

    test('it has curl but no divergence', async () => {
      const [right, left] = [await sample({ offset: [0.5, 0] }), await sample({ offset: [-0.5, 0] })];
      const [down, up] = [await sample({ offset: [0, 0.5] }), await sample({ offset: [0, -0.5] })];
      const divergence = range(5000, (at) => right.fx[at] - left.fx[at] + down.fy[at] - up.fy[at]);
      const curl = range(5000, (at) => right.fy[at] - left.fy[at] - down.fx[at] + up.fx[at]);
      expect(rms(divergence)).toBeLessThan(rms(curl) / 100);
    });

    test('it changes smoothly in time, and not at all at speed 0', async () => {
      const at = async (delay, speed) => (await sample({ delay, speed })).fx;
      expect(correlation(await at(0.5), await at(0.5 + DT))).toBeGreaterThan(0.99);
      expect(correlation(await at(1 - DT), await at(1 + DT))).toBeGreaterThan(0.99);
      expect(Math.abs(correlation(await at(0), await at(2)))).toBeLessThan(0.1);
      expect(await at(1, 0)).toEqual(await at(0, 0));
    });
  });

  describe('look', () => {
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
        ...overLife(
          'gen.colorOverLife',
          { from: '#ff000080', to: [0, 2, 1, 1] },
          'output.writeColor',
          'color',
        ),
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

    test('maths works on vectors, and a scalar widens', async () => {
      const nodes = {
        ...bornAt([12, 30]),
        place: node('input.position'),
        less: node('math.sub', { a: from('place.out'), b: { knob: 'two' } }),
        ratio: node('math.div', { a: from('less.out'), b: [5, 7] }),
        scale: node('output.writeScale', { scale: from('ratio.out') }),
      };
      const effect = effectOf(system(nodes), { knobs: { two: { type: 'f32', value: 2 } } });
      expectNear((await spritesOf(await play(effect, 1)))[0].size, [16, 32], 1e-4);
    });
  });
});
