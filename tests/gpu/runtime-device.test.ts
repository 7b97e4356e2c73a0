import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { createRuntime } from '#shared/runtime/index';
import { effectOf, flow, from, life, node, once, system } from '../support/effects';
import { compiledOf, dawn, device, onGpu, requestDevice } from '../support/runtime';
import { countCalls, watchMemory } from '../support/watch-device';

const knobs = {
  shine: { type: 'f32', value: 0 },
  rate: { type: 'f32', value: 60 },
  palette: { type: 'gradient', value: ['#f00', '#00f'] },
};
const painted = {
  ramp: node('gen.gradientOverLife', {}, { gradient: { knob: 'palette' } }),
  tint: node('output.writeColor', { color: from('ramp.out') }),
  ...life(0.05),
};
const FIRE = effectOf(
  [
    system(painted, { emitter: flow({ knob: 'rate' }), capacity: 32 }),
    system(life(0.05), { id: 'other', emitter: once(2, { repeat: 'whenDead', pause: 0 }), capacity: 8 }),
  ],
  { knobs },
);

describe.skipIf(!device)("on the game's device", () => {
  const { runtime, load, run } = onGpu || {};

  test('playing, knobs, drawing and the end compile nothing and map no buffer, and an update is one submit', async () => {
    const effect = await load({ ...FIRE, glow: { strength: { knob: 'shine' } } });
    const target = runtime.createTarget(8, 8);
    onTestFinished(() => target.destroy());
    const makers = [
      'ShaderModule',
      'ComputePipeline',
      'ComputePipelineAsync',
      'RenderPipeline',
      'RenderPipelineAsync',
    ];
    const compiled = countCalls(GPUDevice.prototype, ...makers.map((name) => `create${name}`));
    const mapped = countCalls(GPUBuffer.prototype, 'mapAsync');
    const submits = countCalls(GPUQueue.prototype, 'submit');
    const passes = countCalls(GPUCommandEncoder.prototype, 'beginComputePass');
    const indirect = countCalls(GPUComputePassEncoder.prototype, 'dispatchWorkgroupsIndirect');
    const made = watchMemory();
    device.pushErrorScope('validation');

    const all = Array.from({ length: 5 }, () => effect.play());
    expect([...made].filter(({ label }) => /table|image/.test(label))).toEqual([]);
    all[0].burst(3);
    runtime.update(2 / 60);
    expect([submits.calls, passes.calls]).toEqual([1, 1]);
    all[1].params.set({ rate: 120, shine: 1, palette: ['#fff'] });
    runtime.update(1 / 60);
    expect([submits.calls, passes.calls]).toEqual([2, 2]);
    runtime.draw(target);
    for (const each of all) each.stop();
    run(4);
    expect(all.map(({ state }) => state)).toEqual(all.map(() => 'finished'));
    expect([compiled.calls, mapped.calls]).toEqual([0, 0]);
    expect(indirect.calls, 'indirect dispatches for such small pools').toBe(0);
    expect(await device.popErrorScope()).toBeNull();
  });

  test('1,000 cycles of create and destroy leave no buffer or texture behind', async () => {
    const living = watchMemory();
    device.pushErrorScope('validation');
    const compiled = compiledOf({ ...FIRE, systems: FIRE.systems.slice(0, 1) });
    let effect = await runtime.load(compiled);
    const shared = living.size;
    for (let cycle = 1; cycle <= 1000; cycle++) {
      const fire = effect.play();
      if (cycle % 10 === 0) fire.params.set('palette', ['#fff']);
      if (cycle % 20 === 0) fire.update(1 / 60);
      fire.destroy();
      expect(living.size).toBe(shared);
      if (cycle % 100 > 0) continue;
      effect.play();
      effect.destroy();
      expect(living.size).toBe(0);
      effect = await runtime.load(compiled);
    }
    effect.destroy();
    expect([shared, living.size]).toEqual([2, 0]);
    expect(await device.popErrorScope()).toBeNull();
  });

  test('a runtime frees all that it made, and leaves the device working, with its handler', async () => {
    const handler = (device.onuncapturederror = () => {});
    onTestFinished(() => void (device.onuncapturederror = null));
    const living = watchMemory();
    const destroyed = countCalls(GPUDevice.prototype, 'destroy');
    const mine = await createRuntime({ device });
    const fire = (await mine.load(compiledOf(system()))).play();
    const target = mine.createTarget(8, 8);
    mine.draw(target);
    const loading = mine.load(compiledOf(system()));
    mine.destroy();
    mine.update(1 / 60);
    fire.draw(target);
    await expect(loading).rejects.toThrow('The runtime was destroyed');
    expect([mine.kind, fire.state, living.size, destroyed.calls]).toEqual(['gpu', 'destroyed', 0, 0]);
    expect(device.onuncapturederror).toBe(handler);
  });

  test('a lost device is announced, and instances still finish', async () => {
    const doomed = await requestDevice();
    const mine = await createRuntime({ device: doomed });
    const fire = (await mine.load(compiledOf(system(life(0.1))))).play();
    const lost = vi.fn();
    mine.on('lost', lost);
    mine.update(1 / 60);
    doomed.destroy();
    await vi.waitFor(() => expect(lost).toHaveBeenCalledOnce(), 60_000);
    expect(fire.liveCount).toBe(0);
    await expect(fire.readCounts()).resolves.toMatchObject({ alive: 0 });
    mine.update(0.1);
    expect([mine.isLost, fire.state]).toEqual([true, 'finished']);
    await expect(mine.load(compiledOf(system()))).rejects.toThrow('lost its device');
    mine.destroy();
  });

  test('left to itself it passes over a software GPU, unless it is told to take a GPU', async () => {
    const { isFallbackAdapter } = (await dawn.requestAdapter({ powerPreference: 'high-performance' })).info;
    const destroyed = countCalls(GPUDevice.prototype, 'destroy');
    const [auto, forced] = [
      await createRuntime({ gpu: dawn }),
      await createRuntime({ gpu: dawn, backend: 'gpu' }),
    ];
    expect([auto.kind, forced.kind]).toEqual([isFallbackAdapter ? 'cpu' : 'gpu', 'gpu']);
    auto.destroy();
    forced.destroy();
    expect(destroyed.calls).toBe(2);
  });
});
