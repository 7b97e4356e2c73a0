import { expect, test } from 'vitest';
import { encodePng } from '#shared/bake/png';
import { showcaseTarget } from '#shared/bake/targets/showcase';
import { imageOf, pixelAt } from '../../support/images';
import { bakedClip, bakedPack, writeTarget } from '../support/baked-packs';

const BACKDROP = [0x19, 0x1b, 0x20, 255];

/** An even white flash, and then stripes of `color`. */
function flashThenStripes(name, color, blend, size) {
  const frames = [() => [255, 255, 255, 255], (x, y) => (y < 4 && x % 2 ? [0, 0, 0, 0] : color)];
  const layer = {
    name,
    blend,
    boxes: [{}, {}],
    readPngs: () => frames.map((colorAt) => encodePng(imageOf(...size, colorAt))),
  };
  return { ...bakedClip(name, { frames: 2 }), size, layers: [layer] };
}

/** As the WebP container has them: the loop count, and each frame's milliseconds. */
function timingOf(file) {
  const timing = { loops: undefined, durations: [] };
  for (let at = 12; at < file.length; at += 8 + file.readUInt32LE(at + 4)) {
    const name = file.toString('latin1', at, at + 4);
    if (name === 'ANIM') timing.loops = file.readUInt16LE(at + 12);
    if (name === 'ANMF') timing.durations.push(file.readUIntLE(at + 20, 3));
  }
  return timing;
}

test('the contact sheet has the most detailed frame of each clip, blended, fitted and centred', async () => {
  const clips = [
    flashThenStripes('paint', [200, 0, 0, 255], 'normal', [16, 16]),
    flashThenStripes('light', [0, 100, 0, 255], 'add', [384, 192]),
  ];
  const { data, width, height } = (await writeTarget(showcaseTarget, bakedPack(clips))).picture(
    'showcase/Pack.png',
  );
  expect([width, height]).toEqual([2 * 192 + 3 * 8, 192 + 2 * 8]);
  const at = (x, y) => pixelAt(data, width, x, y);
  expect([at(104, 104), at(113, 104)]).toEqual([[200, 0, 0, 255], BACKDROP]);
  expect([at(304, 151), at(304, 152)]).toEqual([[0x19, 0x1b + 100, 0x20, 255], BACKDROP]);
});

test('every preview repeats, and one of a clip that ends rests first', async () => {
  const clips = [
    bakedClip('loop', { frames: 2, fps: 10 }),
    bakedClip('once', { frames: 2, fps: 10, loop: false }),
  ];
  const { files } = await writeTarget(showcaseTarget, bakedPack(clips));
  expect(timingOf(files.get('showcase/moving/loop.webp'))).toEqual({ loops: 0, durations: [100, 100] });
  expect(timingOf(files.get('showcase/moving/once.webp'))).toEqual({ loops: 0, durations: [100, 100, 700] });
  expect(timingOf(files.get('showcase/still/once.webp')).durations).toEqual([]);
});

test('a large pack goes on over further sheets', () => {
  const clips = Array.from({ length: 57 }, (_, index) => bakedClip(`c${index}`, { frames: 1 }));
  const sheets = showcaseTarget.plan(bakedPack(clips)).outputs.filter(({ inputs }) => inputs.path);
  expect(sheets.map(({ inputs }) => [inputs.path, inputs.clips.length])).toEqual([
    ['showcase/Pack.png', 56],
    ['showcase/Pack-2.png', 1],
  ]);
});
