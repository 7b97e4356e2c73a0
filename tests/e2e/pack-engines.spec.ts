import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from '@playwright/test';
import { PNG } from 'pngjs';
import { DIST, ROOT } from '../../build/paths.js';
import { effectOf, launch, life, once, spray, system, tint } from '../support/effects';
import { pixelAt } from '../support/images';

/** Every request to it is answered by the test, and none leaves the browser. */
const ORIGIN = 'http://localhost';
const BACKGROUND = '#305878';
/** The side of a live picture, and of the part of the game's canvas around each clip. */
const CELL_PX = 64;
const FPS = 10;
const FRAMES = 4;
const COMPARED_FRAMES = [1, 3];
/** The sheet, premultiplying it, the canvas and the live picture each round by up to half a level. */
const MOST_LEVELS_APART = 2;

const puffs = (id, blend, color, motion) =>
  system({ ...life(1), ...tint(color), ...motion }, { id, blend, emitter: once(3), sprite: { size: 14 } });
const smoke = puffs('smoke', 'normal', '#e0c090a0', spray(25));
const sparks = puffs('sparks', 'add', '#50280880', launch([30, -20]));
const EFFECTS = { normal: [smoke], additive: [sparks], mixed: [smoke, sparks] };
const CLIPS = [
  { name: 'Fumée (1)+v1.2', effect: 'normal' },
  { name: 'true', effect: 'additive' },
  { name: 'Mes effets', effect: 'mixed' },
  { name: 'fire_0001', effect: 'mixed', alpha: 'twoSheets' },
];
const PACK = {
  ...{ sparkpack: 1, name: 'Mes effets', targets: ['pixi', 'phaser'], pageSize: [56, 56] },
  defaults: { fps: FPS, frames: FRAMES, size: [48, 56], zoom: 1, pivot: [0.375, 0.5], supersample: 1 },
  effects: [
    ...CLIPS.map(({ effect, ...entry }) => ({ ...entry, file: `${effect}.sparkloom` })),
    { name: 'sharp', file: 'normal.sparkloom', pixelArt: true, loop: true },
  ],
};
const scene = { names: CLIPS.map(({ name }) => name), cellPx: CELL_PX, background: BACKGROUND };
/** In hundredths of a second, to the middle of each frame that is compared, and then past the end. */
const stops = [...COMPARED_FRAMES, FRAMES + 1].map((frame) => ((frame + 0.5) * 100) / FPS);

// In one worker, so that the pack is exported once.
test.describe.configure({ mode: 'default' });

let root;
const live = {};

test.beforeAll(async () => {
  test.skip(test.info().project.name === 'electron', 'The engines run in a browser, not in the studio.');
  root = mkdtempSync(join(tmpdir(), 'sparkloom é '));
  const cwd = join(root, 'sources');
  mkdirSync(cwd);
  const sparkloom = (line) =>
    promisify(execFile)(
      process.execPath,
      [join(DIST, 'cli/main.js'), ...line.split(' '), '--backend', 'cpu'],
      {
        cwd,
      },
    );
  for (const [name, systems] of Object.entries(EFFECTS))
    writeFileSync(join(cwd, `${name}.sparkloom`), JSON.stringify(effectOf(systems)));
  writeFileSync(join(cwd, 'all.sparkpack'), JSON.stringify(PACK));
  const renders = Object.keys(EFFECTS).flatMap((name) =>
    COMPARED_FRAMES.map(async (frame) => {
      // A frame shows the middle of its time on screen.
      const [key, steps] = [`${name}${frame}`, ((frame + 0.5) * 60) / FPS];
      const look = `--size ${CELL_PX}x${CELL_PX} --background ${BACKGROUND}`;
      await sparkloom(`render ${name}.sparkloom --steps ${steps} ${look} --out ${key}.png`);
      live[key] = PNG.sync.read(readFileSync(join(cwd, `${key}.png`)));
    }),
  );
  await Promise.all([sparkloom('export all.sparkpack --out out'), ...renders]);
  renameSync(join(cwd, 'out'), join(root, 'game'));
  rmSync(cwd, { recursive: true });
});

test.afterAll(() => root && rmSync(root, { recursive: true }));

/** Serves the export, and gives the code in a target's README. */
async function open(page, target) {
  await page.context().route('**', (route) => {
    const path = decodeURIComponent(new URL(route.request().url()).pathname);
    const imports = JSON.stringify({ imports: { 'pixi.js': '/node_modules/pixi.js/dist/pixi.min.mjs' } });
    const body = `<!doctype html><meta charset="utf-8"><script type="importmap">${imports}</script><body>`;
    if (path === '/') return route.fulfill({ contentType: 'text/html', body });
    const file = join(path.startsWith('/node_modules/') ? ROOT : join(root, 'game'), path);
    return route.fulfill(existsSync(file) ? { path: file } : { status: 404 });
  });
  await page.goto(ORIGIN);
  return /```js\n(.*?)```/s.exec(readFileSync(join(root, 'game', target, 'README.md'), 'utf8'))[1];
}

/** Runs a README's code as a module, and makes one of its names global. */
const run = (page, code, name) =>
  page.evaluate(
    (text) => import(URL.createObjectURL(new Blob([text], { type: 'text/javascript' }))).then(() => {}),
    `${code}\nObject.assign(globalThis, { ${name} });`,
  );

function expectLive(pictures) {
  // Once its time is over, a clip that does not loop stays on its last frame.
  [...COMPARED_FRAMES, FRAMES - 1].forEach((frame, stop) => {
    const drawn = PNG.sync.read(Buffer.from(pictures[stop].split(',')[1], 'base64'));
    CLIPS.forEach(({ name, effect }, cell) => {
      const { data } = live[`${effect}${frame}`];
      let [apart, strength] = [0, 0];
      data.forEach((value, at) => {
        const [x, y] = [(at >> 2) % CELL_PX, Math.floor((at >> 2) / CELL_PX)];
        const actual = pixelAt(drawn.data, drawn.width, cell * CELL_PX + x, y)[at % 4];
        apart = Math.max(apart, Math.abs(value - actual));
        strength = Math.max(strength, Math.abs(value - data[at % 4]));
      });
      expect(strength, `${name} shows in frame ${frame}`).toBeGreaterThan(50);
      expect(apart, `${name} at stop ${stop}`).toBeLessThanOrEqual(MOST_LEVELS_APART);
    });
  });
}

async function startPixi({ names, cellPx, background }) {
  const { Application, Ticker } = await import('pixi.js');
  Ticker.shared.autoStart = false;
  globalThis.app = new Application();
  const size = { width: names.length * cellPx, height: cellPx };
  await globalThis.app.init({ ...size, background, preference: 'webgl', autoStart: false });
}

async function playInPixi({ names, cellPx, stops }) {
  const { app, loadEffect } = globalThis;
  const { Ticker } = await import('pixi.js');
  for (const [cell, name] of names.entries())
    app.stage.addChild(await loadEffect('pixi/', name)).position.set((cell + 0.5) * cellPx, cellPx / 2);
  const [sharp] = (await loadEffect('pixi/', 'sharp')).children;
  Ticker.shared.lastTime = 0;
  let ticks = 0;
  const pictures = stops.map((stop) => {
    while (ticks < stop) Ticker.shared.update(++ticks * 10);
    app.render();
    return app.canvas.toDataURL();
  });
  const isNearest = (sprite) => sprite.texture.source.scaleMode === 'nearest';
  const nearest = [sharp, app.stage.children[0].children[0]].map(isNearest);
  return { pictures, nearest, loopedTo: sharp.currentFrame };
}

async function playInPhaser({ names, cellPx, background, stops }) {
  const { Phaser, Example, addEffect } = globalThis;
  const game = new Phaser.Game({
    ...{ type: Phaser.WEBGL, width: names.length * cellPx, height: cellPx, backgroundColor: background },
    ...{ banner: false, audio: { noAudio: true } },
  });
  const scene = new Example('example');
  await new Promise((resolve) => {
    scene.create = () => {
      Example.prototype.create.call(scene);
      resolve();
    };
    game.scene.add('example', scene, true);
  });
  game.loop.stop();
  const effects = names.map((name, cell) => addEffect(scene, (cell + 0.5) * cellPx, cellPx / 2, name));
  const [sharp] = addEffect(scene, -cellPx, 0, 'sharp').list;
  let ticks = 0;
  const pictures = stops.map((stop) => {
    while (ticks < stop) game.step(++ticks * 10, 10);
    return game.canvas.toDataURL();
  });
  const isNearest = ({ frame }) => frame.source.scaleMode === Phaser.Textures.FilterMode.NEAREST;
  const nearest = [sharp, effects[0].list[0]].map(isNearest);
  return { pictures, nearest, loopedTo: sharp.anims.currentFrame.index - 1 };
}

test('PixiJS plays a moved pack by its README, as the live effects look', async ({ page }) => {
  const code = await open(page, 'pixi');
  await page.evaluate(startPixi, scene);
  await run(page, code, 'loadEffect');
  const { pictures, ...pixelArt } = await page.evaluate(playInPixi, { ...scene, stops });
  expectLive(pictures);
  expect(pixelArt).toEqual({ nearest: [true, false], loopedTo: 1 });
});

test('Phaser plays a moved pack by its README, as the live effects look', async ({ page }) => {
  const code = await open(page, 'phaser');
  await page.addScriptTag({ url: '/node_modules/phaser/dist/phaser.min.js' });
  await run(page, code, 'Example, addEffect');
  const { pictures, ...pixelArt } = await page.evaluate(playInPhaser, { ...scene, stops });
  expectLive(pictures);
  expect(pixelArt).toEqual({ nearest: [true, false], loopedTo: 1 });
});
