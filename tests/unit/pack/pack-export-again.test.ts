import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { PLAIN, SEEDED, setUpPack, shown, statuses } from '../support/pack-exporting';
import { puff, stampOf } from '../support/pack-folder';
import { onePixelPng } from '../support/pngs';

describe('exporting again', () => {
  test('with nothing changed, it opens no back end and touches no file', async () => {
    const { save, run, files } = setUpPack();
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
    const { folder, run } = setUpPack();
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
    const { run } = setUpPack();
    await run({ targets: ['frames'] });
    expect(statuses(await run({ effects: [SEEDED, { ...PLAIN, name: 'c' }] }, { backendKind: 'cpu' }))).toBe(
      'kept kept kept',
    );
    expect(statuses(await run({}, { backendKind: 'gpu', dryRun: true }))).toBe('due due due');
  });

  test('whatever was deleted or damaged is made again', async () => {
    const { folder, run, files } = setUpPack();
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
    const { folder, run, files } = setUpPack();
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
    const { folder, run } = setUpPack();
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
    const { folder, run } = setUpPack();
    await run();
    rmSync(folder.path('out/.sparkloom/pack-fx/clips'), { recursive: true });
    const report = await run({}, { only: ({ name }) => name === 'b' });
    expect([statuses(report), report.removed]).toEqual(['baked baked baked', []]);
  });

  test('a renamed pack leaves no old contact sheet, even where other targets stay', async () => {
    const { run } = setUpPack();
    await run();
    const { removed } = await run({ name: 'new', targets: ['grid'] }, { keepsOtherTargets: true });
    expect(removed).toEqual(['fx.html']);
  });

  test('what only leaves out stays as it was last baked', async () => {
    const { run, files } = setUpPack();
    await run();
    const before = files();
    const report = await run({ defaults: { size: [8, 8] } }, { only: ({ name }) => name === 'b' });
    expect(statuses(report)).toBe('skipped skipped baked');
    expect(report.clips.map(({ size }) => size[0])).toEqual([16, 16, 8]);
    expect(files()['grid/a_s1.png']).toBe(before['grid/a_s1.png']);
  });
});
