import { describe, expect, test } from 'vitest';
import { onEachBackend, spritesOf } from '../support/backends';
import { bornAt, force, from, node, once, system } from '../support/effects';
import { correlation, DT, expectNear, mean, range, std } from '../support/numbers';

onEachBackend(({ play, run }) => {
  describe('noise', () => {
    /** Noise as the size of still particles that are strewn along a line. */
    const strewn = (inputs, space, widthPx) =>
      system(
        {
          line: node('shape.rectangle', { size: [widthPx, 0] }),
          ...bornAt(from('line.pos')),
          noise: node('gen.noise', inputs, { space }),
          scale: node('output.writeScale', { scale: from('noise.vector') }),
        },
        { emitter: once(2000), sprite: { size: 1 } },
      );
    const valuesAt = async (player, step, axis = 0) => {
      await player.advanceTo(step);
      return (await spritesOf(player)).map(({ size }) => size[axis]);
    };

    test('fills its amplitude evenly about zero, with two unrelated numbers', async () => {
      const player = await play(strewn({ scale: 1, amplitude: 3 }, 'world', 50_000));
      const [first, second] = [await valuesAt(player, 1), await valuesAt(player, 1, 1)];
      expectNear([Math.min(...first), Math.max(...first)], [-2.9, 2.9], 0.1);
      // A blend of two heights uniform in ±1 by the quintic fade has a variance of 181 / 693.
      expectNear(
        [mean(first), std(first) / 3, correlation(first, second)],
        [0, Math.sqrt(181 / 693), 0],
        0.12,
      );
    });

    test('is no steeper in space than its fade allows', async () => {
      const sprites = await spritesOf(await play(strewn({ scale: 50 }, 'world', 1000), 20));
      const sorted = sprites.map(({ center, size }) => [center[0], size[0]]).sort((a, b) => a[0] - b[0]);
      // Heights differ by 2 at most, and the fade's steepest slope is 15 / 8.
      const excess = range(
        1999,
        (at) =>
          Math.abs(sorted[at + 1][1] - sorted[at][1]) - (3.75 / 50) * (sorted[at + 1][0] - sorted[at][0]),
      );
      expect(Math.max(...excess)).toBeLessThan(1e-5);
      expect(std(sorted.map(([, value]) => value))).toBeGreaterThan(0.2);
    });

    test.each(['world', 'particle'])(
      'in %s space is smooth in time, and repeats in a loop',
      async (space) => {
        const player = await play(strewn({ speed: 2.7 }, space, 50_000), 0, { loopSteps: 60 });
        const [before, after] = [await valuesAt(player, 59), await valuesAt(player, 60)];
        const [across, later] = [await valuesAt(player, 61), await valuesAt(player, 100)];
        const largestChange = (a, b) => Math.max(...a.map((value, at) => Math.abs(value - b[at])));
        // Three renewals fit the loop; each moves it by 2 at most, with a steepest slope of 1.5.
        expect(Math.max(largestChange(before, after), largestChange(after, across))).toBeLessThan(
          3 * 2 * 1.5 * DT + 1e-4,
        );
        expect(Math.abs(correlation(before, later))).toBeLessThan(0.4);
        expectNear(await valuesAt(player, 119), before, 1e-4);
      },
    );

    test('stands still at a speed of 0, and at a point is shared by all', async () => {
      const player = await play(strewn({ speed: 0 }, 'point', 500));
      const [first, later] = [await valuesAt(player, 1), await valuesAt(player, 50)];
      expect(new Set([...first, ...later]).size).toBe(1);
      expect(first[0]).not.toBe(0);
    });
  });

  describe('turbulence', () => {
    /** The field at a cloud of places, each moved by `offset`, `delay` seconds in. */
    const sample = async ({ offset = [0, 0], delay = 0, speed = 1 } = {}) => {
      const nodes = {
        shape: node('shape.rectangle', { size: [4000, 4000] }),
        ...bornAt(from('shape.pos')),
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
});
