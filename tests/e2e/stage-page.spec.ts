import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, type Page, test } from '@playwright/test';
import { decode } from 'fast-png';
import { DIST } from '../../build/paths.js';
import { effectFor } from '../support/stage-effect';
import { countGpuCalls, spyOnGpu } from './support/gpu-spy';
import { openPage, run } from './support/installed-game';
import { disguiseAs } from './support/machines';
import { WEBGPU } from './support/studio';

const [WIDTH, HEIGHT] = [320, 180];
const LINK = '#w=words&x=Hi&z=1.5&t=0.05&p=glacier&r=9&q=0';

test.use({ viewport: { width: WIDTH, height: HEIGHT }, contextOptions: { reducedMotion: 'reduce' } });

/** The canvas alone, once it has its first picture. */
async function pictureOn(page: Page) {
  const canvas = page.locator('canvas').first();
  await expect(canvas).toHaveJSProperty('width', WIDTH);
  const address = await canvas.evaluate((element: HTMLCanvasElement) => element.toDataURL());
  return address.split(',')[1];
}

/** The mean of red, of green and of blue. */
function colorOf(picture: string) {
  const { data, channels } = decode(Buffer.from(picture, 'base64'));
  const sums = [0, 0, 0, 0];
  data.forEach((value, at) => (sums[at % channels] += value));
  return sums.slice(0, 3).map((sum) => sum / (WIDTH * HEIGHT));
}

test(
  'the exported page plays from any path and from a disk, on both back ends',
  WEBGPU,
  async ({ page }, info) => {
    const site = info.outputPath('site');
    mkdirSync(site, { recursive: true });
    writeFileSync(join(site, 'disc.sparkloom'), JSON.stringify(effectFor()));
    writeFileSync(join(site, 'words.sparkloom'), JSON.stringify(effectFor({ text: 'Own' })));
    const files = ['disc.sparkloom', 'words.sparkloom'];
    await run(site, process.execPath, join(DIST, 'cli/main.js'), 'stage', ...files, '--out', 'my fx/stage');
    const requests: string[] = [];
    page.on('request', (request) => requests.push(request.url()));

    await disguiseAs(page, 'without WebGPU');
    const complaints = await openPage(
      page,
      site,
      `my fx/stage/index.html${LINK}`,
      "default-src 'self'; img-src data:",
    );
    const served = await pictureOn(page);
    const [red, , blue] = colorOf(served);

    await test.step('it starts on an advanced frame in the colours of its link, and asks only its own folder', () => {
      expect(blue).toBeGreaterThan(Math.max(1, 1.2 * red));
      expect(requests.filter((url) => !url.startsWith('http://localhost/my%20fx/stage/'))).toEqual([]);
    });

    await test.step('a new hash is taken up, and a senseless one too', async () => {
      await page.evaluate(() => (location.hash = '#w=%&n=-1e99&p=ember&z=x&r=2'));
      await expect.poll(async () => colorOf(await pictureOn(page))).not.toEqual(colorOf(served));
      const [nowRed, , nowBlue] = colorOf(await pictureOn(page));
      expect(nowRed).toBeGreaterThan(1.2 * nowBlue);
    });

    const onDisk = pathToFileURL(join(site, 'my fx/stage/index.html')).href + LINK;
    await page.unrouteAll();
    await test.step('from a disk, the same link gives the same picture', async () => {
      await page.goto(onDisk);
      expect(await pictureOn(page)).toBe(served);
    });

    await test.step('WebGPU draws it too, does nothing while paused, and outlives its device', async () => {
      await disguiseAs(page, 'with a hardware GPU');
      await countGpuCalls(page);
      await page.reload();
      const picture = await pictureOn(page);
      colorOf(picture).forEach((mean, at) => expect(mean / colorOf(served)[at]).toBeCloseTo(1, 1));
      const gpu = await spyOnGpu(page);
      await expect.poll(() => gpu.submitsDuring(5)).toBe(0);

      await page
        .locator('canvas')
        .first()
        .evaluate((canvas) => void (canvas.width = 1));
      await gpu.loseDevice();
      expect(await pictureOn(page)).toBe(picture);
      expect(await gpu.deviceCount()).toBe(2);
    });
    expect(complaints).toEqual([]);
  },
);
