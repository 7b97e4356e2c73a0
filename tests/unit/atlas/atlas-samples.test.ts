import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readListing } from '#shared/atlas/formats/read-listing';
import { readAtlasFile } from '../../../electron/host/atlas-files';
import { referencePath } from '../../support/samples';

const sample = (path) => referencePath('samples', path);
const isPresent = existsSync(sample('frames.json'));
const expected = isPresent ? JSON.parse(readFileSync(sample('frames.json'), 'utf8')) : {};

/** Width, height, the sum of alpha, and the mean column and row weighted by it. */
function measure({ width, height, data }) {
  let [sum, columns, rows] = [0, 0, 0];
  for (let at = 0; at < width * height; at++) {
    const alpha = data[at * 4 + 3];
    sum += alpha;
    columns += alpha * (at % width);
    rows += alpha * Math.floor(at / width);
  }
  return [width, height, sum, columns / (sum || 1), rows / (sum || 1)];
}

async function animationsOf(path) {
  const { frames, animations } = await readAtlasFile(sample(`atlases/${path}`));
  return Object.fromEntries(
    animations.map((one) => [one.name, { ...one, names: one.frames.map((at) => frames[at].name) }]),
  );
}

describe.skipIf(!isPresent)('real atlases (skipped where ../shared/samples is absent)', () => {
  test.each(Object.keys(expected))('%s unpacks to its frames', async (path) => {
    const { frames } = await readAtlasFile(sample(path));
    expect(frames.map(({ name }) => name).sort()).toEqual(Object.keys(expected[path]).sort());
    for (const { name, image } of frames) {
      const [actual, wanted] = [measure(image), expected[path][name]];
      expect(actual.slice(0, 3), name).toEqual(wanted.slice(0, 3));
      // The means are listed to two places.
      for (const at of [3, 4]) expect(Math.abs(actual[at] - wanted[at]), name).toBeLessThan(0.0051);
    }
  });

  test('their animations come too', async () => {
    const beetle = await animationsOf('aseprite-pingpong/beetle.json');
    expect(beetle.Loop).toMatchObject({ frames: [0, 1, 2, 1], durationsSec: [0.5, 0.5, 0.5, 0.5] });
    expect(beetle['Animation 2'].frames).toEqual([2, 1]);
    const player = await animationsOf('aseprite-array/player.json');
    expect([player.fall.frames, player['fall (2)'].frames]).toEqual([[2], [4]]);
    const robot = await animationsOf('gdx-old-rotated/SingleTrimmedPageAtlasMap.atlas');
    expect(robot.robot_walk.names).toEqual([0, 1, 2, 3, 4, 5, 6, 7].map((step) => `robot_walk_${step}`));
    const { bomb } = await animationsOf('phaser3-multiatlas/atlas.json');
    expect(bomb.names).toEqual(['bomb1.png', 'bomb2.png', 'bomb3.png']);
    expect(bomb.durationsSec[0]).toBeCloseTo(1 / 12);
    expect((await animationsOf('tp-multipack/multi-pack-1.json')).star.names).toHaveLength(4);
    expect((await animationsOf('sparrow-trimmed/atlas.xml')).walk.names).toHaveLength(12);
  });

  test.each([
    ['starling-rotated-no-png/atlas.xml', 23, 7, 'atlas.png'],
    ['cocos-f3-no-png/grossini-generic.plist', 14, 6, 'grossini-generic.png'],
  ])('%s is understood, and its missing page is named', async (path, count, turned, page) => {
    const { regions } = readListing(readFileSync(sample(`atlases/${path}`)));
    expect([regions.length, regions.filter(({ turn }) => turn === 'clockwise').length]).toEqual([
      count,
      turned,
    ]);
    for (const { size, sourceSize } of regions) {
      expect(size.every((side, axis) => side <= sourceSize[axis])).toBe(true);
    }
    await expect(readAtlasFile(sample(`atlases/${path}`))).rejects.toThrow(`"${page}" is missing`);
  });
});
