import { expect } from '@playwright/test';
import { countPixels, levelsApart, screenshotOf } from '../support/pixels';
import { openPage } from '../support/site';
import { countResources, expectNothingHeld } from './count-resources';
import { test } from './installed-game';

test('the element plays a pack or a file, follows its attributes, and frees all', async ({ page, game }) => {
  await page.setViewportSize({ width: 340, height: 340 });
  await countResources(page);
  const complaints = await openPage(page, game, 'element.html');
  const element = page.locator('sparkloom-effect');
  /** Sets attributes, or with null removes them, and waits for an event. */
  const set = (attributes, event) =>
    element.evaluate(
      (self, [values, awaited]) =>
        new Promise((resolve) => {
          const onEvent = (fired) => (fired.preventDefault(), resolve(fired.message));
          if (awaited) self.addEventListener(awaited, onEvent, { once: true });
          else resolve(undefined);
          for (const [name, value] of Object.entries(values))
            if (value === null) self.removeAttribute(name);
            else self.setAttribute(name, value);
        }),
      [attributes, event],
    );
  const state = () => element.evaluate(({ instance }) => instance && [instance.state, instance.seed]);
  const ofColor = async (...wanted) =>
    countPixels(await screenshotOf(element), (...color) => levelsApart(color, wanted) < 2);

  await expect.poll(state).toEqual(['playing', 7]);
  expect(await element.evaluate(({ instance }) => instance.params.get('wind'))).toBe(200);
  expect(await set({ effect: 'smoke' }, 'error')).toMatch(/"exhaust", "explosion"/);
  expect(await set({ src: 'absent.sparkloom' }, 'error')).toMatch(
    /absent.sparkloom could not be fetched: status 404/,
  );

  await set({ src: 'block.sparkloom', knobs: '{"color": "#00ff00"}', zoom: 2 }, 'load');
  await expect.poll(() => ofColor(0, 255, 0)).toBe(80 * 40);
  await element.evaluate((self) => void Object.assign(self, { paused: true, knobs: {} }));
  await expect.poll(() => ofColor(255, 128, 64)).toBe(80 * 40);
  expect(await set({ knobs: '{"colour": 1}' }, 'error')).toMatch(/no knob "colour"/);
  expect(await set({ knobs: 'wind' }, 'error')).toMatch(/JSON object/);
  expect(await state()).toEqual(['paused', 7]);

  await set({ knobs: '{"life": 0.05}', seed: 8, paused: null }, 'finished');
  await set({}, 'finished');
  await set({ loop: null }, 'finished');
  expect(await state()).toEqual(['finished', 8]);

  await element.evaluate((self) => self.remove());
  const early = await page.evaluate(async () => {
    // Another document's element is not yet ours, as one is not before the module has run.
    const self = new DOMParser().parseFromString('<sparkloom-effect>', 'text/html').body.firstChild;
    document.body.append(Object.assign(self, { src: 'block.sparkloom', seed: 9, backend: 'cpu' }));
    await new Promise((resolve) => self.addEventListener('load', resolve));
    const { seed } = self.instance;
    self.remove();
    return seed;
  });
  expect(early).toBe(9);
  await expectNothingHeld(page);
  expect(complaints).toEqual([expect.stringContaining('404')]);
});
