import { cpSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { PNG } from 'pngjs';
import { build } from 'vite';
import { ROOT } from '../../build/paths.js';
import { samplesOf } from '../support/doc-samples';
import { effectOf, life, node, once, spray, system, tint } from '../support/effects';
import { EVERY_PART } from '../support/every-part';
import { pixelAt, WHITE_SQUARE } from '../support/images';
import { countResources } from './support/count-resources';
import { installGame, openPage, run, sparkloom } from './support/installed-game';
import { WEBGPU } from './support/studio';

const NO_EVAL = "default-src 'self'; img-src 'self' data:";
/** Of the probe's canvas, in device pixels. */
const SIDE_PX = 192;

const puffs = (blend, color, nodes = {}) =>
  system(
    { ...life(1), ...tint(color), ...spray(200), ...nodes },
    { id: blend, blend, emitter: once(6), sprite: { size: 70 } },
  );
const PROBES = {
  block: effectOf(
    system(
      { ...life({ knob: 'life' }), ...tint({ knob: 'color' }) },
      { capacity: 1, sprite: { size: [40, 20], texture: 'white' } },
    ),
    {
      knobs: { life: { type: 'f32', value: 1000 }, color: { type: 'color', value: '#ff8040' } },
      textures: { white: { file: 'white.png' } },
    },
  ),
  blends: effectOf([
    puffs('normal', '#e0c090a0', { trail: node('output.ribbon', { width: 12 }) }),
    puffs('multiply', '#ff4020'),
    puffs('add', '#502808'),
    puffs('screen', '#2060e0'),
  ]),
  parts: EVERY_PART,
  lamp: effectOf(
    system(
      { ...life(1000), ...tint({ knob: 'color' }) },
      { capacity: 1, sprite: { size: 12, texture: 'white' } },
    ),
    {
      knobs: {
        color: { type: 'color', value: '#ffffff' },
        strength: { type: 'f32', value: 1 },
        radius: { type: 'f32', value: 10 },
      },
      glow: { strength: { knob: 'strength' }, radius: { knob: 'radius' }, threshold: 0 },
      textures: { white: { file: 'white.png' } },
    },
  ),
  // It is below its threshold, and so has a plate of its own with no halo.
  light: effectOf(
    system(
      { ...life(1000), ...tint('#003333') },
      { capacity: 1, blend: 'add', sprite: { size: 20, texture: 'white' } },
    ),
    { glow: { strength: 1, threshold: 1 }, textures: { white: { file: 'white.png' } } },
  ),
  linear: effectOf(puffs('add', '#c06020'), { light: 'linear' }),
};

/**
 * What is compared with `sparkloom render`. The float texture, its two parts and the canvas each round by up to
 * half a level.
 */
const PICTURES = [
  // Each drawer moves corners to a grid of its own, which shows on the edges of thin, bright sparks.
  {
    name: 'explosion',
    file: 'effects/explosion',
    steps: 12,
    background: '#305878',
    levels: 3,
    strays: 0.01,
  },
  { name: 'blends', file: 'blends', steps: 15, background: '#709858', levels: 2 },
  { name: 'parts', file: 'parts', steps: 24, background: '#000000', levels: 3, strays: 0.002 },
  { name: 'linear', file: 'linear', steps: 15, background: '#000000', levels: 2 },
];

const LAMPS = Array.from({ length: 24 }, (_, index) => ({
  x: 26 + 9 * (index % 6),
  y: 20 + 10 * Math.floor(index / 6),
  knobs: {
    color: [0.5 * (index % 2), 0.1 + 0.1 * (index % 5), 0.2, 1],
    strength: 0.3 + 0.2 * (index % 4),
    radius: 9 + 6 * (index % 3),
  },
}));

/** The share of a Gaussian about `at` that lies within 6 of `middle`, by the midpoint rule. */
function shareWithin(at, middle, sigma) {
  let sum = 0;
  for (let along = -5.95; along < 6; along += 0.1)
    sum += Math.exp(-0.5 * ((middle + along - at) / sigma) ** 2);
  return (0.1 * sum) / (sigma * Math.sqrt(2 * Math.PI));
}

/** The lamps in turn: a square, the mean of its two Gaussians as docs/nodes/look.md has them, and perhaps a sprite. */
function lampsByMaths() {
  const places = Array.from({ length: SIDE_PX }, (_, pixel) => (pixel + 0.5) / 2);
  const pixels = new Float32Array(4 * SIDE_PX ** 2).map((_, at) => (at % 4 === 3 ? 255 : 0));
  LAMPS.forEach(({ x, y, knobs: { color, strength, radius } }, index) => {
    const lobes = [radius / 9, radius / 3].map((sigma) =>
      [x, y].map((middle) => places.map((at) => shareWithin(at, middle, sigma))),
    );
    for (let at = 0; at < SIDE_PX ** 2; at++) {
      const [column, row] = [at % SIDE_PX, Math.floor(at / SIDE_PX)];
      const distance = Math.max(Math.abs(places[column] - x), Math.abs(places[row] - y));
      const glow = lobes.reduce(
        (sum, [across, down]) => sum + (strength / 2) * across[column] * down[row],
        0,
      );
      for (let channel = 0; channel < 3; channel++) {
        const own = 255 * color[channel];
        const lit = Math.min((distance < 6 ? own : pixels[4 * at + channel]) + own * glow, 255);
        pixels[4 * at + channel] = index % 3 === 2 && distance < 2 ? [0, 0, 255][channel] : lit;
      }
    }
  });
  return pixels;
}

const pixelsIn = (base64) => Buffer.from(base64, 'base64');
const levelsApart = (a, b) => a.reduce((most, value, at) => Math.max(most, Math.abs(value - b[at])), 0);
function pixelsApart(a, b, levels = 2) {
  const pixels = new Set();
  for (let at = 0; at < a.length; at++) if (Math.abs(a[at] - b[at]) > levels) pixels.add(at >> 2);
  return pixels.size;
}
const call = (page, name, ...args) =>
  page.evaluate(([key, rest]) => globalThis.probe[key](...rest), [name, args]);

/** The probe's four shots of a morph: the block, twice the mean of it and the light, and the block again. */
function expectMorph(shots) {
  const block = { width: 80, color: [255, 128, 64] };
  const halfWay = { width: 60, color: [255 / 2, (128 + 51) / 2, (64 + 51) / 2] };
  [block, halfWay, halfWay, block].forEach(({ width, color }, index) => {
    const pixels = pixelsIn(shots[index]);
    const [red, green, blue, alpha] = pixelAt(pixels, SIDE_PX, 96, 96);
    const onBlack = [red, green, blue].map((level) => (level * alpha) / 255);
    expect(levelsApart(onBlack, color), `shot ${index}`).toBeLessThan(2);
    expect(pixels.filter((level, at) => at % 4 === 0 && level > 0)).toHaveLength(width * 40);
  });
}

/** How many pixels of a screenshot pass the test. */
async function countPixels(subject, isWanted) {
  const { data } = PNG.sync.read(await subject.screenshot());
  return data.filter((_, at) => at % 4 === 0 && isWanted(...data.subarray(at, at + 3))).length;
}
const isFlame = (red, green, blue) => blue > 220 && green > 150 && red < 150;
const isFire = (red, green, blue) => red > 220 && green > 110 && green < 200 && blue < 90;

// In one worker, so that the game is installed once.
test.describe.configure({ mode: 'default' });

let scratch, game;
const rendered = {};

test.beforeAll(async () => {
  test.skip(test.info().project.name === 'electron', 'The game runs in a browser, not in the studio.');
  scratch = realpathSync(mkdtempSync(join(tmpdir(), 'sparkloom game ')));
  game = await installGame(scratch);
  const write = (name, text) => writeFileSync(join(game, name), text);
  const page = (name, body) => write(`${name}.html`, `<!doctype html><link rel="icon" href="data:,">${body}`);

  write('white.png', PNG.sync.write({ ...WHITE_SQUARE, data: Buffer.from(WHITE_SQUARE.data) }));
  for (const [name, effect] of Object.entries(PROBES)) write(`${name}.sparkloom`, JSON.stringify(effect));
  const effects = Object.keys(PROBES).map((name) => ({ file: `${name}.sparkloom` }));
  write('probes.sparkpack', JSON.stringify({ sparkpack: 1, name: 'probes', targets: ['runtime'], effects }));
  const { scripts } = JSON.parse(readFileSync(join(game, 'package.json'), 'utf8'));
  await Promise.all([
    sparkloom(game, scripts.effects.replace('sparkloom ', '')),
    sparkloom(game, 'export probes.sparkpack --out probes'),
    ...PICTURES.map(async ({ name, file, steps, background }) => {
      const look = `--size ${SIDE_PX}x${SIDE_PX} --background ${background} --seed 7 --backend cpu`;
      await sparkloom(game, `render ${file}.sparkloom --steps ${steps} ${look} --out ${name}.png`);
      rendered[name] = PNG.sync.read(readFileSync(join(game, `${name}.png`))).data;
    }),
  ]);

  const samples = (language) => samplesOf('docs/runtime/drawing.md', language);
  expect([samples('ts').length, samples('html').length]).toEqual([2, 1]);
  samples('ts').forEach((code, index) => {
    write(`sample${index}.ts`, code);
    page(`sample${index}`, `<body bgcolor="black"><script type="module" src="./sample${index}.ts"></script>`);
  });
  page('element', `<body bgcolor="black">${samples('html')[0]}`);
  cpSync(join(ROOT, 'tests/e2e/support/pixi-probe.js'), join(game, 'probe.js'));
  page('probe', '<script type="module" src="./probe.js"></script>');
  const input = ['index', 'probe', 'sample0', 'sample1'].map((name) => join(game, `${name}.html`));
  await build({ root: game, logLevel: 'error', build: { minify: false, rolldownOptions: { input } } });
});

test.afterAll(() => scratch && rmSync(scratch, { recursive: true }));

test('the game and the samples have sound types, and the element loads in Node', WEBGPU, async () => {
  const config = { extends: './tsconfig.json', include: ['src', 'sample*.ts'] };
  writeFileSync(join(game, 'all.json'), JSON.stringify(config));
  const output = await Promise.all([
    run(game, process.execPath, join(ROOT, 'node_modules/typescript/bin/tsc'), '-p', 'all.json').catch(
      ({ stdout }) => stdout,
    ),
    run(
      game,
      process.execPath,
      '-e',
      "import('sparkloom/element').then((all) => console.log(Object.keys(all).join()))",
    ),
  ]);
  expect(output).toEqual(['', 'SparkloomEffectElement\n']);
});

for (const [renderer, kind] of [
  ['webgpu', 'gpu'],
  ['webgl', 'cpu'],
]) {
  test.describe(`with ${renderer}`, WEBGPU, () => {
    test.use({ viewport: { width: 480, height: 320 } });

    test('the game plays without eval', async ({ page }) => {
      const complaints = await openPage(page, join(game, 'dist'), `index.html?renderer=${renderer}`);
      await expect(page.locator('[aria-current]')).toHaveId(renderer);
      await page.getByLabel('Wind').fill('-300');
      await expect.poll(() => countPixels(page, isFire), { intervals: [0] }).toBeGreaterThan(100);
      expect(complaints).toEqual([]);
    });

    test('a view shows what the command renders, as a part of the scene', async ({ page }) => {
      await countResources(page);
      const complaints = await openPage(page, join(game, 'dist'), 'probe.html', NO_EVAL);
      expect(await call(page, 'start', renderer, ['explosion', ...Object.keys(PROBES)])).toEqual({
        renderer,
        kind,
      });

      const expectPictures = async (pictures) => {
        for (const { name, steps, background, levels, strays = 0 } of pictures) {
          const drawn = pixelsIn(await call(page, 'picture', name, steps, background));
          expect(
            levelsApart(
              drawn,
              drawn.map((_, at) => drawn[at % 4]),
            ),
            `${name} shows`,
          ).toBeGreaterThan(100);
          expect
            .soft(pixelsApart(drawn, rendered[name], levels), name)
            .toBeLessThanOrEqual(strays * SIDE_PX ** 2);
        }
      };
      await expectPictures(PICTURES);

      for (const { name, expected, without, ...ways } of await call(page, 'scenes')) {
        expect(pixelsApart(pixelsIn(without), pixelsIn(expected)), `${name} shows a block`).toBeGreaterThan(
          500,
        );
        // A pixel whose centre lies on a slanting edge may fall on either side.
        for (const [way, drawn] of Object.entries(ways))
          expect
            .soft(pixelsApart(pixelsIn(drawn), pixelsIn(expected)), `${name}, ${way}`)
            .toBeLessThanOrEqual(4);
      }

      // The coin's point (4, 0) is (10, 4) in its parent, (70, 32) on the stage, and so (20, 11) in the view.
      const { position, afterwards, time } = await call(page, 'follow');
      expect(position).toEqual([expect.closeTo(20), expect.closeTo(11)]);
      expect(afterwards).toEqual(position);
      expect(time).toBeCloseTo(0.02, 5);

      expect(await call(page, 'passes', 'block')).toEqual([1, 1]);

      // A few glows reach each pixel. Each is rounded to a level, and its blur is within a level of a Gaussian.
      const byMaths = lampsByMaths();
      for (const isBounded of [false, true]) {
        const { pixels, textures } = await call(page, 'lamps', LAMPS, isBounded);
        expect.soft(levelsApart(pixelsIn(pixels), byMaths), `lamps, bounded: ${isBounded}`).toBeLessThan(4);
        // One for the plates, with the halved copies of its glows.
        if (!isBounded) expect(textures).toBeLessThan(16);
      }

      expectMorph(await call(page, 'morph'));

      const { first, last } = await call(page, 'cycles', 1000, 3);
      expect(last).toEqual(first);
      expect(last.children).toBe(0);

      if (renderer === 'webgl') await call(page, 'loseContext');
      else expect(await call(page, 'loseDevice', 'explosion')).toBe(true);
      await expectPictures(PICTURES.slice(0, 1));
      expect(complaints).toEqual([]);
      expect(await call(page, 'stop')).toEqual([true, true, true]);
    });

    test.describe(() => {
      test.use({ deviceScaleFactor: 2 });

      test('the canvas player is sharp and clear, and rests when it can', async ({ page }) => {
        await countResources(page);
        const complaints = await openPage(page, join(game, 'dist'), 'probe.html', NO_EVAL);
        const { pixels, lit, morphed, ...seen } = await call(page, 'canvas', kind);
        expectMorph(morphed);
        expect(seen).toEqual({
          kind,
          states: {
            untouched: { size: [192, 192], plays: true, draws: true },
            resized: { size: [100, 60], plays: true, draws: true },
            hidden: { size: [100, 60], plays: false, draws: false },
            shown: { size: [100, 60], plays: true, draws: true },
            paused: { size: [100, 60], plays: false, draws: false },
          },
        });
        // The block is 80 × 40 device pixels, about the middle.
        const at = (x, y) => pixelAt(pixelsIn(pixels), SIDE_PX, x, y);
        expect([at(56, 76), at(135, 115)]).toEqual(Array(2).fill([255, 128, 64, 255]));
        expect([at(55, 76), at(56, 75), at(136, 115), at(135, 116)]).toEqual(Array(4).fill([0, 0, 0, 0]));
        // Two lights of 51 add to the block, and beside it cover as much of the page as they are bright.
        expect([130, 150].map((x) => pixelAt(pixelsIn(lit), SIDE_PX, x, 96))).toEqual([
          [255, 230, 166, 255],
          [0, 255, 255, 102],
        ]);
        expect(await page.evaluate(() => globalThis.resources().held)).toEqual({
          buffers: 0,
          textures: 0,
          others: 0,
        });
        expect(complaints).toEqual([]);
      });
    });
  });
}

test("the manual's samples draw", WEBGPU, async ({ page }) => {
  await page.setViewportSize({ width: 340, height: 220 });
  for (const sample of ['sample0', 'sample1']) {
    const complaints = await openPage(page, join(game, 'dist'), `${sample}.html`, NO_EVAL);
    await expect.poll(() => countPixels(page, isFlame), sample).toBeGreaterThan(10);
    expect(complaints).toEqual([]);
  }
});

test(
  'the element plays a pack or a file, follows its attributes, and frees all',
  WEBGPU,
  async ({ page }) => {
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
    const ofColor = (...wanted) => countPixels(element, (...color) => levelsApart(color, wanted) < 2);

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
    expect(await page.evaluate(() => globalThis.resources().held)).toEqual({
      buffers: 0,
      textures: 0,
      others: 0,
    });
    expect(complaints).toEqual([expect.stringContaining('404')]);
  },
);
