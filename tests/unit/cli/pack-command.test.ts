import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { expect, onTestFinished, test } from 'vitest';
import { CLI, runCommand } from '../../support/command';
import { filesIn, puff } from '../support/pack-folder';
import { onePixelPng, redPng } from '../support/pngs';
import { tempFolder } from '../../support/temp-folder';

const SLOWLY = { timeout: 60_000 };

function setUp(effects, rest = {}) {
  const folder = tempFolder();
  folder.write('my fx/puff é.sparkloom', JSON.stringify(puff()));
  folder.write('my fx/dot.png', onePixelPng([255, 255, 255, 255]));
  folder.write(
    'My pack.SPARKPACK',
    JSON.stringify({ sparkpack: 1, defaults: { size: [16, 16] }, effects, ...rest }),
  );
  const command = (args) => [
    'export',
    'My pack.SPARKPACK',
    '--out',
    'the out',
    '--backend',
    'cpu',
    '--jobs',
    '1',
    ...args,
  ];
  const run = (...args) => runCommand(folder.root, ...command(args));
  function start(...args) {
    const child = spawn(process.execPath, [CLI, ...command(args)], { cwd: folder.root });
    onTestFinished(() => void child.kill('SIGKILL'));
    let said = '';
    child.stderr.on('data', (text) => (said += text));
    return { child, said: () => said };
  }
  return { folder, run, start };
}

const PUFF = { file: 'my fx\\puff é.sparkloom' };

test('one broken effect is named, the rest are written and zipped, and the status is 1', () => {
  const { folder, run } = setUp([{ file: 'gone.sparkloom' }, PUFF]);
  const { status, stdout, stderr } = run('--zip', '--fps', '20', '--knob', 'tint=#ff0000');
  expect([status, stderr]).toEqual([1, 'gone.sparkloom: error: there is no such file or folder\n']);
  expect(stdout).toMatch(/^2 clips: 1 baked, 1 failed/);
  const zipped = Object.entries(unzipSync(readFileSync(folder.path('the out/My pack.zip'))));
  const loose = Object.entries(filesIn(folder.path('the out'))).filter(([path]) => !/^\.|zip$/.test(path));
  expect(
    Object.fromEntries(zipped.map(([path, bytes]) => [path, Buffer.from(bytes).toString('base64')])),
  ).toEqual(Object.fromEntries(loose));
  expect(JSON.parse(folder.read('the out/manifest.json')).clips).toMatchObject([
    { name: 'puff é', fps: 20, frames: 2 },
  ]);
});

test('notes are said once, and not again by a run that changes nothing', () => {
  const { folder, run } = setUp([PUFF, { file: 'my fx/b.sparkloom' }], { targets: ['unity', 'unreal'] });
  folder.write('my fx/b.sparkloom', JSON.stringify(puff()));
  expect(run().stderr).toMatch(/^Every clip: For unity, unreal: The effect blends in sRGB.*\n$/);
  expect(run().stderr).toBe('');
});

test('--dry-run, --shard, --only and --target each do their part of the work', () => {
  const { folder, run } = setUp([{ ...PUFF, name: 'p', variants: { seeds: [1, 2, 3] } }]);
  const statuses = (...args) => JSON.parse(run(...args, '--json').stdout).results.map(({ status }) => status);
  expect(statuses('--shard', '2/3')).toEqual(['skipped', 'baked', 'skipped']);
  expect(run('--dry-run').stdout).toMatch(/^Would bake p_s1\nWould bake p_s3\n/);
  expect(existsSync(folder.path('the out/manifest.json'))).toBe(false);
  expect(statuses('--only', '*2,p_s3')).toEqual(['skipped', 'kept', 'baked']);
  expect(statuses('--target', 'grid')).toEqual(['baked', 'kept', 'kept']);
  expect(
    existsSync(folder.path('the out/frames/p_s2/0000.png')),
    'a target that --target leaves out stays',
  ).toBe(true);
});

test.each([
  [['--only', 'puf'], 1, /^My pack.SPARKPACK: --only "puf" matches no clip/],
  [['--knob', 'tnit=1'], 1, /no knob "tnit". Did you mean "tint"/],
  [['--shard', '3/2'], 2, /I from 1 to N/],
  [['--motion-blur', '2'], 2, /--motion-blur/],
])('%j is refused', (args, status, message) => {
  expect(setUp([PUFF]).run(...args)).toMatchObject({ status, stderr: expect.stringMatching(message) });
});

test('--watch follows a texture, and outlives a pack that is broken for a while', async () => {
  const { folder, start } = setUp([PUFF], { targets: ['grid'] });
  const { said } = start('--watch');
  const sheet = () => readFileSync(folder.path('the out/grid/puff é.png'), 'base64');
  await expect.poll(said, SLOWLY).toContain('Watching');
  const [white, pack] = [sheet(), folder.read('My pack.SPARKPACK')];
  folder.write('my fx/dot.png', redPng());
  await expect.poll(sheet, SLOWLY).not.toBe(white);
  folder.write('My pack.SPARKPACK', '{');
  await expect.poll(said, SLOWLY).toContain('line 1');
  folder.write('My pack.SPARKPACK', pack.replace('grid', 'frames'));
  await expect.poll(() => existsSync(folder.path('the out/grid')), SLOWLY).toBe(false);
});

// On Windows, `kill` ends a process at once whatever the signal.
test.skipIf(process.platform === 'win32')(
  'Ctrl+C stops it tidily, and the next run has less to do',
  async () => {
    const { folder, run, start } = setUp(
      [PUFF, { ...PUFF, name: 'long', size: [1024, 1024], frames: 4000 }],
      { targets: ['frames'] },
    );
    const { child, said } = start();
    const records = () => filesIn(folder.path('the out/.sparkloom'), (path) => statSync(path).size);
    await expect.poll(() => Object.keys(records()).join(), SLOWLY).toContain('.clip');
    child.kill('SIGINT');
    expect([(await once(child, 'close'))[0], said()]).toEqual([130, expect.stringContaining('Stopped')]);
    expect(Object.keys(records()).join()).not.toContain('drafts');
    expect(run('--dry-run').stdout).toContain('1 to bake, 1 up to date');
  },
);
