import { fileURLToPath } from 'node:url';
import { expect, test } from '@playwright/test';
import { writeAtlas } from '../../shared/atlas/formats/index';
import { DEFAULT_PACK_SETTINGS } from '../../shared/atlas/pack-settings';
import { imageOf } from '../support/images';
import { colorAt, decodeDataUrl } from './support/pixels';
import { html, ORIGIN, serve } from './support/site';

const CELL_PX = 32;

// Wide and tall by turns, off centre in a clear rim, and with no two pixels alike.
const frames = Array.from({ length: 8 }, (_, index) => {
  const [width, height] = index % 2 ? [22 - index, 6] : [7, 21 - index];
  const isInside = (x, y) => x >= 3 && x < 3 + width && y >= 1 && y < 1 + height;
  const image = imageOf(28, 24, (x, y) =>
    isInside(x, y) ? [x * 9, y * 10, index * 30, y % 3 ? 255 : 128] : [0, 0, 0, 0],
  );
  return { name: `fx/"é" ${index}.png`, image, pivot: [0.25, 0.75] };
});
const names = frames.map(({ name }) => name);
const scene = { names, cellPx: CELL_PX, pivotPx: [7, 18] };

async function open(page, engine, format, settings) {
  const animations = [{ name: 'play', frames: [2, 0, 1], durationsSec: [0.125, 0.125, 0.125] }];
  const { files } = writeAtlas(
    { frames, animations },
    { ...DEFAULT_PACK_SETTINGS, rotate: true, ...settings },
    format,
    'sheet',
  );
  await serve(page, (path) => {
    if (path === '/') return html('<!doctype html><body>');
    const file = files.find((one) => `/${one.path}` === path);
    return file ? { body: Buffer.from(file.bytes) } : { status: 404 };
  });
  await page.goto(ORIGIN);
  await page.addScriptTag({ path: fileURLToPath(new URL(`../../node_modules/${engine}`, import.meta.url)) });
  const data = files.filter(({ path }) => path.endsWith('.json')).map(({ bytes }) => Buffer.from(bytes));
  return { pages: files.length - data.length, isRotated: /"rotated":true/.test(data.join()) };
}

/** Each frame over black, from the top left of its cell. */
function expectFrames(dataUrl) {
  const drawn = decodeDataUrl(dataUrl);
  const wrong = [];
  frames.forEach(({ name, image }, index) => {
    for (let y = 0; y < image.height; y++) {
      for (let x = 0; x < image.width; x++) {
        const [red, green, blue, alpha] = colorAt(image, x, y);
        const actual = colorAt(drawn, index * CELL_PX + x, y);
        // Premultiplying on upload rounds once.
        const isRight = [red, green, blue].every(
          (value, at) => Math.abs((value * alpha) / 255 - actual[at]) <= 1,
        );
        if (!isRight) wrong.push(`${name} at ${x}, ${y}: ${actual}`);
      }
    }
  });
  expect(wrong.slice(0, 5)).toEqual([]);
}

async function drawInPixi({ names, cellPx, pivotPx }) {
  const { Application, Assets, Sprite } = globalThis.PIXI;
  const app = new Application();
  await app.init({ width: names.length * cellPx, height: cellPx, preference: 'webgl', background: 0 });
  Assets.setPreferences({ preferWorkers: false });
  const sheet = await Assets.load('sheet.json');
  names.forEach((name, index) => {
    app.stage.addChild(Sprite.from(name)).position.set(index * cellPx + pivotPx[0], pivotPx[1]);
  });
  app.render();
  return { picture: app.canvas.toDataURL(), played: sheet.animations.play?.map((texture) => texture?.label) };
}

function drawInPhaser({ names, cellPx, pivotPx }) {
  const { Game, WEBGL } = globalThis.Phaser;
  return new Promise((resolve) => {
    const scene = {
      preload() {
        this.load.multiatlas('sheet', 'sheet.json');
        this.load.animation('animations', 'sheet.anims.json');
      },
      create() {
        names.forEach((name, index) =>
          this.add.image(index * cellPx + pivotPx[0], pivotPx[1], 'sheet', name),
        );
        const { frames, frameRate } = this.anims.get('play');
        const played = frames.map(({ frame }) => frame.name);
        this.game.events.once('postrender', () =>
          resolve({ picture: this.game.canvas.toDataURL(), played, frameRate }),
        );
      },
    };
    new Game({
      type: WEBGL,
      width: names.length * cellPx,
      height: cellPx,
      banner: false,
      audio: { noAudio: true },
      scene,
    });
  });
}

test.beforeEach(() =>
  test.skip(test.info().project.name === 'electron', 'The engines run in a browser, not in the studio.'),
);

test('PixiJS draws turned and trimmed frames about their pivots, and finds the animation', async ({
  page,
}) => {
  expect(await open(page, 'pixi.js/dist/pixi.min.js', 'pixi', {})).toEqual({ pages: 1, isRotated: true });
  const { picture, played } = await page.evaluate(drawInPixi, scene);
  expectFrames(picture);
  expect(played).toEqual([names[2], names[0], names[1]]);
});

test('PixiJS loads the other pages by itself', async ({ page }) => {
  const { pages } = await open(page, 'pixi.js/dist/pixi.min.js', 'pixi', { maxSize: [32, 32] });
  expect(pages).toBeGreaterThan(1);
  expectFrames((await page.evaluate(drawInPixi, scene)).picture);
});

test('Phaser draws the frames of several pages, and loads the animation', async ({ page }) => {
  const { pages } = await open(page, 'phaser/dist/phaser.min.js', 'phaser', { maxSize: [32, 32] });
  expect(pages).toBeGreaterThan(1);
  const { picture, ...animation } = await page.evaluate(drawInPhaser, scene);
  expectFrames(picture);
  expect(animation).toEqual({ played: [names[2], names[0], names[1]], frameRate: 8 });
});
