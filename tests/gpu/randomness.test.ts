import { expect, test } from 'vitest';
import { onEachBackend, spritesOf, stateOf } from '../support/backends';
import { bornAt, burst, flow, from, launch, node, once, spray, system, tint } from '../support/effects';
import { correlation, expectNear, gapsOf, mean, range, std } from '../support/numbers';
import { expectAll, expectShare, near } from '../support/shapes';

const CROWD = { capacity: 20_000, emitter: once(20_000) };
const shaped = (kind, inputs) => ({ shape: node(kind, inputs), ...bornAt(from('shape.pos')) });

onEachBackend(({ play, run }) => {
  const launched = (kind, inputs, options, emitter = once(20_000), steps = 1) => {
    const value = node(kind, inputs, options);
    const nodes =
      kind === 'gen.randomRange'
        ? { value, pair: node('math.mul', { a: from('value.out'), b: [1, 0] }) }
        : { pair: value };
    return run(system({ ...nodes, ...launch(from('pair.out')) }, { emitter, capacity: 20_000 }), steps);
  };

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

  test('a cone is uniform in angle and in speed, around a direction of any length', async () => {
    const { vx, vy } = await launched('gen.cone', {
      direction: [30, 40],
      spread: 1,
      speedMin: 50,
      speedMax: 90,
    });
    const angles = vx.map((x, at) => Math.atan2(vy[at], x) - Math.atan2(4, 3));
    const speeds = vx.map((x, at) => Math.hypot(x, vy[at]));
    expectAll(angles, (angle) => near(angle, 0, 0.501));
    expectAll(speeds, (speed) => near(speed, 70, 20.06));
    expectShare(angles, (angle) => angle > 0.25, 1 / 4);
    expectShare(speeds, (speed) => speed < 60, 1 / 4);
    expect(Math.abs(correlation(angles, speeds))).toBeLessThan(4 / Math.sqrt(20_000));
  });

  test('an even cone is a fan, and one with no direction points up', async () => {
    const { vx, vy } = await launched(
      'gen.cone',
      { direction: [0, 0], spread: 1.5 },
      { distribution: 'even' },
      once(3),
    );
    expectNear(
      vx.map((x, at) => Math.atan2(x, -vy[at])),
      [-0.5, 0, 0.5],
      0.002,
    );
  });

  test('even numbers are exactly spaced in each burst', async () => {
    const { vx } = await launched(
      'gen.randomRange',
      { min: 10, max: 50 },
      { distribution: 'even' },
      burst(4, 0.1),
      10,
    );
    expectNear(vx, [15, 25, 35, 45, 15, 25, 35, 45], 1e-4);
  });

  test('even numbers in a flow leave gaps that differ by at most the golden ratio squared', async () => {
    const { vx } = await launched('gen.randomRange', {}, { distribution: 'even' }, flow(600), 50);
    const gaps = gapsOf(vx.toSorted((a, b) => a - b));
    expect(vx).toHaveLength(500);
    expect(Math.max(...gaps) / Math.min(...gaps)).toBeLessThan(2.62);
    expect(Math.max(...vx) - Math.min(...vx)).toBeGreaterThan(0.99);
  });

  test.each([
    ['a burst', once(400)],
    ['a flow', flow(2400)],
  ])('even points of %s keep apart and cover the box', async (_, emitter) => {
    const { vx, vy } = await launched(
      'gen.randomVec2',
      { max: [20, 20] },
      { distribution: 'even' },
      emitter,
      10,
    );
    const distancesTo = (x, y) =>
      vx.map((each, at) => Math.hypot(each - x, vy[at] - y)).sort((a, b) => a - b);
    // A square grid would have them 1 apart; of uniform points, the nearest two would be about 0.04 apart.
    expectAll(vx, (x, at) => distancesTo(x, vy[at])[1] > 0.6);
    expectAll(range(361), (at) => distancesTo(1 + (at % 19), 1 + Math.floor(at / 19))[0] < 1);
  });

  test('a flicker holds its value for a period, then draws an unrelated one', async () => {
    const flicker = node('gen.flicker', { min: 0.2, max: 0.6, rate: 20 });
    const fade = node('output.writeAlpha', { alpha: from('flicker.out') });
    const player = await play(system({ flicker, fade }, { emitter: once(1000) }));
    const alphasAt = async (step) => {
      await player.advanceTo(step);
      return (await spritesOf(player)).map(({ color }) => color[3]);
    };
    const [first, held, next] = [await alphasAt(3), await alphasAt(5), await alphasAt(6)];
    expect(held).toEqual(first);
    expectAll(next, (alpha) => near(alpha, 0.4, 0.2001));
    expectShare(next, (alpha) => alpha < 0.3, 1 / 4);
    expect(Math.abs(correlation(first, next))).toBeLessThan(4 / Math.sqrt(1000));
  });

  test('bell-shaped numbers follow the Irwin-Hall distribution of three, on each axis', async () => {
    const { vx, vy } = await launched('gen.randomVec2', { max: [3, 3] }, { distribution: 'bell' });
    const single = await launched('gen.randomRange', { max: 3 }, { distribution: 'bell' });
    for (const values of [vx, vy, single.vx]) {
      expectAll(values, (value) => near(value, 1.5, 1.5));
      expectShare(values, (value) => value < 1, 1 / 6);
      expectNear([mean(values), std(values)], [1.5, 0.5], 0.015);
    }
    expect(Math.abs(correlation(vx, vy))).toBeLessThan(4 / Math.sqrt(20_000));
  });

  test('each channel of a varied colour is uniform around its own middle, whatever the others do', async () => {
    const [color, amount] = [
      [0.5, 0.25, 0.9, 0.6],
      [0.1, 0.2, 0.4, 0.3],
    ];
    const nodes = { vary: node('gen.varyColor', { color, amount }), ...tint(from('vary.out')) };
    const sprites = await spritesOf(await play(system(nodes, { emitter: once(4000) }), 1));
    const strays = range(4, (at) => sprites.map((sprite) => (sprite.color[at] - color[at]) / amount[at]));
    const fourSigmas = 4 / Math.sqrt(4000);
    strays.forEach((channel, at) => {
      expectNear([Math.min(...channel), Math.max(...channel)], [-1, 1], 0.005);
      expectNear([mean(channel), std(channel)], [0, Math.sqrt(1 / 3)], fourSigmas);
      for (const other of strays.slice(0, at)) {
        expect(Math.abs(correlation(channel, other))).toBeLessThan(fourSigmas);
      }
    });
  });
});
