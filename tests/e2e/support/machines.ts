import type { Page } from '@playwright/test';

/** What a browser may lack, as a script for the page and for each worker that starts from a blob. */
const NO_WEBGPU = 'delete Object.getPrototypeOf(navigator).gpu;';
const NO_WEBGL2 = 'OffscreenCanvas.prototype.getContext = () => null;';
const NO_FLOAT_TARGETS = 'WebGL2RenderingContext.prototype.getExtension = () => null;';

export const MACHINES = {
  'with WebGPU': { script: '', adapter: /^(?!No adapter|CPU)/ },
  'without WebGPU': { script: NO_WEBGPU, adapter: 'CPU back end, drawn with WebGL2' },
  'without WebGPU or WebGL2': { script: NO_WEBGPU + NO_WEBGL2, adapter: 'CPU back end, drawn in software' },
  'without float targets': {
    script: NO_WEBGPU + NO_FLOAT_TARGETS,
    adapter: 'CPU back end, drawn with WebGL2',
  },
  'with a hardware GPU': {
    script: "Object.defineProperty(GPUAdapterInfo.prototype, 'isFallbackAdapter', { value: false });",
    adapter: /^(?!No adapter|CPU)/,
  },
};
export type Machine = keyof typeof MACHINES;

const KEEP_CONTEXT = `
  const { getContext } = OffscreenCanvas.prototype;
  OffscreenCanvas.prototype.getContext = function (...args) {
    return (globalThis.lastContext = getContext.apply(this, args));
  };`;

interface WorkerCalls {
  started: number;
  blobUrls: Set<string>;
  /** While this is a list, workers that start get no messages, and so never become ready. */
  held: (() => void)[] | undefined;
}
type SpiedWindow = typeof globalThis & { workerCalls: WorkerCalls; lastContext: WebGL2RenderingContext };

/** Reloads the window as if on another machine, and watches the workers that it starts. */
export async function reloadOn(page: Page, machine: Machine) {
  const { script } = MACHINES[machine];
  await page.addInitScript(`{${script}}`);
  await page.addInitScript((prelude) => {
    const calls: WorkerCalls = { started: 0, blobUrls: new Set(), held: undefined };
    (globalThis as SpiedWindow).workerCalls = calls;
    const { createObjectURL, revokeObjectURL } = URL;
    const type = 'text/javascript';
    const preludeUrl = createObjectURL(new Blob([prelude], { type }));
    URL.createObjectURL = (blob: Blob) => {
      if (blob.type !== type) return createObjectURL(blob);
      const url = createObjectURL(new Blob([`import '${preludeUrl}';\n`, blob], { type }));
      calls.blobUrls.add(url);
      return url;
    };
    URL.revokeObjectURL = (url) => {
      calls.blobUrls.delete(url);
      revokeObjectURL(url);
    };
    globalThis.Worker = class extends Worker {
      #isLate = calls.held !== undefined;
      constructor(url: string, options: WorkerOptions) {
        super(url, options);
        calls.started++;
      }
      override postMessage(message: unknown) {
        if (this.#isLate && calls.held) calls.held.push(() => super.postMessage(message));
        else super.postMessage(message);
      }
    };
  }, KEEP_CONTEXT + script);
  await page.reload();

  return {
    started: () => page.evaluate(() => (globalThis as SpiedWindow).workerCalls.started),
    blobUrls: () => page.evaluate(() => (globalThis as SpiedWindow).workerCalls.blobUrls.size),
    holdNewWorkers: () => page.evaluate(() => void ((globalThis as SpiedWindow).workerCalls.held = [])),
    releaseWorkers: () =>
      page.evaluate(() => {
        const { workerCalls } = globalThis as SpiedWindow;
        workerCalls.held!.forEach((post) => post());
        workerCalls.held = undefined;
      }),
    loseWebGl: () =>
      page
        .workers()
        .at(-1)!
        .evaluate(() =>
          (globalThis as SpiedWindow).lastContext.getExtension('WEBGL_lose_context')!.loseContext(),
        ),
  };
}
