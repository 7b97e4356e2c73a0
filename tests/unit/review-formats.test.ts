import { encode } from 'fast-png';
import { describe, expect, test } from 'vitest';
import { visibleBox } from '#shared/atlas/pixels';
import { THIS_THREAD } from '#shared/bake/chores';
import { timeFrames } from '#shared/bake/targets/animation';
import { gifTarget } from '#shared/bake/targets/gif';
import { ClipStore } from '#shared/pack/clip-store';
import { CONTACT_SHEET_DRAWING, contactSheet } from '#shared/pack/contact-sheet';
import { MemoryFolder } from '#shared/pack/memory-folder';
import { Records } from '#shared/pack/records';
import { decodeWebp } from '../../electron/host/wasm-codecs';
import { imageOf, pixelAt } from '../support/images';
import { expectNear, range } from '../support/numbers';

describe.each([
  ['GIF', { tickMs: 10, shortestMs: 20 }],
  ['WebP', { tickMs: 1, shortestMs: 11 }],
])('the frames of a %s', (_, ticks) => {
  test.each([0.1, 7, 24, 29.97, 30, 50, 60, 90, 91, 144, 1000])('do not drift at %f fps', (fps) => {
    const timing = timeFrames({ frames: 301, fps }, ticks);
    let startMs = 0;
    for (const { frame, durationMs } of timing) {
      expect(durationMs % ticks.tickMs).toBe(0);
      expect(durationMs).toBeGreaterThanOrEqual(ticks.shortestMs);
      // Each shows what the clip shows at that moment, to within half a tick.
      expect(startMs).toBeGreaterThan((1000 * frame) / fps - 0.501 * ticks.tickMs);
      expect(startMs).toBeLessThan((1000 * (frame + 1)) / fps + 0.501 * ticks.tickMs);
      startMs += durationMs;
    }
    expect(Math.abs(startMs - 301_000 / fps)).toBeLessThan(0.501 * ticks.tickMs);
    expect(timing.length === 301).toBe(1000 / fps >= ticks.shortestMs);
  });

  test('last long enough even if the whole clip does not', () => {
    expect(timeFrames({ frames: 2, fps: 1000 }, ticks)).toEqual([{ frame: 0, durationMs: ticks.shortestMs }]);
  });
});

test('leaving frames out of a GIF is reported', () => {
  const notesAt = (fps) =>
    gifTarget.plan({ clips: [{ name: 'a', frames: 60, fps, size: [1, 1], layers: [] }] }).notes;
  expect(notesAt(50)).toEqual([]);
  expect(notesAt(60)).toEqual([expect.stringContaining('up to 50 fps')]);
});

describe('the contact sheet', () => {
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

  test('keeps names as text, and refers to nothing outside itself', async () => {
    const { named } = await storedClip(4);
    const page = await pageOf("a&b's $& {{count}}", [named('"><img onerror=x>')]);
    expect(page).toContain('<h1>a&#38;b&#39;s $&#38; {{count}}</h1>');
    expect(page).not.toMatch(/<img|\b(src|href)=|url\(|https?:/);
  });

  test('of 500 clips holds thumbnails, which are made once and again if they are damaged', async () => {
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
});
