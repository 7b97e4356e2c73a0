import { appendFileSync, readdirSync, rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PLAIN, SEEDED, setUpPack } from '../support/pack-exporting';
import { stampOf } from '../support/pack-folder';

test("the manifest keeps other exports' clips, and somebody else's manifest is not overwritten", async () => {
  const { folder, run, files } = setUpPack();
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
    const { folder, run } = setUpPack();
    const pack = { name: 'index', zip: true, targets: ['grid', 'runtime'], effects: [PLAIN] };
    folder.write(`out/${path}`, 'mine');
    for (let tries = 0; tries < 2; tries++) await expect(run(pack)).rejects.toThrow(`already has ${path},`);
    expect(folder.read(`out/${path}`)).toBe('mine');
    rmSync(folder.path(`out/${path}`));
    expect((await run(pack)).written).toContain(path);
  },
);

test("without its records, an export still tells its own files from the user's", async () => {
  const { folder, run } = setUpPack();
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
