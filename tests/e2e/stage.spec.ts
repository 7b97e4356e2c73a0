import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import { expectAccessible } from './support/axe';
import { dotSystem, effectOf } from './support/effects';
import { decodePng, findSpot, pictureOf } from './support/pixels';
import { expect, test } from './support/studio';
import { WindowDriver } from './support/window';

/** One red dot, left of the middle, that only the pointer moves. */
const PEBBLE = effectOf(
  [
    dotSystem(
      'dot',
      { sprite: { size: { knob: 'girth' } } },
      {
        hover: { kind: 'field.pointerMove', in: { sweep: 0, radius: 300 } },
        shock: { kind: 'field.pointerShock', in: { strength: 20_000 } },
        well: {
          kind: 'field.pointerWell',
          in: { radius: 2000, swirl: 0, core: 0, spread: 0, strength: 6000 },
        },
        draw: { kind: 'output.addForce', in: { force: { from: 'well.force' } } },
        push: { kind: 'output.addForce', in: { force: { from: 'hover.force' } } },
        blast: { kind: 'output.addForce', in: { force: { from: 'shock.force' } } },
        brake: { kind: 'output.drag', in: { drag: 20 } },
      },
    ),
  ],
  {
    name: 'Pebble',
    knobs: { spare: { type: 'f32', value: 1 }, girth: { type: 'f32', value: 60, max: 400 } },
    presets: { Boulder: { girth: 120 } },
    stage: { controls: { size: { knob: 'girth', label: 'girth' } } },
  },
);
const PLAIN_LINK = '#w=open&n=1&z=1&g=1&f=1&d=1&s=1&p=own&r=1&m=push&q=0';

// The stage then starts paused, and draws only what a step asks for.
test.use({
  viewport: { width: 800, height: 500 },
  hasTouch: true,
  contextOptions: { reducedMotion: 'reduce' },
});

function partsOf(page: Page) {
  const canvas = page.getByRole('img', { name: "The stage's picture" });
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  return {
    canvas,
    button,
    title: page.getByRole('region', { name: 'World', exact: true }).getByRole('heading'),
    link: page.getByRole('textbox', { name: 'Link' }),
    // An earlier notice may still show, with a button of the same name.
    dismissAlert: () => page.getByRole('alert').getByRole('button', { name: 'Dismiss' }).click(),
    spot: async () => findSpot(await pictureOf(canvas)),
    async download(name: string) {
      const [file] = await Promise.all([page.waitForEvent('download'), button(name).click()]);
      return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
    },
  };
}

/** Gives the state of each track that the page has been given since. */
async function spyOnMicrophone(page: Page) {
  const tracks = await page.evaluateHandle(() => {
    const [devices, given] = [navigator.mediaDevices, [] as MediaStreamTrack[]];
    const open = devices.getUserMedia.bind(devices);
    devices.getUserMedia = async (wanted) => {
      const stream = await open(wanted);
      given.push(...stream.getTracks());
      return stream;
    };
    return given;
  });
  return () => tracks.evaluate((all) => all.map(({ kind, readyState }) => `${kind} ${readyState}`));
}

test('an effect goes on the stage, among the worlds, and out as a web page', async ({ studio }) => {
  studio.write('pebble.sparkloom', PEBBLE);
  const page = await studio.start('pebble.sparkloom');
  const ui = new WindowDriver(page);
  const { canvas, button, title, link, dismissAlert, spot, download } = partsOf(page);
  const { keyboard } = page;
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await ui.menu('View', 'Put this effect on the stage');
  await expect(title).toHaveText('Pebble');
  await expect(page.getByText('Paused at step 180')).toBeVisible();
  const first = await spot();
  const expectAreaTimes = (factor: number) =>
    expect.poll(async () => (await spot()).area / first.area / factor).toBeCloseTo(1, 0.7);

  await test.step('a control has its own name, and the keys hold while it has the focus', async () => {
    await keyboard.press('c');
    await expect(page.getByRole('slider', { name: 'Force' })).toBeDisabled();
    await page.getByRole('slider', { name: 'Size: girth' }).press('End');
    await expectAreaTimes(9);
    await keyboard.press('.');
    await expect(page.getByText('Paused at step 181')).toBeVisible();
    await button('Reset the controls').click();
    await button('Boulder').click();
    await expectAreaTimes(4);
    await expectAccessible(page);
  });

  await test.step("the PNG has the canvas's size, and none of the text", async () => {
    const { name, bytes } = await download('Save PNG');
    const saved = decodePng(bytes);
    expect({ name, width: saved.width, height: saved.height }).toEqual({
      name: 'pebble-1.png',
      width: 800,
      height: 500 - 36,
    });
    expect(findSpot(saved)).toEqual(await spot());
  });

  await test.step('a link is opened, and one that is copied gives no address of the studio away', async () => {
    await ui.type(link, 'no 1');
    await expect(page.getByRole('alert')).toContainText('not a link');
    await expect(link).toHaveValue(/^#w=open&v=Boulder&/);
    await dismissAlert();
    await page.evaluate(() =>
      navigator.clipboard.writeText('file:///site/index.html#w=wordmark&n=0&z=0&q=0'),
    );
    await link.press('ControlOrMeta+V');
    await page.getByRole('textbox', { name: 'Your own words' }).pressSequentially('1 c');
    await button('Ember').click();
    await button('Swirl').click();
    await button('Copy the link').click();
    await expect
      .poll(() => page.evaluate(() => navigator.clipboard.readText()))
      .toBe('#w=wordmark&n=0.1&z=0.25&g=1&f=1&d=1&s=1&p=ember&r=1&m=swirl&q=0&x=1+c');
  });

  await test.step('keys pick worlds by their place, and randomise, reseed and hide', async () => {
    await keyboard.press('-');
    await expect(title).toHaveText('Aurora');
    // A French keyboard has the minus where others have the 6.
    await canvas.evaluate(() =>
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key: '-', code: 'Digit6', bubbles: true })),
    );
    await expect(title).toHaveText('Wordmark');
    for (const key of 'ner') await keyboard.press(key);
    await expect(link).toHaveValue(/^#w=open&.*&p=([\da-f]{6}-){3}[\da-f]{6}&r=(?!1&)/);
    await keyboard.press('h');
    await expect(page.getByRole('main')).toHaveText('', { useInnerText: true });
    for (const key of 'hcf') await keyboard.press(key);
    await expect.poll(async () => (await canvas.boundingBox())?.y).toBe(0);
    await keyboard.press('f');
    await expect.poll(async () => (await canvas.boundingBox())?.y).toBe(36);
    await ui.menu('Stage', 'Open a link…');
    await expect(link).toBeFocused();
    await keyboard.insertText('#w=open&q=0');
    await keyboard.press('Enter');
    await expect(link).toHaveValue(PLAIN_LINK);
    await keyboard.press('t');
    await expect(page.getByText('Touring')).toBeVisible();
    for (const key of 't.') await keyboard.press(key);
    await expect(button('Tour the worlds')).toBeVisible();
    await keyboard.press('?');
    const sheet = page.getByRole('dialog', { name: 'Shortcuts' });
    await expect(sheet).toContainText('Tour the worlds');
    const keys = await sheet.locator('kbd').allTextContents();
    expect(new Set(keys).size).toBe(keys.length);
    await keyboard.press('Escape');
  });

  await studio.answerDialog('site', () => button('Export web page').click());
  const exported = page.getByRole('status').filter({ hasText: /Exported .*index\.html/ });
  await ui.button('Dismiss', exported).click();

  await test.step('the microphone drives the chosen knob, and goes with the stage', async () => {
    const tracks = await spyOnMicrophone(page);
    await button('Microphone').click();
    await expect(page.getByRole('alert')).toContainText('The microphone was refused');
    await dismissAlert();
    await page.context().grantPermissions(['microphone']);
    await button('Microphone').click();
    await button('Girth').click();
    await keyboard.press('Space');
    // Chromium's stand-in beeps.
    await expect.poll(async () => (await spot()).area, { intervals: [50] }).toBeGreaterThan(2 * first.area);
    await expect(link).toHaveValue(PLAIN_LINK);
    await button('Turn the microphone off').click();
    await button('Microphone').click();
    await expect.poll(tracks).toEqual(['audio ended', 'audio live']);
    const names = () => Promise.all(page.workers().map((worker) => worker.evaluate('name').catch(() => '')));
    expect(await names()).toContain('stage');
    await button('Atlas workspace').click();
    await expect.poll(tracks).toEqual(['audio ended', 'audio ended']);
    await expect.poll(names).not.toContain('stage');
  });

  await test.step('on a phone, the page and its hash follow each other', async () => {
    await page.setViewportSize({ width: 360, height: 640 });
    await page.goto(pathToFileURL(studio.path('site/index.html')).href);
    await expect(title).toHaveText('Pebble');
    await button('Show the controls').tap();
    await button('Attract').tap();
    await expect(page).toHaveURL(/#w=open&.*&m=attract&q=0$/);
    await expectAccessible(page);
    await page.evaluate(() => (location.hash = '#w=open&z=99&m=none&q=0'));
    await expect(page).toHaveURL(/&z=3&.*&m=none/);
    await button('Hide the controls').tap();
  });

  await test.step('a tap sends a shockwave, a move pushes, and a hold draws in', async () => {
    await button('Play').tap();
    await expect(page.getByRole('group', { name: 'Figures' })).toContainText(/\d \/s.*\d ms.*Drawn1/);
    const before = await spot();
    await page.touchscreen.tap(180 + before.x, 320 - 40);
    await expect.poll(async () => (await spot()).y).toBeGreaterThan(5);
    await page.evaluate(() => (location.hash = '#w=open&z=3&q=0'));
    // A link starts afresh, so the pebble is back.
    await expect.poll(spot).toEqual(before);
    await page.mouse.move(180 + before.x - 30, 320);
    await expect.poll(async () => (await spot()).x).toBeGreaterThan(before.x + 10);
    await page.mouse.move(180 + before.x - 60, 320);
    await page.mouse.down();
    await expect.poll(async () => (await spot()).x).toBeLessThan(before.x - 10);
    await page.mouse.up();
  });

  await test.step('it records WebM, or says that it cannot', async () => {
    // Only a timer of exactly five seconds is cut short.
    const waits = await page.evaluateHandle(() => {
      const [start, cut] = [setTimeout, [] as number[]];
      const setShort = (run: () => void, ms: number) => start(run, ms === 5000 ? (cut.push(ms), 1000) : ms);
      Object.assign(window, { setTimeout: setShort });
      return cut;
    });
    const { name, bytes } = await download('Record 5 seconds of WebM');
    expect([name, bytes.toString('hex', 0, 4)]).toEqual(['pebble-1.webm', '1a45dfa3']);
    expect(await waits.jsonValue()).toEqual([5000]);
    // Matroska's PixelWidth and PixelHeight.
    expect(bytes.toString('hex', 0, 400)).toContain('b0820168ba820280');
    await page.evaluate(() => (MediaRecorder.isTypeSupported = () => false));
    await button('Record 5 seconds of WebM').click();
    await expect(page.getByRole('alert')).toContainText('This browser cannot record WebM.');
  });
});
