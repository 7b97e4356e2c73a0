import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, type Page, test } from '@playwright/test';
import { effectFor } from '../support/stage-effect';
import { sparkloom } from './support/command';
import { countGpuCalls, spyOnGpu } from './support/gpu-spy';
import { disguiseAs } from './support/machines';
import { levelsApart, type Picture, pictureOf } from './support/pixels';
import { openPage } from './support/site';
import { WEBGPU } from './support/studio';

const [WIDTH, HEIGHT] = [320, 180];
const LINK = '#w=words&x=Hi&z=1.5&t=0.05&p=glacier&r=9&q=0';

test.use({ viewport: { width: WIDTH, height: HEIGHT }, contextOptions: { reducedMotion: 'reduce' } });

/** The canvas alone, once it has its first picture. */
async function pictureOn(page: Page) {
  const canvas = page.locator('canvas').first();
  await expect(canvas).toHaveJSProperty('width', WIDTH);
  return pictureOf(canvas);
}

/** The mean of red, of green and of blue. */
function colorOf({ data }: Picture) {
  const sums = [0, 0, 0, 0];
  data.forEach((value, at) => (sums[at % 4] += value));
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
    await sparkloom(site, 'stage disc.sparkloom words.sparkloom --out', 'my fx/stage');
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

    await test.step('a new hash is taken up, though it is senseless and written over at once', async () => {
      await page.evaluate(() => {
        const former = location.hash;
        location.hash = '#w=%&n=-1e99&p=ember&z=x&r=2';
        // As the page itself does, a moment after each change.
        history.replaceState(null, '', former);
      });
      await expect
        .poll(async () => {
          const [nowRed, , nowBlue] = colorOf(await pictureOn(page));
          return nowRed / nowBlue;
        })
        .toBeGreaterThan(1.2);
    });

    const onDisk = pathToFileURL(join(site, 'my fx/stage/index.html')).href + LINK;
    await page.unrouteAll();
    await test.step('from a disk, the same link gives the same picture', async () => {
      await page.goto(onDisk);
      expect(levelsApart((await pictureOn(page)).data, served.data)).toBe(0);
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
      expect(levelsApart((await pictureOn(page)).data, picture.data)).toBe(0);
      expect(await gpu.deviceCount()).toBe(2);
    });
    expect(complaints).toEqual([]);
  },
);
