import { describe, expect, test } from 'vitest';
import { benchOn, gpu, stateOf } from '../support/backends';
import { effectOf, flow, force, from, launch, node, system, tint } from '../support/effects';
import { countCalls } from '../support/watch-device';

const WAITING = ['createComputePipeline', 'createRenderPipeline'];
const COMPILING = ['createShaderModule', ...WAITING, ...WAITING.map((name) => `${name}Async`)];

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
