import { cpSync, rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { InputError } from '#shared/input-error';
import { wrapFolder } from '#shared/pack/export-folder';
import { exportFolderAt } from '../../../electron/host/export-folder';
import { PLAIN, SEEDED, setUpPack, shown, statuses } from '../support/pack-exporting';

test('a broken effect is named and keeps its last files, and the others are written', async () => {
  const { folder, run, files } = setUpPack();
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

test.each(['fills the disk', 'is killed'])(
  'wherever a run %s, each file is whole and the next run finishes it',
  async (fate) => {
    const { folder, run, files } = setUpPack();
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
  const { run } = setUpPack();
  const controller = new AbortController();
  const onProgress = ({ doing }) => doing === 'Baking b (3 of 3)' && controller.abort();
  await expect(run({}, { signal: controller.signal, onProgress })).rejects.toThrow(/abort/);
  const shares = [];
  expect(statuses(await run({}, { onProgress: ({ share }) => shares.push(share) }))).toBe('kept kept baked');
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(shares.at(-1)).toBeCloseTo(1);
});
