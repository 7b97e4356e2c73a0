import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { encode } from 'fast-png';
import { DIST } from '../../build/paths.js';
import { imageOf } from '../support/images';
import { RED } from './support/pixels';
import { fileAt, html, ORIGIN, serve } from './support/site';

const FAINT_GREEN = [0, 255, 0, 128];

const sheet = imageOf(8, 4, (x) => (x < 4 ? RED : FAINT_GREEN));
const region = (x) => ({ frame: { x, y: 0, w: 4, h: 4 } });
const FILES = {
  '/fx/page.png': Buffer.from(encode(sheet)),
  '/fx/sheet.json': JSON.stringify({
    frames: { red: region(0), green: region(4) },
    meta: { image: 'page.png' },
  }),
  '/fx/blue.svg':
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1"><rect width="2" height="1" fill="blue"/></svg>',
  '/fx/broken.png': 'no image',
  '/game.js': `import * as builder from '/runtime/builder.js';
    import * as sparkloom from '/runtime/index.js';
    window.result = await (${game})(builder, sparkloom).catch((error) => error.stack);`,
};

/** It runs as the page's own script, since what a test evaluates is exempt from the policy. */
async function game({ compile, effect, node, behavioursOf }, sparkloom) {
  const emitter = { mode: 'once', count: 1 };
  const showing = (texture, frames) =>
    compile(
      effect({
        textures: { texture },
        systems: [{ id: 'a', emitter, sprite: { texture: 'texture', frames, size: 4 } }],
      }),
      { baseUrl: 'fx/' },
    );
  const runtime = await sparkloom.createRuntime({ backend: 'gpu' });
  const target = runtime.createTarget(64, 64);
  const pictureOf = async (compiled, behaviour) => {
    const instance = (await runtime.load(await compiled)).play({ seed: 1 });
    if (behaviour) await behavioursOf(instance).add(behaviour);
    instance.update(0.05);
    instance.draw(target);
    return target.read();
  };
  const colorAt = (pixels, x, y) =>
    [...pixels.subarray(4 * (64 * y + x)).slice(0, 4)].map((part) => Math.round(10 * part) / 10);
  const messageOf = (promise) => promise.catch(({ message }) => message);

  const dash = [node('shape.text', { size: 100 }, { text: '-' })];
  const lettering = await pictureOf(
    compile(effect({ systems: [{ id: 'a', emitter: { ...emitter, count: 2000 }, nodes: dash }] })),
  );
  const aside = node('output.writePosition', { pos: [20, 0] });
  return {
    atlas: colorAt(await pictureOf(showing('sheet.json', 'green')), 32, 32),
    moved: colorAt(await pictureOf(showing('blue.svg'), aside), 52, 32),
    svgSize: (await showing('blue.svg')).sheets()[0].framePx,
    dash: [
      [24, 32],
      [40, 32],
      [32, 8],
      [32, 56],
    ].map(([x, y]) => colorAt(lettering, x, y)[3]),
    broken: await messageOf(showing('broken.png')),
    onCpu: await messageOf(
      (await sparkloom.createRuntime({ backend: 'cpu' })).load(await showing('page.png')),
    ),
  };
}

test("under a strict policy the builder reads a page's images and plays on WebGPU, and tells what the CPU needs", async ({
  page,
}) => {
  test.skip(test.info().project.name === 'electron', 'A game runs in a browser, not in the studio.');
  const answerTo = (path) => {
    if (path === '/') return html('<script type="module" src="game.js"></script>');
    return FILES[path] ? { body: FILES[path], contentType: 'text/javascript' } : fileAt(join(DIST, path));
  };
  await serve(page, answerTo, "default-src 'self'; img-src blob:");
  await page.goto(ORIGIN);
  await expect.poll(() => page.evaluate(() => window.result), { timeout: 120_000 }).toBeDefined();
  expect(await page.evaluate(() => window.result)).toEqual({
    atlas: [0, 0.5, 0, 0.5],
    moved: [0, 0, 1, 1],
    svgSize: [512, 256],
    dash: [1, 1, 0, 0],
    broken: expect.stringContaining('broken.png: this is not an image that this browser can read'),
    onCpu: expect.stringContaining("needs 'unsafe-eval'"),
  });
});
