import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { CLIP_TARGETS } from '#shared/bake/targets/index';
import { CLIP_TARGET_NAMES } from '#shared/bake/targets/names';
import { listedFor } from '#shared/pack/manifest';
import { exportFolderAt } from '../../../electron/host/export-folder';
import { effectOf, life, system, tint } from '../../support/effects';
import { PLAIN, SEEDED, setUpPack, shown, statuses } from '../support/pack-exporting';

test('a pack gives its targets with a README each, a manifest and a contact sheet', async () => {
  const { folder, run, files } = setUpPack();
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
  const { folder, run } = setUpPack();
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
  const { folder, run } = setUpPack();
  const effects = [{ ...PLAIN, frames: 13, budget: { pageSize: [64, 64] } }];
  const { notes } = await run({ targets: ['unreal'], effects });
  expect(PNG.sync.read(readFileSync(folder.path('out/unreal/b.png')))).toMatchObject({
    width: 64,
    height: 64,
  });
  expect(notes).toEqual([expect.stringContaining('End its SubUV animation at frame 12')]);
});

test("a clip cannot take the name of its target's README", async () => {
  const { run } = setUpPack();
  const { files } = await run({ effects: [{ ...PLAIN, name: 'README.md' }] });
  expect(files).toEqual(expect.arrayContaining(['frames/README.md', 'frames/README_.md/0000.png']));
});

test('the same inputs give the same bytes in every target, and nothing refers outside the export', async () => {
  const [one, other] = [setUpPack(), setUpPack()];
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
  const { save, run } = setUpPack();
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
  const { folder, run } = setUpPack();
  const said = await run(pack, job).then((report) => report.results[0].error ?? statuses(report), String);
  expect(said).toMatch(outcome);
  expect(existsSync(folder.path('out'))).toBe(false);
});

test('shards, copied into one folder, assemble to the bytes of a single run with no more baking', async () => {
  const { folder, run, files } = setUpPack();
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
