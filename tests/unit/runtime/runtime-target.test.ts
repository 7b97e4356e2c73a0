import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { encode } from 'fast-png';
import { unzipSync } from 'fflate';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { hasFailures } from '#shared/pack/job';
import { createRuntime } from '#shared/runtime/index';
import { failuresOf } from '../../../renderer/export/failures';
import { summarise } from '../../../renderer/pack/export-summary';
import { exportForRuntime, importPack } from '../../support/runtime-pack';
import { newCpuBackend } from '../support/cpu';
import { filesIn, puff, stampOf } from '../support/pack-folder';
import { onePixelPng } from '../support/pngs';
import { tempFolder } from '../../support/temp-folder';

/** A canvas would round this colour away. */
const FAINT = [201, 103, 57, 2];

function setUp() {
  const folder = tempFolder();
  const save = (name, effect) => folder.write(`${name}.sparkloom`, JSON.stringify(effect));
  const [a, b] = [save('a', puff()), save('b', puff({ textures: { dot: { file: 'other.png' } } }))];
  folder.write('dot.png', onePixelPng(FAINT));
  folder.write('other.png', onePixelPng([255, 128, 0, 255]));
  const files = (describe = undefined, out = 'out') => filesIn(folder.path(out), describe);
  return {
    folder,
    save,
    a,
    b,
    files,
    run: ({ out = 'out', ...pack } = {}, job = {}) =>
      exportForRuntime(folder.path(out), { effects: [{ file: a }, { file: b }], ...pack }, job),
    load: () => importPack(folder.path('out/runtime/fx.js')),
    pages: () =>
      Object.keys(files())
        .filter((path) => /^runtime.*png$/.test(path))
        .map((path) => folder.path(`out/${path}`)),
  };
}

const statuses = ({ effects }) => effects.map(({ status }) => status).join(' ');

test('it writes a module, its types, an atlas and a README, lists and zips them, and bakes nothing', async () => {
  const { folder, run } = setUp();
  const report = await run({ zip: true });
  const own = [
    'runtime/README.md',
    expect.stringMatching(/^runtime\/atlas-\w+\.png$/),
    expect.stringMatching(/^runtime\/cpu-\w+\.js$/),
    'runtime/fx.d.ts',
    'runtime/fx.js',
    expect.stringMatching(/^runtime\/gpu-\w+\.js$/),
  ];
  expect(report.files).toEqual(['fx.zip', ...own, 'manifest.json']);
  expect(Object.keys(unzipSync(readFileSync(folder.path('out/fx.zip'))))).toEqual(['manifest.json', ...own]);
  expect(JSON.parse(folder.read('out/manifest.json'))).toMatchObject({
    clips: [],
    effects: ['a', 'b'].map((name) => ({ name, module: 'runtime/fx.js' })),
  });
  expect(summarise(report)).toBe('Exported 2 live effects: 2 compiled. 8 files written.');
});

test('a frame is in the atlas once, comes back exact, and takes another page only if it must', async () => {
  const { folder, run, load, pages, a, b } = setUp();
  await run({ effects: [{ file: a }, { file: b }, { file: a, name: 'again' }] });
  expect(pages().map((path) => PNG.sync.read(readFileSync(path)).data.length)).toEqual([2 * 4]);
  const { effects } = await load();
  const [[sheet], [again]] = await Promise.all([effects.a.sheets(), effects.again.sheets()]);
  expect([...sheet.image.data]).toEqual(FAINT);
  expect(again).toBe(sheet);

  const large = (grey) => encode({ width: 40, height: 40, data: new Uint8Array(6400).fill(grey) });
  folder.write('dot.png', large(100));
  folder.write('other.png', large(200));
  await run({ pageSize: [32, 32] });
  expect(pages()).toHaveLength(2);
  expect((await (await load()).effects.b.sheets())[0].image.data[0]).toBe(200);
});

test("an entry's knobs are defaults, and its rows are presets", async () => {
  const { run, load, a } = setUp();
  await run({
    effects: [{ file: a, knobs: { tint: '#00ff00' }, variants: { rows: { red: { tint: '#ff0000' } } } }],
  });
  const { effects, presets } = await load();
  const effect = await (await createRuntime({ backend: 'cpu' })).load(effects.a);
  expect([{}, presets.a.red].map((knobs) => effect.play({ knobs }).params.get('tint'))).toEqual([
    '#00ff00',
    '#ff0000',
  ]);

  const { effects: results } = await run({ effects: [{ file: a, variants: { rows: { red: { tnt: 1 } } } }] });
  expect(results[0].error).toContain('no knob "tnt"');
});

test('names stay text', async () => {
  const { run, load, save, a } = setUp();
  const odd = '"`${x}*/</script>\\\n\u2028';
  const knobs = { ...puff().knobs, [odd]: { type: 'f32', value: 1, unit: odd } };
  const rows = { [odd]: { [odd]: 2 } };
  await run({
    effects: [
      { file: save('odd', puff({ knobs })), name: odd, variants: { rows } },
      { file: a, name: '__proto__' },
    ],
  });
  const { effects, presets } = await load();
  expect(Object.keys(effects)).toEqual([odd, '__proto__']);
  expect(Object.keys(effects[odd].program.knobs)).toEqual(['tint', odd]);
  expect(presets[odd]).toEqual(rows);
});

test('an unchanged pack touches nothing, and the same inputs give the same bytes whatever came before', async () => {
  const { folder, run, files, a } = setUp();
  await run({ effects: [{ file: a }, { file: a, name: 'old' }] });
  const { removed } = await run();
  expect(removed).toEqual([expect.stringContaining('atlas')]);
  const stamps = files(stampOf);
  expect(statuses(await run())).toBe('kept kept');
  expect(files(stampOf)).toEqual(stamps);
  await run({ out: 'fresh' });
  expect(files(undefined, 'fresh')).toEqual(files());
  expect(folder.read('out/runtime/fx.js')).not.toContain(folder.root);
});

test('a broken effect is named and stays as it was, while the others are written', async () => {
  const { folder, run, load, save } = setUp();
  await run();
  rmSync(folder.path('other.png'));
  save('a', puff({ stepRate: 30 }));
  const report = await run();
  expect([statuses(report), hasFailures(report)]).toEqual(['compiled failed', true]);
  expect(failuresOf(report)).toEqual([{ clips: ['b'], message: expect.stringContaining('texture') }]);
  const { effects } = await load();
  expect(effects.a.program.stepRate).toBe(30);
  expect([...(await effects.b.sheets())[0].image.data]).toEqual([255, 128, 0, 255]);
});

test('a dry run and a shard write nothing, and dropping the target removes its files', async () => {
  const { folder, run, files } = setUp();
  folder.write('out/mine.txt', '');
  expect(statuses(await run({}, { dryRun: true }))).toBe('due due');
  expect(statuses(await run({}, { shard: { index: 1, count: 2 } }))).toBe('skipped skipped');
  expect(Object.keys(files())).toEqual(['mine.txt']);

  const baking = { openBackend: async () => newCpuBackend() };
  const grid = { targets: ['grid'], defaults: { size: [8, 8] } };
  const listed = () =>
    Object.values(JSON.parse(folder.read('out/manifest.json')))
      .filter(Array.isArray)
      .map(({ length }) => length);
  await run({ ...grid, targets: ['grid', 'runtime'] }, baking);
  for (const pack of [{}, grid]) {
    expect((await run(pack, { keepsOtherTargets: true })).removed).toEqual([]);
    expect(listed()).toEqual([2, 2]);
  }
  await run(grid);
  expect(Object.keys(files()).filter((path) => /runtime|effects/.test(path))).toEqual([]);
  expect(listed()).toEqual([2]);
});

test('another format, and a page that is missing or encoded anew, are refused in words', async () => {
  const { folder, run, load, pages } = setUp();
  await run();
  const [page] = pages();
  const bytes = readFileSync(page);
  const { effects } = await load();
  rmSync(page);
  await expect(effects.a.sheets()).rejects.toThrow(/atlas .* gave status 404/);
  writeFileSync(page, PNG.sync.write(PNG.sync.read(bytes), { filterType: 1 }));
  await expect(effects.a.sheets()).rejects.toThrow('was changed');
  writeFileSync(page, bytes);
  expect(await effects.a.sheets()).toHaveLength(1);

  folder.write('out/runtime/fx.js', folder.read('out/runtime/fx.js').replace(/unpack\(\d+/, 'unpack(99'));
  await expect(load()).rejects.toThrow(/This pack has format 99.*Export it/);
});
