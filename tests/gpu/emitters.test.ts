import { describe, expect, test } from 'vitest';
import { onEachBackend, spritesOf, stateOf } from '../support/backends';
import {
  burst,
  flow,
  force,
  from,
  launch,
  life,
  node,
  once,
  randomLife,
  spray,
  system,
} from '../support/effects';
import { DT, expectNear, range } from '../support/numbers';

onEachBackend(({ play, run, swap }) => {
  const moveAlongX = (player, pxPerStep, steps) => {
    player.moveTo([player.origin[0] + pxPerStep * steps, 0]);
    player.advance(steps);
  };

  describe('space', () => {
    test('in local space particles go along with the emitter, through a jump too', async () => {
      const player = await play(system(launch([0, 60]), { emitter: flow(120, { space: 'local' }) }));
      moveAlongX(player, 10, 5);
      expectNear((await stateOf(player)).x, Array(10).fill(50), 1e-4);
      expectNear((await spritesOf(player, 0.5))[0].center, [45, 4], 1e-4);
      player.jumpTo([500, 0]);
      expectNear((await spritesOf(player))[0].center, [500, 4.5], 1e-4);
      player.advance(1);
      const { x, vx } = await stateOf(player);
      expectNear([...x, ...vx], [...Array(12).fill(500), ...Array(12).fill(0)], 1e-4);
    });

    test("particles inherit the emitter's velocity, but not a jump", async () => {
      const nodes = { ...launch([0, 7]), carry: node('output.inheritVelocity', { share: 0.5 }) };
      const player = await play(system(nodes, { emitter: flow(60) }));
      moveAlongX(player, 10, 2);
      player.jumpTo([900, 0]);
      player.advance(1);
      expect(await stateOf(player)).toMatchObject({ vx: [300, 300, 0], vy: [7, 7, 7] });
    });
  });

  describe('prewarm', () => {
    const nodes = { ...randomLife(1, 2), ...spray(50), ...force('eddies', 'field.turbulence') };
    const family = (prewarm) => [
      system(life(0.5), { id: 'child', emitter: { parent: 'main' } }),
      system(nodes, { emitter: flow(30, { prewarm }) }),
    ];

    test('with 5 s of it, the first frame equals the frame at 5 s without', async () => {
      const [warm, cold] = [await play(family(5)), await play(family(0), 300)];
      for (const id of ['main', 'child']) {
        expect((await stateOf(warm, id)).alive).toBeGreaterThan(5);
        expect(await spritesOf(warm, 0, id)).toEqual(await spritesOf(cold, 0, id));
      }
      warm.advance(10);
      warm.restart();
      expect(await stateOf(warm)).toEqual(await stateOf(cold));
    });

    test('it happens where the effect has been put, and leaves other systems alone', async () => {
      const player = await play([
        system({}, { emitter: flow(2, { prewarm: 1 }) }),
        system({}, { id: 'cold' }),
      ]);
      player.jumpTo([70, 0]);
      expect((await stateOf(player)).x).toEqual([70, 70]);
      expect((await stateOf(player, 'cold')).born).toBe(0);
    });
  });

  describe('repeat', () => {
    const birthTimes = async (player) =>
      (await stateOf(player)).age.map((age) => player.stepCount * DT - age);

    test('timed: each play starts a pause after the last stopped, and there are only so many', async () => {
      const emitter = flow(10, { delay: 0.5, duration: 0.25, repeat: 'timed', pause: 0.75, plays: 3 });
      const player = await play(system({}, { emitter }), 160);
      expect(player.emissionOver).toBe(false);
      await player.advanceTo(300);
      expectNear(await birthTimes(player), [0.6, 0.7, 1.6, 1.7, 2.6, 2.7], 1e-5);
      expect(player.emissionOver).toBe(true);
    });

    test('timed: bursts start afresh in each play', async () => {
      const emitter = burst(1, 0.2, { duration: 0.3, repeat: 'timed', pause: 0.2 });
      expectNear(await birthTimes(await play(system({}, { emitter }), 70)), [0, 0.2, 0.5, 0.7, 1], 1e-5);
    });

    test('whenDead: the next play follows the last death, however that comes', async () => {
      // Each is killed in its 11th step, long before its life is over.
      const nodes = { ...launch([60, 0]), fence: node('output.killRegion', { max: [10.5, 9] }) };
      const emitter = once(3, { delay: 0.1, repeat: 'whenDead', pause: 0.05, plays: 3 });
      const player = await play(system(nodes, { emitter }));
      const starts = [];
      for (let step = 1, born = 0; step <= 60; step++) {
        player.advance(1);
        const now = (await player.readCounts()).main.born;
        if (now > born) starts.push(step);
        born = now;
        expect(player.emissionOver).toBe(starts.length === 3);
      }
      expect(starts).toEqual([7, 7 + 11 + 3, 7 + 2 * (11 + 3)]);
    });

    test('whenDead: a flow plays out whole, with new random numbers each time', async () => {
      const emitter = flow(120, { duration: 0.05, repeat: 'whenDead', pause: 0 });
      const player = await play(system({ ...life(0.2), ...spray(9) }, { emitter }), 3);
      const first = await stateOf(player);
      // The last is born at 0.05 s and dies in step 15.
      await player.advanceTo(18);
      const second = await stateOf(player);
      expect(second).toMatchObject({ born: 12, alive: 6, age: first.age });
      expect(second.vx).not.toEqual(first.vx);
    });
  });

  describe('paths', () => {
    const rider = (path, rest = {}) => system({}, { emitter: flow(60, { path, ...rest }) });

    test('a circle, with its position, scale, speed and offset', async () => {
      const settings = { position: [5, 7], pathScale: [2, 0.5], pathSpeed: 0.75, pathOffset: 0.25 };
      const { x, y } = await run(rider('circle', settings), 100);
      const angles = range(100, (step) => 2 * Math.PI * (0.25 + 0.75 * (step + 1) * DT));
      expectNear(
        [...x, ...y],
        [...angles.map((a) => 5 + 200 * Math.cos(a)), ...angles.map((a) => 7 + 50 * Math.sin(a))],
        0.01,
      );
    });

    test('a figure of eight is ridden at one speed', async () => {
      const { x, y } = await run(rider('eight', { pathSpeed: 0.25 }), 240);
      // The lemniscate of Gerono: y² = x² (1 - x²), 6.0972 long.
      expectNear(
        y.map((value) => (value / 100) ** 2),
        x.map((value) => (value / 100) ** 2 * (1 - (value / 100) ** 2)),
        2e-4,
      );
      const steps = range(239, (at) => Math.hypot(x[at + 1] - x[at], y[at + 1] - y[at]));
      expectNear(steps, Array(239).fill(609.72 / 240), 0.01);
    });

    const line = {
      pathPoints: [
        [0, 0],
        [60, 0],
      ],
      pathSpeed: 10,
    };

    test.each([
      ['once', [10, 20, 30, 40, 50, 60, 60, 60]],
      ['pingpong', [10, 20, 30, 40, 50, 60, 50, 40]],
      ['loop', [10, 20, 30, 40, 50, 60, 10, 20]],
    ])('an open spline played %s', async (pathPlay, expected) => {
      expectNear((await run(rider('spline', { ...line, pathPlay }), 8)).x, expected, 1e-3);
    });

    test('going back to the start of an open path leaves no smear', async () => {
      const emitter = flow(0, { path: 'spline', ...line, rateOverDistance: 0.5 });
      const lap = range(30, (at) => 2 * (at + 1));
      expectNear((await run(system({}, { emitter }), 12)).x, [...lap, ...lap], 1e-3);
    });

    test('a lap that ends within a step is still ridden to its end', async () => {
      const emitter = flow(0, { path: 'spline', ...line, pathSpeed: 7, rateOverDistance: 0.5 });
      const lap = range(30, (at) => 2 * (at + 1));
      expectNear((await run(system({}, { emitter }), 60)).x, Array(7).fill(lap).flat(), 1e-3);
    });

    test('a change of speed does not move the emitter', async () => {
      const player = await play(rider('spline', { ...line, pathSpeed: 1 }), 20);
      await swap(player, rider('spline', { ...line, pathSpeed: 3 }));
      player.advance(1);
      expectNear((await stateOf(player)).x.slice(-2), [20, 23], 1e-3);
    });

    test('each play of a repeating emitter rides the path from its start', async () => {
      const settings = { ...line, pathPlay: 'once', duration: 0.05, repeat: 'timed', pause: 0.1 };
      expectNear((await run(rider('spline', settings), 12)).x, [10, 20, 30, 10, 20, 30], 1e-3);
    });
  });

  test('the spawn index counts through each burst, and can be read all through life', async () => {
    const nodes = {
      index: node('input.spawnIndex'),
      count: node('input.spawnCount'),
      share: node('math.div', { a: from('index.out'), b: from('count.out') }),
      alpha: node('output.writeAlpha', { alpha: from('share.out') }),
    };
    const sprites = await spritesOf(await play(system(nodes, { emitter: burst(4, 0.1) }), 10));
    expect(sprites.map(({ color }) => color[3])).toEqual([0, 0.25, 0.5, 0.75, 0, 0.25, 0.5, 0.75]);
  });
});
