import {
  appendFileSync,
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { PNG } from 'pngjs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { CLIP_TARGETS } from '#shared/bake/targets/index';
import { CLIP_TARGET_NAMES } from '#shared/bake/targets/names';
import { readEffect } from '#shared/document/read';
import { InputError } from '#shared/input-error';
import { wrapFolder } from '#shared/pack/export-folder';
import { exportPack } from '#shared/pack/export-pack';
import { listedFor } from '#shared/pack/manifest';
import { exportFolderAt } from '../../electron/host/export-folder';
import { loadFrameSet } from '../../electron/host/frame-sets';
import { effectOf, life, system, tint } from '../support/effects';
import { newCpuBackend } from './support/cpu';
import { filesIn, puff, stampOf } from './support/pack-folder';
import { onePixelPng } from './support/pngs';
import { tempFolder } from './support/temp-folder';

const backend = newCpuBackend();
const SEEDED = { file: 'a.sparkloom', variants: { seeds: [1, 2] } };
const PLAIN = { file: 'b.sparkloom' };

function setUp() {
  const folder = tempFolder();
  const save = (name, effect) => folder.write(name, JSON.stringify(effect));
  save('a.sparkloom', puff());
  save('b.sparkloom', puff({ textures: { dot: { file: 'other.png' } } }));
  folder.write('dot.png', onePixelPng([255, 255, 255, 255]));
  folder.write('other.png', onePixelPng([255, 128, 0, 255]));
  const run = ({ out = 'out', ...pack } = {}, job = {}) =>
    exportPack({
      name: 'fx',
      kind: 'pack',
      pack: { sparkpack: 1, defaults: { size: [16, 16] }, effects: [SEEDED, PLAIN], ...pack },
      effects: {
        read: async (file) => readEffect(folder.read(file)),
        loadImage: (_, { file }) => loadFrameSet(folder.path(file)),
      },
      folder: exportFolderAt(folder.path(out)),
      openBackend: async () => backend,
      ...job,
    });
  return {
    folder,
    save,
    run,
    files: (out = 'out', describe = undefined) => filesIn(folder.path(out), describe),
  };
}

const statuses = ({ results }) => results.map(({ status }) => status).join(' ');
const shown = (files) => Object.keys(files).filter((path) => !path.startsWith('.sparkloom/'));

test('a pack gives its targets with a README each, a manifest and a contact sheet', async () => {
  const { folder, run, files } = setUp();
  const rows = { red: { tint: '#ff0000' }, blue: { tint: '#0000ff' } };
  const report = await run({
    name: 'My: pack',
    targets: ['grid'],
    effects: [{ file: 'a.sparkloom', variants: { rows } }],
  });
  const expected = ['My_ pack.html', 'grid/README.md', 'grid/a_blue.png', 'grid/a_red.png', 'manifest.json'];
  expect([shown(files()), report.files, report.written]).toEqual([expected, expected, expected]);
  expect(JSON.parse(folder.read('out/manifest.json')).clips).toMatchObject([
    { name: 'a_red', frames: 3, fps: 30, loop: false, size: [16, 16], grid: { columns: 3, rows: 1 } },
    { name: 'a_blue', targets: { grid: { files: ['grid/a_blue.png'], layers: [{ blend: 'normal' }] } } },
  ]);
  const { data } = PNG.sync.read(Buffer.from(files()['grid/a_blue.png'], 'base64'));
  const solid = data.findIndex((value, at) => at % 4 === 3 && value === 255);
  expect([...data.subarray(solid - 3, solid)]).toEqual([0, 0, 255]);
});

test('the grid holds the same frames as the folder of frames', async () => {
  const { folder, run } = setUp();
  const [clip] = (await run({ effects: [{ ...PLAIN, frames: 6 }] })).clips;
  const read = (path) => exportFolderAt(folder.path('out')).read(path);
  const [frames, cells] = await Promise.all(
    ['frames', 'grid'].map((target) => CLIP_TARGETS[target].readBack(listedFor(clip, target), read)),
  );
  expect(frames[0]).toHaveLength(6);
  expect(cells).toEqual(frames);
  const sheet = PNG.sync.read(Buffer.from(await read('grid/b.png')));
  const fifth = new PNG({ width: 16, height: 16 });
  PNG.bitblt(sheet, fifth, 16, 16, 16, 16, 0, 0);
  expect([sheet.width, ...fifth.data]).toEqual([48, ...frames[0][4].data]);
});

test("Unreal's grid stays within a budget's page, and says that it has spare cells", async () => {
  const { folder, run } = setUp();
  const effects = [{ ...PLAIN, frames: 13, budget: { pageSize: [64, 64] } }];
  const { notes } = await run({ targets: ['unreal'], effects });
  expect(PNG.sync.read(readFileSync(folder.path('out/unreal/b.png')))).toMatchObject({
    width: 64,
    height: 64,
  });
  expect(notes).toEqual([expect.stringContaining('End its SubUV animation at frame 12')]);
});

test("a clip cannot take the name of its target's README", async () => {
  const { run } = setUp();
  const { files } = await run({ effects: [{ ...PLAIN, name: 'README.md' }] });
  expect(files).toEqual(expect.arrayContaining(['frames/README.md', 'frames/README_.md/0000.png']));
});

test('the same inputs give the same bytes in every target, and nothing refers outside the export', async () => {
  const [one, other] = [setUp(), setUp()];
  const pack = { targets: [...CLIP_TARGET_NAMES], zip: true };
  await other.run({ ...pack, effects: [PLAIN, { ...SEEDED, fps: 50 }] });
  for (const { run } of [one, other]) expect((await run(pack)).errors).toEqual([]);
  expect(other.files()).toEqual(one.files());
  for (const [path, bytes] of Object.entries(one.files()).filter(
    ([name]) => !/\.(png|webp|gif|zip|frames)$/.test(name),
  )) {
    const text = Buffer.from(bytes, 'base64').toString();
    for (const outside of [one.folder.root, '../', '..\\', 'dot.png'])
      expect(text, path).not.toContain(outside);
  }
});

test("the contact sheet's second layer takes nothing from a budget", async () => {
  const { save, run } = setUp();
  const smoke = system({ ...life(1), ...tint('#00000080') });
  const glow = system({ ...life(1), ...tint('#ff8000') }, { id: 'glow', blend: 'add' });
  save('a.sparkloom', effectOf([smoke, glow]));
  const effects = [{ file: 'a.sparkloom', frames: 4, budget: { memoryMiB: (4 * 32 * 32 * 4) / 2 ** 20 } }];
  const sizeFor = async (target) => (await run({ defaults: {}, targets: [target], effects })).clips[0].size;
  // Phaser needs two sheets, and 20 is the largest multiple of 4 below 32 / √2.
  expect([await sizeFor('pixi'), await sizeFor('phaser')]).toEqual([
    [32, 32],
    [20, 20],
  ]);
});

describe('exporting again', () => {
  test('with nothing changed, it opens no back end and touches no file', async () => {
    const { save, run, files } = setUp();
    await run({ zip: true });
    const before = files('out', stampOf);
    const tidied = puff({ name: 'Renamed' });
    tidied.systems[0].nodes.life.at = [300, 200];
    save('a.sparkloom', tidied);
    const report = await run({ zip: true }, { openBackend: () => expect.unreachable() });
    expect([statuses(report), report.written]).toEqual(['kept kept kept', []]);
    expect(files('out', stampOf)).toEqual(before);
  });

  test('a changed texture bakes and rewrites only the clips that use it', async () => {
    const { folder, run } = setUp();
    await run();
    folder.write('other.png', onePixelPng([0, 255, 0, 255]));
    const report = await run();
    expect(statuses(report)).toBe('kept kept baked');
    expect(report.written).toEqual([
      'frames/b/0000.png',
      'frames/b/0001.png',
      'frames/b/0002.png',
      'fx.html',
      'grid/b.png',
    ]);
  });

  test('a new name or target bakes nothing, and the other back end bakes all', async () => {
    const { run } = setUp();
    await run({ targets: ['frames'] });
    expect(statuses(await run({ effects: [SEEDED, { ...PLAIN, name: 'c' }] }, { backendKind: 'cpu' }))).toBe(
      'kept kept kept',
    );
    expect(statuses(await run({}, { backendKind: 'gpu', dryRun: true }))).toBe('due due due');
  });

  test('whatever was deleted or damaged is made again', async () => {
    const { folder, run, files } = setUp();
    await run();
    const whole = files();
    for (const path of Object.keys(whole).filter(
      (name) => name !== 'manifest.json' && !name.includes('/a_s'),
    )) {
      writeFileSync(folder.path(`out/${path}`), Buffer.from(whole[path], 'base64').subarray(0, 40));
      await run();
      expect(files(), path).toEqual(whole);
    }
    rmSync(folder.path('out/frames'), { recursive: true });
    expect(statuses(await run())).toBe('kept kept kept');
    expect(files()).toEqual(whole);
  });

  test('it removes its own stale files, and none that were added, edited or are also in another export', async () => {
    const { folder, run, files } = setUp();
    await run({ effects: [{ ...SEEDED, frames: 4 }, PLAIN] });
    await run({ effects: [PLAIN], targets: ['grid'] }, { name: 'b', kind: 'effect' });
    folder.write('out/frames/a_s1/0004.png', 'mine');
    folder.write('out/grid/a_s2.png', 'painted over');
    const report = await run({
      effects: [{ file: 'a.sparkloom', frames: 2, variants: { seeds: [1] } }],
      targets: ['frames'],
    });
    expect(report.dropped).toEqual(['a_s2', 'b']);
    expect(shown(files())).toEqual([
      'frames/README.md',
      'frames/a_s1/0000.png',
      'frames/a_s1/0001.png',
      'frames/a_s1/0004.png',
      'fx.html',
      'grid/README.md',
      'grid/a_s2.png',
      'grid/b.png',
      'manifest.json',
    ]);
    expect(readdirSync(folder.path('out/frames'))).toEqual(['README.md', 'a_s1']);
    expect(readdirSync(folder.path('out/.sparkloom/pack-fx/clips'))).toHaveLength(2);
  });

  test('after an upgrade, clips that are broken or left out keep their files', async () => {
    const { folder, run } = setUp();
    await run();
    vi.stubGlobal('BAKE_CODE', 'a later build');
    onTestFinished(() => void vi.unstubAllGlobals());
    const some = await run({}, { only: ({ name }) => name === 'b' });
    expect([statuses(some), some.removed]).toEqual(['skipped skipped baked', []]);
    rmSync(folder.path('dot.png'));
    const broken = await run();
    expect([statuses(broken), broken.removed]).toEqual(['failed failed kept', []]);
  });

  test('a clip that only leaves out is baked all the same, if its last bake is lost', async () => {
    const { folder, run } = setUp();
    await run();
    rmSync(folder.path('out/.sparkloom/pack-fx/clips'), { recursive: true });
    const report = await run({}, { only: ({ name }) => name === 'b' });
    expect([statuses(report), report.removed]).toEqual(['baked baked baked', []]);
  });

  test('a renamed pack leaves no old contact sheet, even where other targets stay', async () => {
    const { run } = setUp();
    await run();
    const { removed } = await run({ name: 'new', targets: ['grid'] }, { keepsOtherTargets: true });
    expect(removed).toEqual(['fx.html']);
  });

  test('what only leaves out stays as it was last baked', async () => {
    const { run, files } = setUp();
    await run();
    const before = files();
    const report = await run({ defaults: { size: [8, 8] } }, { only: ({ name }) => name === 'b' });
    expect(statuses(report)).toBe('skipped skipped baked');
    expect(report.clips.map(({ size }) => size[0])).toEqual([16, 16, 8]);
    expect(files()['grid/a_s1.png']).toBe(before['grid/a_s1.png']);
  });
});

test('a broken effect is named and keeps its last files, and the others are written', async () => {
  const { folder, run, files } = setUp();
  await run();
  const before = files();
  rmSync(folder.path('dot.png'));
  folder.write('c.sparkloom', '{ "sparkloom": 1, ');
  const effects = [
    SEEDED,
    { file: 'c.sparkloom' },
    { ...PLAIN, name: 'typo', knobs: { tnit: 1 } },
    { ...PLAIN, fps: 10 },
  ];
  const { results, clips } = await run({ effects });
  expect(results.map(({ error }) => error)).toEqual([
    expect.stringMatching(/system "main".*dot\.png/),
    expect.stringMatching(/dot\.png/),
    expect.stringMatching(/line 1/),
    expect.stringMatching(/Did you mean "tint"/),
    undefined,
  ]);
  expect(clips.map(({ name, fps }) => [name, fps])).toEqual([
    ['a_s1', 30],
    ['a_s2', 30],
    ['b', 10],
  ]);
  expect(files()['grid/a_s1.png']).toBe(before['grid/a_s1.png']);
});

test.each([
  ['a clash', { effects: [PLAIN, PLAIN] }, {}, /clash/],
  [
    'a sheet that cannot be',
    { effects: [{ ...PLAIN, size: [4096, 4096], frames: 5 }] },
    {},
    /do not fit on a sheet/,
  ],
  ['a dry run', {}, { dryRun: true }, /due due due/],
])('%s writes nothing', async (_, pack, job, outcome) => {
  const { folder, run } = setUp();
  const said = await run(pack, job).then((report) => report.results[0].error ?? statuses(report), String);
  expect(said).toMatch(outcome);
  expect(existsSync(folder.path('out'))).toBe(false);
});

test("the manifest keeps other exports' clips, and somebody else's manifest is not overwritten", async () => {
  const { folder, run, files } = setUp();
  await run({ effects: [PLAIN] }, { name: 'b', kind: 'effect' });
  await run({ effects: [SEEDED] });
  expect(JSON.parse(folder.read('out/manifest.json')).clips.map(({ name }) => name)).toEqual([
    'a_s1',
    'a_s2',
    'b',
  ]);
  const before = files('out', stampOf);
  await run({ effects: [PLAIN] }, { name: 'b', kind: 'effect' });
  expect(files('out', stampOf)['grid/b.png']).toBe(before['grid/b.png']);

  folder.write('site/manifest.json', '{ "name": "My game" }');
  await expect(run({ out: 'site' })).rejects.toThrow(/another folder/);
  expect(readdirSync(folder.path('site'))).toEqual(['manifest.json']);
  folder.write('site/manifest.json', '{ "name": "My game", "clips": [] }');
  await expect(run({ out: 'site' })).rejects.toThrow(/another folder/);
});

test.each(['index.html', 'index.zip', 'grid/b.png', 'grid/README.md', 'runtime/index.js'])(
  "the user's own %s is not replaced, however often the export is tried",
  async (path) => {
    const { folder, run } = setUp();
    const pack = { name: 'index', zip: true, targets: ['grid', 'runtime'], effects: [PLAIN] };
    folder.write(`out/${path}`, 'mine');
    for (let tries = 0; tries < 2; tries++) await expect(run(pack)).rejects.toThrow(`already has ${path},`);
    expect(folder.read(`out/${path}`)).toBe('mine');
    rmSync(folder.path(`out/${path}`));
    expect((await run(pack)).written).toContain(path);
  },
);

test("without its records, an export still tells its own files from the user's", async () => {
  const { folder, run } = setUp();
  const pack = { targets: ['frames', 'pixi', 'unity', 'showcase', 'runtime'], zip: true, effects: [PLAIN] };
  const { files } = await run(pack);
  const forget = () => rmSync(folder.path('out/.sparkloom'), { recursive: true });
  forget();
  const changing = files.filter((path) => !/^manifest|^runtime\/\w+-/.test(path));
  for (const path of changing) appendFileSync(folder.path(`out/${path}`), 'as an earlier export had it');
  expect((await run(pack)).written).toEqual(changing);

  forget();
  for (const path of ['grid/c.png', 'frames/b/0003.png']) folder.write(`out/${path}`, 'mine');
  const effects = [
    { ...PLAIN, frames: 4 },
    { ...PLAIN, name: 'c' },
  ];
  await expect(run({ effects })).rejects.toThrow('already has frames/b/0003.png, grid/c.png,');
});

test('shards, copied into one folder, assemble to the bytes of a single run with no more baking', async () => {
  const { folder, run, files } = setUp();
  await run({ out: 'whole' });
  const reports = [];
  for (const index of [1, 2]) {
    reports.push(await run({ out: `job${index}` }, { shard: { index, count: 2 } }));
    cpSync(folder.path(`job${index}/pack-fx.shards`), folder.path('out/pack-fx.shards'), { recursive: true });
  }
  expect(reports.map(statuses)).toEqual(['baked skipped baked', 'skipped baked skipped']);
  expect(statuses(await run())).toBe('kept kept kept');
  expect(files()).toEqual(files('whole'));
  expect(readdirSync(folder.path('out'))).not.toContain('pack-fx.shards');
});

test.each(['fills the disk', 'is killed'])(
  'wherever a run %s, each file is whole and the next run finishes it',
  async (fate) => {
    const { folder, run, files } = setUp();
    const older = { targets: ['frames'], effects: [{ ...SEEDED, frames: 1 }] };
    const newer = { targets: ['frames'], effects: [{ ...PLAIN, frames: 2, name: 'a_s1' }] };
    await run({ ...older, out: 'older' });
    await run({ ...newer, out: 'newer' });
    const versions = [files('older'), files('newer')];
    for (let allowed = 0, isDone = false; !isDone; allowed += 4) {
      rmSync(folder.path('out'), { recursive: true, force: true });
      cpSync(folder.path('older'), folder.path('out'), { recursive: true });
      let calls = 0;
      const disk = exportFolderAt(folder.path('out'));
      const refuse = () => Promise.reject(new InputError('the disk is full'));
      const write = (path, bytes, at) =>
        ++calls > allowed / 2
          ? disk.write(path, bytes.subarray(0, 9), at).then(refuse)
          : disk.write(path, bytes, at);
      const failing =
        fate === 'is killed'
          ? wrapFolder(disk, (call) => (++calls > allowed ? refuse() : call()))
          : { ...disk, write };
      isDone = await run(newer, { folder: failing }).then(
        () => true,
        (error) => void expect(error.message).toBe('the disk is full'),
      );
      const left = files();
      for (const path of shown(left))
        expect(
          versions.map((version) => version[path]),
          path,
        ).toContain(left[path]);
      await run(newer);
      expect(files()).toEqual(versions[1]);
    }
  },
);

test('a cancelled run keeps what it had baked, and progress only grows', async () => {
  const { run } = setUp();
  const controller = new AbortController();
  const onProgress = ({ doing }) => doing === 'Baking b (3 of 3)' && controller.abort();
  await expect(run({}, { signal: controller.signal, onProgress })).rejects.toThrow(/abort/);
  const shares = [];
  expect(statuses(await run({}, { onProgress: ({ share }) => shares.push(share) }))).toBe('kept kept baked');
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(shares.at(-1)).toBeCloseTo(1);
});
