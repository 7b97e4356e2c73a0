import { mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { ROOT } from '../../build/paths.js';
import { effectOf, launch, life, once, spray, system, tint } from '../support/effects';
import { sparkloom } from './support/command';
import { colorAt, decodeDataUrl, readPng } from './support/pixels';
import { fileAt, html, ORIGIN, serve } from './support/site';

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
  for (const [name, systems] of Object.entries(EFFECTS))
    writeFileSync(join(cwd, `${name}.sparkloom`), JSON.stringify(effectOf(systems)));
  writeFileSync(join(cwd, 'all.sparkpack'), JSON.stringify(PACK));
  const renders = Object.keys(EFFECTS).flatMap((name) =>
    COMPARED_FRAMES.map(async (frame) => {
      // A frame shows the middle of its time on screen.
      const [key, steps] = [`${name}${frame}`, ((frame + 0.5) * 60) / FPS];
      const look = `--size ${CELL_PX}x${CELL_PX} --background ${BACKGROUND} --backend cpu`;
      await sparkloom(cwd, `render ${name}.sparkloom --steps ${steps} ${look} --out ${key}.png`);
      live[key] = readPng(join(cwd, `${key}.png`));
    }),
  );
  await Promise.all([sparkloom(cwd, 'export all.sparkpack --out out --backend cpu'), ...renders]);
  renameSync(join(cwd, 'out'), join(root, 'game'));
  rmSync(cwd, { recursive: true });
});

test.afterAll(() => root && rmSync(root, { recursive: true }));

/** Serves the export, and gives the code in a target's README. */
async function open(page, target) {
  const imports = JSON.stringify({ imports: { 'pixi.js': '/node_modules/pixi.js/dist/pixi.min.mjs' } });
  const front = html(
    `<!doctype html><meta charset="utf-8"><script type="importmap">${imports}</script><body>`,
  );
  await serve(page, (path) =>
    path === '/' ? front : fileAt(join(path.startsWith('/node_modules/') ? ROOT : join(root, 'game'), path)),
  );
  await page.goto(ORIGIN);
  return /```js\n(.*?)```/s.exec(readFileSync(join(root, 'game', target, 'README.md'), 'utf8'))[1];
}

/** Runs a README's code as a module, and makes one of its names global. */
const runModule = (page, code, name) =>
  page.evaluate(
    (text) => import(URL.createObjectURL(new Blob([text], { type: 'text/javascript' }))).then(() => {}),
    `${code}\nObject.assign(globalThis, { ${name} });`,
  );

function expectLive(pictures) {
  // Once its time is over, a clip that does not loop stays on its last frame.
  [...COMPARED_FRAMES, FRAMES - 1].forEach((frame, stop) => {
    const drawn = decodeDataUrl(pictures[stop]);
    CLIPS.forEach(({ name, effect }, cell) => {
      const { data } = live[`${effect}${frame}`];
      let [apart, strength] = [0, 0];
      data.forEach((value, at) => {
        const [x, y] = [(at >> 2) % CELL_PX, Math.floor((at >> 2) / CELL_PX)];
        const actual = colorAt(drawn, cell * CELL_PX + x, y)[at % 4];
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
  await runModule(page, code, 'loadEffect');
  const { pictures, ...pixelArt } = await page.evaluate(playInPixi, { ...scene, stops });
  expectLive(pictures);
  expect(pixelArt).toEqual({ nearest: [true, false], loopedTo: 1 });
});

test('Phaser plays a moved pack by its README, as the live effects look', async ({ page }) => {
  const code = await open(page, 'phaser');
  await page.addScriptTag({ url: '/node_modules/phaser/dist/phaser.min.js' });
  await runModule(page, code, 'Example, addEffect');
  const { pictures, ...pixelArt } = await page.evaluate(playInPhaser, { ...scene, stops });
  expectLive(pictures);
  expect(pixelArt).toEqual({ nearest: [true, false], loopedTo: 1 });
});
