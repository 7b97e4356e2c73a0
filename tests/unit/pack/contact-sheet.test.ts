import { encode } from 'fast-png';
import { expect, test } from 'vitest';
import { visibleBox } from '#shared/atlas/pixels';
import { THIS_THREAD } from '#shared/bake/chores';
import { ClipStore } from '#shared/pack/clip-store';
import { CONTACT_SHEET_DRAWING, contactSheet } from '#shared/pack/contact-sheet';
import { MemoryFolder } from '#shared/pack/memory-folder';
import { Records } from '#shared/pack/records';
import { decodeWebp } from '../../../electron/host/wasm-codecs';
import { imageOf, pixelAt } from '../../support/images';
import { expectNear, range } from '../../support/numbers';

/** A stored clip of two frames of added light, orange and then blue, and a count of what is read from it. */
async function storedClip(side) {
  const folder = new MemoryFolder();
  const store = new ClipStore(new Records(folder, 'pack'));
  const writer = store.begin('abc', { asShard: false });
  for (const color of [
    [240, 120, 0, 128],
    [0, 0, 200, 255],
  ]) {
    const image = imageOf(side, side, () => color);
    await writer.addFrame(new Map([['straight', { png: encode(image), box: visibleBox(image) }]]));
  }
  const take = {
    frames: 2,
    fps: 12,
    loop: true,
    size: [side, side],
    pivot: [0.5, 1],
    content: 'additive',
    light: 'srgb',
  };
  const stored = await writer.finish({ take });
  const reads = { frames: 0 };
  const read = folder.read.bind(folder);
  folder.read = (path, part) => ((reads.frames += Number(path.endsWith('.frames'))), read(path, part));
  return { folder, reads, named: (name) => store.open(name, stored, CONTACT_SHEET_DRAWING).clip };
}

async function pageOf(name, clips) {
  const pieces = [];
  await contactSheet({ name, clips }).make(
    {
      async write(path, content) {
        expect(path).toBe(`${name}.html`);
        for await (const piece of content) pieces.push(piece);
      },
    },
    THIS_THREAD,
  );
  return Buffer.concat(pieces).toString();
}

test('the page keeps names as text, and refers to nothing outside itself', async () => {
  const { named } = await storedClip(4);
  const page = await pageOf("a&b's $& {{count}}", [named('"><img onerror=x>')]);
  expect(page).toContain('<h1>a&#38;b&#39;s $&#38; {{count}}</h1>');
  expect(page).not.toMatch(/<img|\b(src|href)=|url\(|https?:/);
});

test('a page of 500 clips holds thumbnails, which are made once and again if they are damaged', async () => {
  const { folder, reads, named } = await storedClip(240);
  const clips = range(500, (index) => named(`clip${index}`));
  const page = await pageOf('many', clips);
  expect(reads.frames).toBe(1);

  const { cell, pictures } = JSON.parse(/data-blend="add">(.*?)<\/script>/.exec(page)[1]);
  const { width, data } = await decodeWebp(Buffer.from(pictures[0], 'base64'));
  expect([cell, width]).toEqual([[120, 120], 240]);
  // The compression is lossy.
  expectNear(pixelAt(data, width, 50, 50), [120, 60, 0, 255], 4);
  expectNear(pixelAt(data, width, 180, 50), [0, 0, 200, 255], 4);

  const [path, memo] = [...folder.files].find(([name]) => name.endsWith('.memo'));
  memo[memo.length - 20] ^= 1;
  folder.files.set(path, memo);
  expect(await pageOf('many', clips)).toBe(page);
  expect(reads.frames).toBe(2);
});
