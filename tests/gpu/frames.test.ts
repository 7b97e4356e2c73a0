import { describe, expect, test } from 'vitest';
import { frameSetOf } from '#shared/atlas/frame-set';
import { packAtlas } from '#shared/atlas/pack';
import { DEFAULT_PACK_SETTINGS } from '#shared/atlas/pack-settings';
import { unpackAtlas } from '#shared/atlas/unpack';
import { onEachBackend, spritesOf } from '../support/backends';
import { bornAt, effectOf, from, life, node, once, system } from '../support/effects';
import { imageOf, pixelAt } from '../support/images';
import { expectNear, HALF_FLOAT, range } from '../support/numbers';

const [RED, GREEN, CLEAR] = [
  [255, 0, 0, 255],
  [0, 255, 0, 255],
  [0, 0, 0, 0],
];
const solid = (width, height, color) => imageOf(width, height, () => color);
const setOf = (frames, animations = []) => ({ frames, animations, warnings: [] });

/** Frame n is n + 1 pixels wide, so a sprite's width says which it shows. */
const NUMBERED = setOf(
  range(6, (n) => ({ name: `f${n}`, image: solid(n + 1, 1, RED) })),
  [
    { name: 'pair', frames: [0, 1] },
    { name: 'back', frames: [5, 4, 3] },
    { name: 'timed', frames: [1, 2, 3], durationsSec: [0.05, 0.2, 0.1] },
  ],
);

const using = (set, sprite = {}, nodes = {}, { texture, ...rest } = {}) => [
  effectOf(system(nodes, { sprite: { texture: 'art', ...sprite }, ...rest }), {
    textures: { art: { atlas: 'art.json', ...texture } },
  }),
  { images: new Map([['art.json', set]]) },
];

onEachBackend(({ draw, play, pictureOf }) => {
  const shown = async (player) => (await spritesOf(player)).map(({ size }) => Math.round(size[0]) - 1);
  /** For each particle, its frame after each step. */
  const history = async (steps, ...subject) => {
    const [effect, options] = using(NUMBERED, ...subject);
    const player = await play(effect, 0, options);
    const rows = [];
    while (rows.length < steps) {
      player.advance(1);
      rows.push(await shown(player));
    }
    return rows[0].map((_, particle) => rows.map((row) => row[particle]));
  };
  const picture = ([effect, options], view = {}) => draw(effect, view, options);
  const at = (pixels, x, y) => pixelAt(pixels, 32, 16 + x, 16 + y);
  const covered = (pixels) => {
    const solids = range(32 * 32, (n) => n).filter((n) => pixels[n * 4 + 3] > 0.5);
    const [xs, ys] = [solids.map((n) => (n % 32) - 16), solids.map((n) => (n >> 5) - 16)];
    return [Math.min(...xs), Math.min(...ys), Math.max(...xs) + 1, Math.max(...ys) + 1];
  };

  describe('playing', () => {
    test('two frames looping at 12 fps show only 0 and 1 in 600 steps', async () => {
      expect(await history(600, { frames: 'pair', fps: 12 })).toEqual([
        range(600, (step) => Math.floor((step + 1) / 5) % 2),
      ]);
    });

    test.each([false, true])('stretch ends on the last frame (random start: %s)', async (randomStart) => {
      const sprite = { frames: 'back', play: 'stretch', randomStart };
      const lives = await history(29, sprite, life(0.5), { emitter: once(20) });
      expect(lives.map((frames) => frames.at(-1))).toEqual(range(20, () => 3));
      if (!randomStart) expect(lives[0]).toEqual(range(29, (step) => 5 - Math.floor((step + 1) / 10)));
    });

    test.each([
      ['a frame', 'f4', [4, 4, 4, 4, 4, 4, 4]],
      ['a list', ['f2', 'back', 'f0'], [5, 4, 3, 0, 2, 5, 4]],
      ['nothing', undefined, [1, 2, 3, 4, 5, 0, 1]],
    ])('a texture that names %s', async (_, frames, expected) => {
      expect(await history(7, { fps: 60 }, {}, { texture: { frames } })).toEqual([expected]);
    });

    test("a sprite's frames take the place of its texture's", async () => {
      const sprite = { frames: 'back', fps: 60, play: 'hold' };
      expect(await history(4, sprite, {}, { texture: { frames: 'pair' } })).toEqual([[4, 3, 3, 3]]);
    });

    test.each([
      ['keeps its own times', undefined, 1],
      ['keeps their proportions under an fps', 6 / 0.35, 2],
    ])('an animation with durations %s', async (_, fps, speed) => {
      // 3, 12 and 6 steps.
      const frameAt = (steps) => (steps % 21 < 3 ? 1 : steps % 21 < 15 ? 2 : 3);
      expect(await history(45, { frames: 'timed', fps })).toEqual([
        range(45, (step) => frameAt((step + 1) * speed)),
      ]);
    });

    const expectEven = (values, choices) => {
      expect(new Set(values)).toEqual(new Set(choices));
      const [count, share] = [values.length, 1 / choices.length];
      for (const choice of choices) {
        const off = values.filter((value) => value === choice).length - count * share;
        expect(Math.abs(off)).toBeLessThan(4 * Math.sqrt(count * share * (1 - share)));
      }
    };
    const crowd = (sprite) => history(4, { fps: 60, ...sprite }, {}, { emitter: once(900) });

    test('a random frame is any of those named, for life', async () => {
      const lives = await crowd({ frames: ['back', 'f0'], pick: 'frame' });
      expectEven(
        lives.map((frames) => frames.join('')),
        ['5555', '4444', '3333', '0000'],
      );
    });

    test('a random animation and a random start are independent', async () => {
      const sprite = { frames: ['pair', 'back'], pick: 'animation' };
      expectEven(
        (await crowd(sprite)).map((frames) => frames.join('')),
        ['1010', '4354'],
      );
      const lives = (await crowd({ ...sprite, randomStart: true })).map((frames) => frames.join(''));
      expectEven(
        lives.filter((frames) => frames < '2'),
        ['1010', '0101'],
      );
      expectEven(
        lives.filter((frames) => frames > '2'),
        ['4354', '3543', '5435'],
      );
    });

    test.each([
      ['loop', [-1, 0, 1.9, 2, 4], [3, 1, 2, 3, 2]],
      ['hold', [-1, 0, 1.9, 2, 1e20], [1, 1, 2, 3, 3]],
    ])('the graph chooses the frame under %s, whatever its duration', async (mode, indexes, expected) => {
      const frames = [];
      for (const frame of indexes) {
        const nodes = { frame: node('output.writeFrame', { frame }) };
        frames.push((await history(1, { frames: 'timed', play: mode }, nodes))[0][0]);
      }
      expect(frames).toEqual(expected);
    });

    test('the frame can follow a wire', async () => {
      const nodes = {
        age: node('input.age'),
        fast: node('math.mul', { a: from('age.out'), b: -60 }),
        frame: node('output.writeFrame', { frame: from('fast.out') }),
      };
      expect(await history(4, {}, nodes)).toEqual([[5, 4, 3, 2]]);
    });
  });

  describe('blending', () => {
    const frames = [
      { name: 'a', image: solid(8, 8, RED) },
      { name: 'b', image: solid(16, 4, GREEN) },
    ];
    const set = setOf(frames, [{ name: 'slow', frames: [0, 1], durationsSec: [0.2, 0.1] }]);
    const after = async (steps, sprite) => {
      const [effect, options] = using(set, { blendFrames: true, ...sprite });
      return pictureOf(await play(effect, steps, options));
    };

    test.each([
      ['loop', 3, 0.25],
      ['loop', 9, 0.75],
      ['loop', 14, 2 / 3],
      ['hold', 14, 1],
      ['hold', 40, 1],
    ])('under %s after %i steps mixes frames of different sizes', async (mode, steps, green) => {
      const pixels = await after(steps, { play: mode });
      expectNear(at(pixels, 0, 0), [1 - green, green, 0, 1], HALF_FLOAT);
      expectNear(at(pixels, 6, 0), [0, green, 0, green], HALF_FLOAT);
      expectNear(at(pixels, 0, 3), [1 - green, 0, 0, 1 - green], HALF_FLOAT);
    });
  });

  describe('placing', () => {
    const set = setOf([
      { name: 'large', image: solid(16, 12, RED) },
      { name: 'small', image: solid(8, 4, GREEN), pivot: [0.25, 1] },
    ]);
    const small = (sprite, nodes) => using(set, { fps: 60, ...sprite }, nodes);

    test.each([
      ['keeps its own size, on its pivot', {}, {}, [-2, -4, 6, 0]],
      ['scales with the largest', { size: [32, 24] }, {}, [-4, -8, 12, 0]],
      ['turns on its pivot', {}, { turn: node('output.initRotation', { rot: Math.PI / 2 }) }, [0, -2, 4, 6]],
      ["takes the graph's pivot", {}, { pivot: node('output.writePivot', { pivot: [1, 0] }) }, [-8, 0, 0, 4]],
    ])('a smaller frame %s', async (_, sprite, nodes, box) => {
      const [effect, options] = small(sprite, nodes);
      const player = await play(effect, 1, options);
      expect(covered(await pictureOf(player))).toEqual(box);
      // What an export frames its picture by.
      expectNear((await spritesOf(player))[0].center, [(box[0] + box[2]) / 2, (box[1] + box[3]) / 2], 1e-3);
    });

    test('a frame that was trimmed and turned in its atlas draws as its original', async () => {
      const image = imageOf(16, 20, (x, y) =>
        x >= 9 && x < 13 && y >= 2 ? [x * 19, y * 12, 7, 255] : CLEAR,
      );
      const settings = { ...DEFAULT_PACK_SETTINGS, rotate: true, maxSize: [32, 8] };
      const atlas = packAtlas(setOf([{ name: 'a', image }]), settings, { turn: 'clockwise' });
      expect(atlas.regions[0]).toMatchObject({ turn: 'clockwise', size: [4, 18] });
      const pixels = await picture(using(setOf(unpackAtlas(atlas))));
      const expected = range(16 * 20, (n) => pixelAt(image.data, 16, n % 16, n >> 4)).flat();
      const drawn = range(16 * 20, (n) => at(pixels, (n % 16) - 8, (n >> 4) - 10)).flat();
      expectNear(
        drawn,
        expected.map((byte) => byte / 255),
        HALF_FLOAT,
      );
    });
  });

  describe('filtering', () => {
    test.each([
      ['nearest', [0, 0, 0, 0, 1, 1, 1, 1]],
      ['linear', [0, 0, 1 / 8, 3 / 8, 5 / 8, 7 / 8, 1, 1]],
    ])('%s enlarges two texels', async (filter, greens) => {
      const image = imageOf(2, 1, (x) => (x ? GREEN : RED));
      const pixels = await picture(using(frameSetOf(image), { filter, size: 8 }));
      expectNear(
        range(8, (x) => at(pixels, x - 4, 0)[1]),
        greens,
        HALF_FLOAT,
      );
    });

    test.each(['linear', 'nearest'])(
      '%s shrinks fine stripes to their mean, with no dark from the clear',
      async (filter) => {
        const image = imageOf(64, 64, (x) => (x % 4 === 0 ? [255, 128, 0, 255] : [0, 0, 255, 0]));
        const pixels = await picture(using(frameSetOf(image), { filter, size: 11 }, bornAt([0.3, 0.2])));
        for (const x of range(9, (n) => n - 4)) expectNear(at(pixels, x, 1), [0.25, 0.125, 0, 0.25], 0.005);
      },
    );

    test('a small dot keeps its light wherever it lies', async () => {
      for (const x of [0.1, 0.25, 0.45]) {
        const pixels = await draw(system(bornAt([x, x]), { sprite: { size: 2 } }));
        // (1 - r²)² over the unit disc.
        expect(pixels.reduce((sum, value) => sum + value / 4, 0)).toBeCloseTo(Math.PI / 3, 1);
      }
    });

    test.each([1.3, 2.2, 3, 5.5, 9, 21, 29, 300])(
      'no neighbour bleeds into a frame drawn %f px wide',
      async (size) => {
        // The middle of 3×3 cells of 21×13, with a margin of 2 and a spacing of 1.
        const image = imageOf(69, 45, (x, y) => (x >= 24 && x < 45 && y >= 16 && y < 29 ? GREEN : RED));
        const texture = { columns: 3, rows: 3, margin: 2, spacing: 1 };
        const nodes = { turn: node('output.initRotation', { rot: 0.4 }), ...bornAt([0.4, 0.4]) };
        const pixels = await picture(using(frameSetOf(image), { size, fps: 240 }, nodes, { texture }));
        const drawn = range(32 * 32, (n) => pixelAt(pixels, 32, n % 32, n >> 5)).filter(
          ([, , , alpha]) => alpha > 0,
        );
        expect(drawn.length).toBeGreaterThan(0);
        expectNear(
          drawn.flat(),
          drawn.flatMap(() => [0, 1, 0, 1]),
          HALF_FLOAT,
        );
      },
    );
  });

  test('a sheet is cut by its islands', async () => {
    const image = imageOf(16, 8, (x, y) =>
      x < 2 && y < 2 ? RED : x >= 6 && x < 12 && y < 4 ? GREEN : CLEAR,
    );
    const pixels = await picture(
      using(frameSetOf(image), { frames: '1' }, {}, { texture: { slice: 'islands' } }),
    );
    expect(covered(pixels)).toEqual([-3, -2, 3, 2]);
    expectNear(at(pixels, 0, 0), [0, 1, 0, 1], HALF_FLOAT);
  });
});
