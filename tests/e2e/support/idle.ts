import { expect, type Page } from '@playwright/test';

const NO_WORK = { frames: 0, timers: 0, intervals: 0, messages: 0, submits: 0 };

/** From its next load on, the page has `workDuring(frames)`: what it does while the display refreshes so often. */
export function countWork(page: Page) {
  return page.addInitScript((noWork) => {
    const { requestAnimationFrame: nextFrame, setInterval, clearInterval } = globalThis;
    const intervals = new Set();
    let work = { ...noWork };
    for (const [owner, name, kind] of [
      [globalThis, 'requestAnimationFrame', 'frames'],
      [globalThis, 'setTimeout', 'timers'],
      [Worker.prototype, 'postMessage', 'messages'],
      [globalThis.GPUQueue?.prototype ?? {}, 'submit', 'submits'],
    ]) {
      const original = owner[name];
      owner[name] = function (...args) {
        work[kind]++;
        return original.apply(this, args);
      };
    }
    Object.assign(globalThis, {
      setInterval(...args) {
        const id = setInterval(...args);
        intervals.add(id);
        return id;
      },
      clearInterval(id) {
        intervals.delete(id);
        clearInterval(id);
      },
      async workDuring(frames) {
        work = { ...noWork };
        for (let frame = 0; frame < frames; frame++) await new Promise((next) => nextFrame(next));
        return { ...work, intervals: intervals.size };
      },
    });
  }, NO_WORK);
}

/** They span several frames of a slowed preview. */
const workOf = (page: Page) => page.evaluate(() => globalThis.workDuring(18));

export const expectIdle = (page: Page) => expect.poll(() => workOf(page)).toEqual(NO_WORK);

const expectBusy = (page: Page) => expect.poll(async () => (await workOf(page)).frames).toBeGreaterThan(0);

/** For a page that plays. Like the minimised app, it is still given the frames that it asks for. */
export async function expectIdleWhileHidden(page: Page) {
  const become = (state: DocumentVisibilityState) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'visibilityState', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, state);
  await become('hidden');
  await expectIdle(page);
  await become('visible');
  await expectBusy(page);
}
