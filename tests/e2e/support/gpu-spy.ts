import type { Page } from '@playwright/test';

interface GpuCalls {
  /** Pipelines and shader modules created. */
  compiles: number;
  submits: number;
  devices: GPUDevice[];
}
type SpiedWindow = typeof globalThis & { gpuCalls: GpuCalls };

/** Counts what the window asks of WebGPU. The window is reloaded, so that the count starts with it. */
export async function spyOnGpu(page: Page) {
  await page.addInitScript(() => {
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
  await page.reload();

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
