import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ATLAS_FORMATS, writeAtlas } from '#shared/atlas/formats/index';
import { frameSetOf } from '#shared/atlas/frame-set';
import { DEFAULT_PACK_SETTINGS } from '#shared/atlas/pack-settings';
import { readProjectFrames } from '#shared/atlas/project/read-frames';
import { readAtlas } from '#shared/atlas/read-atlas';
import { compileEffect } from '#shared/compiler/compile';
import { describePlace, isError } from '#shared/compiler/diagnostic';
import { readEffect } from '#shared/document/read';
import { decodeUtf8File } from '#shared/document/utf8-file';
import { ImageLoader } from '#shared/engine/image-loader';
import { imageUses } from '#shared/engine/image-uses';
import { Player } from '#shared/engine/player';
import { convertFile } from '#shared/importers/convert';
import { InputError } from '#shared/input-error';
import { readPack } from '#shared/pack/pack';
import { listClips } from '#shared/pack/variants';
import { ROOT } from '../../../build/paths.js';
import { DISK } from '../../../electron/host/disk';
import { ImageFinder } from '../../../electron/host/import/image-finder';
import { draftOf } from '../../../electron/host/import/read-foreign';
import { FOREIGN_FILES } from '../../support/foreign-files';
import { imageOf } from '../../support/images';
import { mutantsOf } from '../../support/mutations';
import { withstands } from '../../support/withstands';
import { newCpuBackend } from '../support/cpu';
import { tempFolder } from '../../support/temp-folder';

const FIXTURES = 'tests/fixtures/v1';

const mutantsOfAny = (texts) => fc.oneof(...texts.map(mutantsOf));

const textsIn = (folder, extension) =>
  readdirSync(join(ROOT, folder))
    .filter((name) => name.endsWith(extension))
    .map((name) => readFileSync(join(ROOT, folder, name), 'utf8'));

const PAGE = imageOf(32, 32, (x, y) => [x * 8, y * 8, 0, x % 8 > 1 && y % 8 > 1 ? 255 : 0]);

const cpu = newCpuBackend();

/** A large pool and a long prewarm are within the limits, and only cost time. */
const cheapened = (effect) => ({
  ...effect,
  systems: effect.systems.map((system) => ({
    ...system,
    ...(system.capacity > 50 && { capacity: 50 }),
    ...(system.emitter?.prewarm > 0.1 && { emitter: { ...system.emitter, prewarm: 0.1 } }),
  })),
});

async function play(effect) {
  const { program, diagnostics } = compileEffect(cheapened(effect));
  const [error] = diagnostics.filter(isError);
  expect(program === undefined).toBe(error !== undefined);
  if (error) throw new InputError(`${describePlace(error)}: ${error.message}`);
  const loader = new ImageLoader(async () => frameSetOf(PAGE));
  await loader.loadFor(imageUses(program));
  const player = await Player.create(cpu, program, loader.images, {});
  await player.advanceTo(3);
  const target = cpu.createTarget(8, 8);
  player.draw(target, { center: [0, 0], scale: 0.1, background: [0, 0, 0, 0] });
  await target.read();
  target.destroy();
  player.destroy();
}

test.each(['assets/effects', 'assets/worlds', FIXTURES])(
  'a mutated effect of %s plays, or its fault is placed',
  (folder) =>
    withstands(mutantsOfAny(textsIn(folder, '.sparkloom')), 40, (bytes) =>
      play(readEffect(decodeUtf8File(bytes))),
    ),
);

test('a mutated pack lists its clips, or its fault is placed', () => {
  const variants = {
    seeds: [1, 2],
    scales: [1, 0.5],
    knobs: { wind: [0, 9] },
    rows: { ice: { tint: '#00ffff' } },
  };
  const pack = {
    sparkpack: 1,
    targets: ['pixi'],
    pageSize: [512, 512],
    defaults: { size: [64, 64], fps: 12, knobs: { heat: 1 }, budget: { memoryMiB: 1 } },
    effects: [
      { file: 'a.sparkloom', name: 'a', variants, pattern: '{name}_{row}_{wind}_{seed}_{scale}' },
      { file: 'b.sparkloom', frames: 8, seed: 3, variants },
    ],
  };
  const texts = [
    JSON.stringify(pack),
    ...textsIn('assets/packs', '.sparkpack'),
    ...textsIn(FIXTURES, '.sparkpack'),
  ];
  return withstands(mutantsOfAny(texts), 400, async (bytes) => listClips(readPack(decodeUtf8File(bytes))));
});

/** Reads `bytes` for the atlas at `path`, and `PAGE` for each image that is there. */
const diskWith = (path, bytes) => ({
  ...DISK,
  readData: async (each) => (each === path ? bytes : DISK.readData(each)),
  readImage: async () => PAGE,
  naming: (_, action) => action(),
});

function expectWholeFrames({ frames, animations }) {
  for (const { image } of frames) expect(image.data.length).toBe(4 * image.width * image.height);
  for (const at of animations.flatMap((each) => each.frames)) expect(frames[at]).toBeDefined();
}

test.each(ATLAS_FORMATS.map(({ name }) => name))(
  'a mutated %s atlas gives frames, or its fault is placed',
  (format) => {
    const frames = [1, 2, 3].map((number) => ({
      name: `walk_${number}`,
      image: imageOf(2 + number, 9 - number, (x) => [number, 0, 0, x > 0 ? 255 : 0]),
      pivot: [0.25, 1],
    }));
    const animations = [{ name: 'walk', frames: [0, 1, 2], durationsSec: [0.1, 0.2, 0.1] }];
    const settings = { ...DEFAULT_PACK_SETTINGS, rotate: true, maxSize: [32, 32] };
    const folder = tempFolder();
    const written = writeAtlas({ frames, animations }, settings, format, 'sheet').files;
    const [path] = written
      .map((file) => folder.write(file.path, file.bytes))
      .filter((each) => !each.endsWith('.png'));
    const text = readFileSync(path, 'utf8');
    const tagged = text
      .replace('"animations"', '"unread"')
      .replace('"app"', '"frameTags": [{ "name": "a", "from": 0, "to": 2, "direction": "pingpong" }], "app"');
    return withstands(mutantsOfAny([text, tagged]), 150, async (bytes) =>
      expectWholeFrames(await readAtlas(diskWith(path, bytes), path)),
    );
  },
);

test('a mutated .sparkatlas gives frames, or its fault is placed', () => {
  const project = {
    sparkatlas: 1,
    frames: [
      { name: 'a', file: 'page.png', pivot: [0, 1] },
      { name: 'b', file: 'page.png', slice: { columns: 2, rows: 2, margin: 1, spacing: 2 }, cell: 3 },
      { name: 'c', file: 'page.png', slice: 'islands', cell: 1 },
    ],
    animations: [{ name: 'all', frames: ['a', 'b', 'c'], fps: 12, durationsSec: [1, 2, 3] }],
    pack: { padding: 2, maxSize: [64, 64], scales: [1] },
  };
  const path = tempFolder().path('a.sparkatlas');
  return withstands(mutantsOf(JSON.stringify(project)), 300, async (bytes) =>
    expectWholeFrames(await readProjectFrames(diskWith(path, bytes), path)),
  );
});

const NO_IMAGES = new ImageFinder(async () => ({ root: '', paths: [], isWhole: true }), []);

test.each(Object.entries(FOREIGN_FILES))(
  'a mutated %s is imported and plays, or its fault is placed',
  (name, text) =>
    withstands(mutantsOf(text), 50, async (bytes) => {
      const { effect } = await draftOf(await convertFile(name, bytes), name, NO_IMAGES);
      await play(effect);
    }),
);
