// `npm run demo` films the built studio for the README. It takes a step at a time, so a slow machine gives the same film.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { PNG } from 'pngjs';
import { runnerImport } from 'vite';
import { buildBundles } from './bundles.js';
import { CHROMIUM_SWITCHES } from './chromium-switches.js';
import { ROOT } from './paths.js';

const FILM = join(ROOT, 'docs/images/studio.webp');
const [WIDTH_PX, HEIGHT_PX] = [1280, 860];
const STEPS_A_FRAME = 3;
const FRAME_MS = (1000 * STEPS_A_FRAME) / 60;
const [SWING_FRAMES, PRESET_FRAMES] = [56, 24];
const BLOCK_PX = 16;
/** The filter would smear what is clear over the edge of what is not. */
const ENCODING = { quality: 80, filter_strength: 0 };
/** The time of a frame would tell of the machine that films. */
const STYLE = '[title="Time to simulate and draw one frame"] { visibility: hidden }';

/** @type {(path: string) => Promise<any>} */
const importSource = async (path) => (await runnerImport(join(ROOT, path))).module;
const { findChromium } = await importSource('electron/host/find-chromium.ts');
const { openWebpEncoder } = await importSource('shared/bake/targets/webp-codec.ts');
const { animatedWebp } = await importSource('shared/bake/targets/webp-container.ts');
const { launchInBrowser } = await importSource('tests/e2e/support/launch.ts');
const { disguiseAs } = await importSource('tests/e2e/support/machines.ts');
const { WindowDriver } = await importSource('tests/e2e/support/window.ts');

/**
 * The campfire burns, the wind's slider swings both ways, and a preset turns it blue.
 * @param {import('@playwright/test').Page} page
 * @returns {Promise<Buffer[]>} A PNG a frame.
 */
async function film(page) {
  const ui = new WindowDriver(page);
  /** @type {Buffer[]} */
  const pictures = [];
  let steps = 60;
  async function shoot() {
    for (let step = 0; step < STEPS_A_FRAME; step++) await ui.button('Step').dispatchEvent('click');
    steps += STEPS_A_FRAME;
    await ui
      .figure('Time')
      .getByText(`${(steps / 60).toFixed(2)} s`)
      .waitFor();
    pictures.push(await page.screenshot({ style: STYLE }));
  }

  await page.getByRole('button', { name: 'Campfire', exact: true }).click();
  await ui.panel('Systems').getByRole('button', { name: 'flames', exact: true }).click();
  // Its lanes dim after every edit, which would flicker.
  await page.getByRole('tab', { name: 'Timeline' }).click({ button: 'middle' });
  await ui.showStep(steps);

  const { x, y, width, height } = await ui.knob('wind').getByRole('slider').boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  for (let frame = 0; frame < SWING_FRAMES; frame++) {
    await page.mouse.move(
      x + width * (0.5 + 0.45 * Math.sin((2 * Math.PI * frame) / SWING_FRAMES)),
      y + height / 2,
    );
    await shoot();
  }
  await page.mouse.up();

  await ui.button('Apply preset').click();
  await ui.menu('spirit');
  for (let frame = 0; frame < PRESET_FRAMES; frame++) await shoot();
  return pictures;
}

/**
 * Makes clear each block that is as it was, so that the panels are stored once and not in every frame.
 * @param {Uint8Array} pixels
 * @param {Uint8Array} before
 */
function changesOnly(pixels, before) {
  /** @type {(at: number) => number} */
  const blockOf = (at) =>
    Math.floor(at / 4 / WIDTH_PX / BLOCK_PX) * WIDTH_PX + Math.floor(((at >> 2) % WIDTH_PX) / BLOCK_PX);
  const changed = new Set();
  for (let at = 0; at < pixels.length; at++) if (pixels[at] !== before[at]) changed.add(blockOf(at));
  const changes = Uint8Array.from(pixels);
  for (let at = 3; at < changes.length; at += 4) if (!changed.has(blockOf(at))) changes[at] = 0;
  return changes;
}

/** @param {Buffer[]} pictures */
async function encode(pictures) {
  const encodeStill = await openWebpEncoder();
  const size = [WIDTH_PX, HEIGHT_PX];
  /** @type {Uint8Array} */
  let before = new Uint8Array(4 * WIDTH_PX * HEIGHT_PX);
  const frames = pictures.map((png) => {
    const picture = PNG.sync.read(png);
    const data = changesOnly(picture.data, before);
    before = picture.data;
    const still = encodeStill({ ...picture, data }, ENCODING);
    return { still, box: { at: [0, 0], size }, durationMs: FRAME_MS, isPatch: true };
  });
  return animatedWebp(size, true, frames);
}

await buildBundles(['cli', 'window']);
const folder = mkdtempSync(join(tmpdir(), 'sparkloom-demo-'));
// Without a software GPU in the way, a frame takes a fraction of the time.
const args = [...CHROMIUM_SWITCHES, '--disable-gpu-compositing'];
const browser = await chromium.launch({ executablePath: findChromium(), args });
const page = await browser.newPage({ viewport: { width: WIDTH_PX, height: HEIGHT_PX } });
const studio = await launchInBrowser(page, folder, []);
try {
  await disguiseAs(page, 'without WebGPU or WebGL2');
  await studio.load();
  writeFileSync(FILM, await encode(await film(page)));
} finally {
  await browser.close();
  await studio.stop();
  rmSync(folder, { recursive: true });
}
