import type { Page } from '@playwright/test';

/** The longest frame in which the preview's clock still keeps up with real time. */
const FRAME_MS = 100;

/**
 * A playing preview draws as fast as it can, which on a software GPU takes every core. It waits for each
 * frame before it starts the next, so slow frames leave it idle, and the rest of the window at full speed.
 */
export function slowPreviewFrames(page: Page) {
  return page.addInitScript((frameMs) => {
    let lastTurnMs = -Infinity;
    async function nextTurn() {
      await new Promise((resolve) => setTimeout(resolve, lastTurnMs + frameMs - performance.now()));
      lastTurnMs = performance.now();
    }

    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message, ...rest) {
      const post = () => postMessage.call(this, message, ...rest);
      if (['render', 'frame'].includes(message?.m)) void nextTurn().then(post);
      else post();
    };

    // Only WebGPU's work for a canvas is slowed, not an export's.
    if (!globalThis.GPUQueue) return;
    let isForCanvas = false;
    const { getCurrentTexture } = GPUCanvasContext.prototype;
    GPUCanvasContext.prototype.getCurrentTexture = function () {
      isForCanvas = true;
      return getCurrentTexture.call(this);
    };
    const { onSubmittedWorkDone } = GPUQueue.prototype;
    GPUQueue.prototype.onSubmittedWorkDone = function () {
      const done = onSubmittedWorkDone.call(this);
      if (!isForCanvas) return done;
      isForCanvas = false;
      return done.then(nextTurn);
    };
  }, FRAME_MS);
}
