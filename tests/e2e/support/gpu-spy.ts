import { expect, type Page } from '@playwright/test';

interface GpuCalls {
  /** Pipelines and shader modules created. */
  compiles: number;
  submits: number;
  devices: GPUDevice[];
}
type SpiedWindow = typeof globalThis & { gpuCalls: GpuCalls };

/** From its next load on, the page counts what it asks of WebGPU. */
export async function countGpuCalls(page: Page) {
  await page.addInitScript(() => {
    if (!globalThis.GPUDevice) return;
    const calls: GpuCalls = { compiles: 0, submits: 0, devices: [] };
    (globalThis as SpiedWindow).gpuCalls = calls;
    function watch<T extends object>(prototype: T, name: string, onCall: (owner: T) => void) {
      const original = Reflect.get(prototype, name) as (...args: unknown[]) => unknown;
      Reflect.set(prototype, name, function (this: T, ...args: unknown[]) {
        onCall(this);
        return original.apply(this, args);
      });
    }
    for (const name of Object.getOwnPropertyNames(GPUDevice.prototype)) {
      if (!/^create(ShaderModule|(Compute|Render)Pipeline(Async)?)$/.test(name)) continue;
      watch(GPUDevice.prototype, name, (device) => {
        calls.compiles++;
        if (!calls.devices.includes(device)) calls.devices.push(device);
      });
    }
    watch(GPUQueue.prototype, 'submit', () => calls.submits++);
  });
}

export async function spyOnGpu(page: Page) {
  // Without it every count would stay at zero, and "compiles nothing" could not fail.
  expect(await page.evaluate(() => 'gpu' in navigator), 'the spec is tagged WEBGPU').toBe(true);
  return {
    compiles: () => page.evaluate(() => (globalThis as SpiedWindow).gpuCalls.compiles),
    deviceCount: () => page.evaluate(() => (globalThis as SpiedWindow).gpuCalls.devices.length),
    loseDevice: () => page.evaluate(() => (globalThis as SpiedWindow).gpuCalls.devices.at(-1)!.destroy()),
    /** How many submits happen while the display refreshes `frames` times. */
    submitsDuring: (frames: number) =>
      page.evaluate(async (count) => {
        const { gpuCalls } = globalThis as SpiedWindow;
        const before = gpuCalls.submits;
        for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
        return gpuCalls.submits - before;
      }, frames),
  };
}
