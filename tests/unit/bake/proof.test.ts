import { describe, expect, test } from 'vitest';
import { frameSetOf } from '#shared/atlas/frame-set';
import { backdropOf, PLAIN_BACKDROPS } from '#shared/proof/backdrop';
import { previewClip, thumbnailSettings } from '#shared/proof/clip-preview';
import { Difference, differencePicture } from '#shared/proof/difference';
import { composite, frameAt, strideFor } from '#shared/proof/flipbook';
import { playLive } from '#shared/proof/live';
import { effectOf, life, programOf, system, tint } from '../../support/effects';
import { newCpuBackend } from '../support/cpu';

const row = (...pixels: number[][]) => ({
  width: pixels.length,
  height: 1,
  data: Uint8Array.from(pixels.flat()),
});
const grey = (level: number) => [level, level, level, 255];

function drawn(layers: [string, number[]][], behind: number, light = 'srgb') {
  const flipbook = {
    ...{ frames: 1, fps: 1, size: [1, 1], stride: 1, light },
    layers: layers.map(([blend, pixel]) => ({ blend, frames: [row(pixel)] })),
  };
  return [...composite(flipbook, 0, row(grey(behind))).data];
}

describe('drawing a sheet as an engine does', () => {
  test('normal covers, and add only brightens', () => {
    // Alpha 51 is a fifth.
    expect(drawn([['normal', [255, 0, 100, 51]]], 100)).toEqual([131, 80, 100, 255]);
    expect(drawn([['add', [255, 0, 100, 51]]], 220)).toEqual([255, 220, 240, 255]);
  });

  test('smoke under a glow is the same as one premultiplied sheet or as two', () => {
    expect(drawn([['premultiplied', [102, 51, 0, 128]]], 128)).toEqual([166, 115, 64, 255]);
    const two = drawn(
      [
        ['normal', [0, 0, 0, 128]],
        ['add', [255, 128, 0, 102]],
      ],
      128,
    );
    expect(two).toEqual([166, 115, 64, 255]);
  });

  test('light at alpha 0 shows only on a premultiplied sheet', () => {
    expect(drawn([['premultiplied', [40, 0, 0, 0]]], 10)).toEqual([50, 10, 10, 255]);
    expect(drawn([['normal', [40, 0, 0, 0]]], 10)).toEqual(grey(10));
  });

  test('in linear light half of white is 188, and a clear sheet changes no level', () => {
    expect(drawn([['normal', [255, 255, 255, 128]]], 0, 'linear')).toEqual(grey(188));
    for (let level = 0; level < 256; level++) {
      expect(drawn([['premultiplied', [0, 0, 0, 0]]], level, 'linear')).toEqual(grey(level));
    }
  });
});

describe('the live effect', () => {
  /** The middle of a square of one colour over a grey, live and from its sheet. */
  async function proofOf(color, blend, behind, light = 'srgb') {
    const square = system({ ...tint(color), ...life(1) }, { blend, sprite: { size: 8, texture: 'white' } });
    const reel = {
      backend: newCpuBackend(),
      program: programOf(effectOf(square, { light, textures: { white: { file: 'white.png' } } })),
      images: new Map([['white.png', frameSetOf(row(grey(255)))]]),
      options: {},
    };
    const settings = { size: [16, 16], frames: 2 };
    const { take, flipbook } = await previewClip(reel, settings, 'pixi', []);
    const backdrop = backdropOf(row(grey(behind)), [16, 16]);
    const middleOf = (shown) => [
      ...composite(shown, 1, backdrop)
        .data.subarray((8 * 16 + 8) * 4)
        .slice(0, 3),
    ];
    return { live: middleOf((await playLive(reel, settings, take, [])).flipbook), sheet: middleOf(flipbook) };
  }

  test('keeps the colour of a multiply layer, which no sheet can', async () => {
    const { live, sheet } = await proofOf([1, 0.2, 0, 1], 'multiply', 200);
    expect(live).toEqual([200, 40, 0]);
    expect(new Set(sheet).size).toBe(1);
  });

  test('blends in the light of the effect', async () => {
    expect((await proofOf([0, 0, 0, 0.5], 'normal', 255, 'linear')).live).toEqual([188, 188, 188]);
  });
});

test('the difference leaves out the pixels where nothing shows', () => {
  const black = grey(0);
  const written = row([100, 0, 0, 255], [0, 50, 0, 255], black, black);
  const live = row([100, 0, 0, 255], [1, 56, 0, 255], [0, 0, 3, 255], black);
  const difference = new Difference().include(written, live, row(black, black, black, black));
  expect([difference.mean, difference.worst]).toEqual([(0 + 6 + 3) / 3, 6]);
  expect(differencePicture(written, live)).toEqual(row(black, [8, 48, 0, 255], [0, 0, 24, 255], black));
});

test('a backdrop is the middle of its picture, which repeats', () => {
  const picture = row(grey(1), grey(2), grey(3), [4, 4, 4, 0]);
  expect(backdropOf(picture, [2, 1])).toEqual(row(grey(2), grey(3)));
  expect(backdropOf(picture, [2, 1], [2, 0])).toEqual(row(grey(4), grey(1)));
  const { data } = backdropOf(PLAIN_BACKDROPS.checker, [16, 16]);
  const at = (x: number, y: number) => data[(y * 16 + x) * 4];
  expect([at(7, 7) === at(8, 8), at(7, 7) === at(8, 7)]).toEqual([true, false]);
});

test('a long clip is thinned to fit in memory, and keeps its pace', () => {
  expect(strideFor({ frames: 512, size: [256, 256] })).toBe(1);
  expect(strideFor({ frames: 513, size: [256, 256] })).toBe(2);
  expect(frameAt({ frames: 10, fps: 4 }, 3.1)).toBe(2);
});

test('a thumbnail shows the same seconds and the same view, and scales share one', () => {
  const small = thumbnailSettings({ size: [416, 208], zoom: 2, fps: 60, frames: 240 });
  expect([small.size, small.zoom, small.frames / small.fps]).toEqual([[104, 52], 0.5, 4]);
  expect(small.frames).toBeLessThanOrEqual(48);
  expect(thumbnailSettings({ size: [208, 104], zoom: 1, fps: 60, frames: 240 })).toEqual(small);
});
