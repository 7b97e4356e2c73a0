import { describe, expect, test } from 'vitest';
import { benchOn, gpu, onEachBackend, spritesOf, stateOf } from '../support/backends';
import {
  effectOf,
  flow,
  force,
  from,
  launch,
  node,
  randomLife,
  spray,
  system,
  tint,
} from '../support/effects';
import { countCalls } from '../support/watch-device';

const WAITING = ['createComputePipeline', 'createRenderPipeline'];
const COMPILING = ['createShaderModule', ...WAITING, ...WAITING.map((name) => `${name}Async`)];

onEachBackend(({ play, swap }) => {
  test('the living carry on through a recompile that adds attributes', async () => {
    const settings = { emitter: flow(600) };
    const player = await play(system({ ...randomLife(0.1, 1), ...spray(50) }, settings), 40);
    const before = await stateOf(player);
    const turned = { turn: node('output.initRotation', { rot: 2 }), ...force('g', 'field.gravity') };
    await swap(player, system({ ...randomLife(0.1, 1), ...spray(50), ...turned }, settings));
    expect(await stateOf(player)).toEqual(before);
    player.advance(1);
    const rotations = (await spritesOf(player)).map(({ rotation }) => rotation);
    expect(rotations.slice(-11)).toEqual([0, ...Array(10).fill(2)]);
  });

  test('a smaller capacity keeps the oldest, and a larger one keeps all', async () => {
    const sized = (capacity) => system(spray(50), { capacity, emitter: flow(600) });
    const player = await play(sized(1000), 30);
    const { x } = await stateOf(player);
    await swap(player, sized(5000));
    expect((await stateOf(player)).x).toEqual(x);
    await swap(player, sized(100));
    expect((await stateOf(player)).x).toEqual(x.slice(0, 100));
    player.advance(1);
    expect(await stateOf(player)).toMatchObject({ alive: 100, overflowCount: 10 });
  });

  test('a later edit overtakes one that is still compiling', async () => {
    const player = await play(system(launch([60, 0])), 1);
    const slow = swap(player, system({ ...launch([60, 0]), ...force('v', 'field.vortex', { pull: 900 }) }));
    await swap(player, system(launch([60, 0])));
    await slow;
    player.advance(9);
    expect((await stateOf(player)).vx).toEqual([60]);
  });
});

describe.skipIf(!gpu)('on the GPU', () => {
  const { play, swap, pictureOf } = benchOn(gpu);

  test('an edit of any kind of value is in the very next frame, and makes no pipeline, buffer or texture', async () => {
    const effectWith = ({ speed, rate, color, size, g, strength }) =>
      effectOf(
        system(
          {
            ...launch([speed, 0]),
            ...force('fall', 'field.gravity', { g: { knob: 'g' } }),
            ramp: node('gen.gradientOverLife', {}, { gradient: [[0, color]] }),
            ...tint(from('ramp.out')),
          },
          { emitter: flow(rate), sprite: { size } },
        ),
        { knobs: { g: { type: 'vec2', value: [0, g] } }, glow: { strength } },
      );
    const player = await play(
      effectWith({ speed: 1, rate: 60, color: '#ff0000', size: 4, g: 0, strength: 1 }),
      2,
    );
    const target = gpu.createTarget(32, 32);
    const draw = () => player.draw(target, { center: [0, 0], scale: 1, background: [0, 0, 0, 0] });
    draw();

    const made = countCalls(GPUDevice.prototype, ...COMPILING, 'createBuffer', 'createTexture');
    void swap(player, effectWith({ speed: 5, rate: 180, color: '#00ff00', size: 20, g: 60, strength: 2 }));
    player.advance(1);
    draw();
    expect(made.calls).toBe(0);

    const { vx, vy } = await stateOf(player);
    expect(vx).toEqual([1, 1, 5, 5, 5]);
    expect(vy[0]).toBeCloseTo(1, 5);
    const [red, green] = (await target.read()).slice(4 * (16 * 32 + 20));
    expect([red, green > 0.1]).toEqual([0, true]);
    target.destroy();
  });

  test('a recompile waits for no pipeline, and the old program plays until the new one is ready', async () => {
    const player = await play(system(launch([60, 0])), 1);
    await pictureOf(player);
    const waiting = countCalls(GPUDevice.prototype, ...WAITING);
    const ready = swap(
      player,
      system({
        ...launch([60, 0]),
        ...force('fall', 'field.gravity', { g: [0, 60] }),
        ...force('pull', 'field.spring', { stiffness: 0 }),
      }),
    );
    player.advance(5);
    await ready;
    player.advance(2);
    await pictureOf(player);
    expect((await stateOf(player)).vy[0]).toBeCloseTo(2, 5);
    expect(waiting.calls).toBe(0);
  });
});
