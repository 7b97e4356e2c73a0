import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { encode } from 'fast-png';
import { imageOf, pixelAt } from '../support/images';
import { sparkloom } from './support/command';
import { dotSystem, effectOf, livingFor, painted } from './support/effects';
import { colorFromCenter, expectCenter, expectColor, pictureOf, solidPng, WHITE } from './support/pixels';
import { expect, test } from './support/studio';

const SIDE = 32;
const GIF_BACKDROP = [0x19, 0x1b, 0x20];
const rainbowAt = (x, y) => [8 * x, 8 * y, 255 - 4 * x, 255];

const square = (id, color, { size = 10, life = 1000, texture = 'white', blend = 'normal' } = {}) =>
  dotSystem(
    id,
    { blend, emitter: { mode: 'once', count: 1 }, sprite: { size, texture } },
    { ...painted(color), ...livingFor(life) },
  );
const EFFECTS = {
  // It shows in the first three of its seven frames.
  veil: [square('veil', [1, 0.4, 0, 0.5], { life: 0.09 })],
  mixed: [square('smoke', [0, 0, 0, 0.5]), square('fire', [0.4, 0.2, 0, 1], { blend: 'add' })],
  rainbow: [square('rainbow', [1, 1, 1, 1], { size: SIDE, texture: 'rainbow' })],
};

/** By Chromium's own decoder. */
const decodeIn = (page, path, type) =>
  page.evaluate(
    async ([bytes, type]) => {
      const decoder = new ImageDecoder({ data: Uint8Array.from(bytes), type });
      await Promise.all([decoder.tracks.ready, decoder.completed]);
      const { frameCount, repetitionCount } = decoder.tracks.selectedTrack;
      const [frames, durationsMs] = [[], []];
      for (let frameIndex = 0; frameIndex < frameCount; frameIndex++) {
        const { image } = await decoder.decode({ frameIndex });
        const context = new OffscreenCanvas(image.displayWidth, image.displayHeight).getContext('2d');
        context.drawImage(image, 0, 0);
        frames.push([...context.getImageData(0, 0, image.displayWidth, image.displayHeight).data]);
        durationsMs.push(image.duration / 1000);
        image.close();
      }
      return { frames, durationsMs, repetitionCount };
    },
    [[...readFileSync(path)], type],
  );

test('a browser plays the contact sheet, the WebP and the GIF of a pack', async ({ page, studio }) => {
  studio.write('white.png', solidPng(1, WHITE));
  studio.write('rainbow.png', encode(imageOf(SIDE, SIDE, rainbowAt)));
  const textures = { white: { file: 'white.png' }, rainbow: { file: 'rainbow.png' } };
  for (const [name, systems] of Object.entries(EFFECTS))
    studio.write(`${name}.sparkloom`, effectOf(systems, { textures }));
  studio.write('review.sparkpack', {
    sparkpack: 1,
    targets: ['webp', 'gif'],
    defaults: {
      size: [SIDE, SIDE],
      zoom: 1,
      pivot: [0.5, 0.5],
      border: 0,
      supersample: 1,
      fps: 30,
      frames: 7,
    },
    effects: Object.keys(EFFECTS).map((name) => ({ file: `${name}.sparkloom`, loop: name === 'mixed' })),
  });
  await sparkloom(studio.path('.'), 'export review.sparkpack --out=out --backend=cpu');

  page.on('console', (message) => studio.errors.push(message.text()));
  page.on('pageerror', (error) => studio.errors.push(error.message));
  await page.goto(pathToFileURL(studio.path('out/review.html')).href);
  const at = (frame, x, y) => pixelAt(Uint8Array.from(frame), SIDE, x, y);
  const decode = (name, format) =>
    decodeIn(page, studio.path(`out/${format}/${name}.${format}`), `image/${format}`);

  await test.step('the WebP has alpha, in place and on time', async () => {
    const { frames, ...timing } = await decode('veil', 'webp');
    expect(timing).toEqual({ durationsMs: [33, 34, 33, 33, 34, 33, 33], repetitionCount: 0 });
    // The canvas premultiplies, which costs a level.
    expectColor(at(frames[1], 11, 11), [255, 102, 0, 128], 2);
    expect([10, 11, 20, 21].map((xy) => at(frames[1], xy, xy)[3] > 0)).toEqual([false, true, true, false]);
    expect(frames[4].some(Boolean)).toBe(false);
    expect((await decode('mixed', 'webp')).repetitionCount).toBe(Infinity);
  });

  await test.step('the GIF lies over its backdrop, and a still picture does not flicker', async () => {
    const mixed = await decode('mixed', 'gif');
    expect(mixed).toMatchObject({ durationsMs: [30, 40, 30, 30, 40, 30, 30], repetitionCount: Infinity });
    expect(at(mixed.frames[1], 0, 0)).toEqual([...GIF_BACKDROP, 255]);
    expectColor(
      at(mixed.frames[1], 16, 16),
      [102, 51, 0].map((light, part) => light + GIF_BACKDROP[part] / 2),
      1.5,
    );

    const { frames, repetitionCount } = await decode('rainbow', 'gif');
    expect(repetitionCount).toBe(0);
    expect(frames[6]).toEqual(frames[1]);
    // 255 colours for 1,024 that lie 8 apart leave each about 4 from its nearest.
    const errors = imageOf(SIDE, SIDE, rainbowAt).data.map((value, index) =>
      Math.abs(value - frames[1][index]),
    );
    expect(errors.reduce((sum, error) => sum + error, 0) / (3 * SIDE * SIDE)).toBeLessThan(6);
  });

  await test.step('the contact sheet blends as the preview does, plays, pauses and filters', async () => {
    const clip = (name) => page.getByRole('img', { name });
    await page.getByText('Grey').click();
    await expectCenter(clip('mixed'), [166, 115, 64], 2);
    for (const red of [192, 128]) {
      await expect
        .poll(async () => Math.abs(colorFromCenter(await pictureOf(clip('veil')))[0] - red), {
          intervals: [10],
        })
        .toBeLessThan(2);
    }

    await page.getByLabel('Pause').check();
    const progress = () =>
      page.locator('figcaption').evaluateAll(async (captions) => {
        for (let waited = 0; waited < 6; waited++) await new Promise(requestAnimationFrame);
        return captions.map(({ style }) => style.cssText);
      });
    expect(await progress()).toEqual(await progress());

    await page.getByLabel('Pivot').check();
    await page.getByLabel('Filter by name').fill('MIX');
    await expect(page.getByRole('figure')).toHaveText(
      /mixed\s*loop\s*32×32 · 7 frames · 30 fps\s*pivot 16, 16 px/i,
      { useInnerText: true },
    );
    await expect(page.getByRole('status')).toHaveText('1 of 3 clips');
  });
});
