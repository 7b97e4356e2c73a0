import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PNG } from 'pngjs';
import { expect, onTestFinished, test } from 'vitest';
import { compile, effect } from '../../../electron/host/builder';
import { countingServer } from '../../support/counting-server';
import { imageOf, pixelAt } from '../../support/images';
import { expectNear } from '../../support/numbers';
import { newCpuRuntime } from '../support/cpu-runtime';
import { tempFolder } from '../../support/temp-folder';

const [RED, GREEN] = [
  [255, 0, 0, 255],
  [0, 255, 0, 255],
];
const plain = (color) => imageOf(4, 4, () => color);
const pngOf = (image) => PNG.sync.write({ ...image, data: Buffer.from(image.data) });
const region = (x) => ({ frame: { x, y: 0, w: 4, h: 4 } });

const FILES = {
  'fx/art/50% #1.png': pngOf(plain(GREEN)),
  'fx/art/page.png': pngOf(imageOf(8, 4, (x) => (x < 4 ? RED : GREEN))),
  // Tools write the folders of the machine that they ran on.
  'fx/art/sheet.json': JSON.stringify({
    frames: { red: region(0), green: region(4) },
    meta: { image: 'C:\\work\\page.png' },
  }),
  'fx/own.sparkatlas': JSON.stringify({
    sparkatlas: 1,
    frames: [{ name: 'green', file: 'art/sheet.json', frame: 'green' }],
  }),
  'fx/broken.png': 'no image',
};

const showing = (texture, frames) =>
  effect({
    textures: { texture },
    systems: [{ id: 'main', emitter: { mode: 'once', count: 1 }, sprite: { texture: 'texture', frames } }],
  });

async function middleOf(compiled) {
  const runtime = await newCpuRuntime();
  (await runtime.load(await compiled)).play();
  runtime.update(0.05);
  const target = runtime.createTarget(8, 8);
  runtime.draw(target);
  return pixelAt(await target.read(), 8, 4, 4);
}

async function serve(folder) {
  const server = createServer(({ url }, response) =>
    readFile(join(folder, decodeURIComponent(url))).then(
      (bytes) => response.end(bytes),
      () => response.writeHead(404).end(),
    ),
  );
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/`;
}

test.each([
  ['a server', serve],
  ['a disk', (folder) => pathToFileURL(`${folder}/`)],
])('images and atlases come from %s, relative to the effect', async (_, open) => {
  const baseUrl = new URL('fx/fire.sparkloom', await open(tempFolder(FILES).root));
  for (const subject of [
    showing('art/50% #1.png'),
    showing('art\\sheet.json', 'green'),
    showing('own.sparkatlas'),
  ])
    expectNear(await middleOf(compile(subject, { baseUrl })), [0, 1, 0, 1], 1e-3);

  const elsewhere = await countingServer();
  for (const [subject, cause] of [
    [showing('gone.png'), /gone.png: (the server answers with status 404|there is no such file)/],
    [showing('broken.png'), /broken.png: this is not a PNG/],
    [showing('art/sheet.json', 'gren'), /Did you mean "green"/],
    [showing(elsewhere.url.replace('http:', '')), /may not name a network path/],
  ])
    await expect(compile(subject, { baseUrl })).rejects.toMatchObject({
      diagnostics: [{ severity: 'error', system: 'main', message: expect.stringMatching(cause) }],
    });
  expect(elsewhere.count()).toBe(0);
});

test('pixels stand in for a file, and a list of them for its frames', async () => {
  expectNear(
    await middleOf(compile(showing('a.png'), { images: { 'a.png': plain(RED) } })),
    [1, 0, 0, 1],
    1e-3,
  );
  const images = { frames: [plain(RED), plain(GREEN)] };
  expectNear(await middleOf(compile(showing('frames', '1'), { images })), [0, 1, 0, 1], 1e-3);
  await expect(
    compile(showing('a.png'), { images: { 'a.png': { ...plain(RED), width: 5 } } }),
  ).rejects.toThrow('four bytes each');
});
