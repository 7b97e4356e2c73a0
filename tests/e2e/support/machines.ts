import { expect, type Disposable, type Page } from '@playwright/test';

/** What a browser may lack, as a script for the page and for each worker that starts from a blob. */
const NO_WEBGPU = 'delete Object.getPrototypeOf(navigator).gpu;';
const NO_WEBGL2 = `
  const offered = OffscreenCanvas.prototype.getContext;
  OffscreenCanvas.prototype.getContext = function (kind, options) {
    return kind === 'webgl2' ? null : offered.call(this, kind, options);
  };`;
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

const disguises = new WeakMap<Page, Disposable[]>();

/** From its next load on, the page is as if on `machine`. */
export async function disguiseAs(page: Page, machine: Machine) {
  for (const earlier of disguises.get(page) ?? []) await earlier.dispose();
  const { script } = MACHINES[machine];
  const inPage = await page.addInitScript(`{${script}}`);
  const inWorkers = await page.addInitScript((prelude) => {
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
        // The timeline's counts come and go beside the preview.
        if (options.name === 'census') this.#isLate = false;
        else calls.started++;
      }
      override postMessage(message: unknown) {
        if (this.#isLate && calls.held) calls.held.push(() => super.postMessage(message));
        else super.postMessage(message);
      }
    };
  }, KEEP_CONTEXT + script);
  disguises.set(page, [inPage, inWorkers]);
}

/** Watches and steers the workers that the window starts. */
export function workersOf(page: Page) {
  const blobUrls = () => page.evaluate(() => (globalThis as SpiedWindow).workerCalls.blobUrls.size);
  return {
    started: () => page.evaluate(() => (globalThis as SpiedWindow).workerCalls.started),
    blobUrls,
    /** The preview has the worker of its latest code, the timeline has its counts, and no other worker is left. */
    async expectOne() {
      await expect(page.locator('.timeline')).toHaveAttribute('aria-busy', 'false');
      await expect.poll(blobUrls).toBe(1);
      await expect.poll(() => page.workers().length).toBe(1);
    },
    holdNewWorkers: () => page.evaluate(() => void ((globalThis as SpiedWindow).workerCalls.held = [])),
    releaseWorkers: () =>
      page.evaluate(() => {
        const { workerCalls } = globalThis as SpiedWindow;
        workerCalls.held!.forEach((post) => post());
        workerCalls.held = undefined;
      }),
    async loseWebGl() {
      await expect.poll(() => page.workers().length, 'the timeline has its counts').toBe(1);
      await page
        .workers()
        .at(0)!
        .evaluate(() =>
          (globalThis as SpiedWindow).lastContext.getExtension('WEBGL_lose_context')!.loseContext(),
        );
    },
  };
}
