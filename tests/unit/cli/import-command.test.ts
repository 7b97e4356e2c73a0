import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { encodePng } from '#shared/bake/png';
import { OLD_PIXI, pexOf } from '../../support/foreign-effects';
import { imageOf, pixelAt } from '../../support/images';
import { runCommand } from '../../support/command';
import { tempFolder } from '../../support/temp-folder';

const RED = encodePng(imageOf(4, 4, () => [255, 0, 0, 255]));
const TINY_BAKE = ['--backend', 'cpu', '--size', '16x16', '--frames', '2', '--jobs', '1'];

function project(files) {
  const folder = tempFolder(files);
  const run = (...args) => runCommand(folder.root, ...args);
  return { ...folder, run, json: (name) => JSON.parse(folder.read(name)) };
}

test('an import replaces nothing unless it is forced to, and then no texture', () => {
  const { run, read, json, path } = project({ 'a.pex': pexOf(), 'spark.png': RED, 'fx/a.sparkloom': 'mine' });
  const refused = run('import', 'a.pex', '--out', 'fx');
  expect([refused.status, read('fx/a.sparkloom'), readdirSync(path('fx'))]).toEqual([
    1,
    'mine',
    ['a.sparkloom'],
  ]);
  expect(refused.stderr).toMatch(/a\.sparkloom already exists.*--force/s);

  expect(run('import', 'a.pex', '--out', 'fx/a.sparkloom', '--force').status).toBe(0);
  expect(json('fx/a.sparkloom').textures).toEqual({ spark: { file: 'textures/spark.png' } });
});

test('without its texture an effect plays, exports and is collected with the default dot, until the image comes', () => {
  const { run, path, write } = project({ 'a.json': OLD_PIXI });
  const imported = run('import', 'a.json', '--out', 'a.sparkloom');
  expect([imported.status, imported.stderr]).toEqual([0, expect.stringMatching(/warning.*default dot/)]);

  const drawn = () => {
    const { status, stderr } = run(
      'render',
      'a.sparkloom',
      '--out',
      'a.png',
      '--size',
      '80x80',
      '--backend',
      'cpu',
    );
    const { data } = PNG.sync.read(readFileSync(path('a.png')));
    const pixel = (x, y) => pixelAt(data, 80, x, y);
    return { status, stderr, middle: pixel(40, 40), outside: pixel(40 + 34, 40)[3] };
  };
  const warned = expect.stringContaining('the default dot stands in');
  expect(drawn()).toEqual({ status: 0, stderr: warned, middle: [255, 255, 255, 255], outside: 0 });
  expect(run('check', 'a.sparkloom')).toMatchObject({ status: 0, stdout: warned });
  expect(run('export', 'a.sparkloom', '--out', 'out', '--target', 'grid,runtime', ...TINY_BAKE).status).toBe(
    0,
  );
  expect(run('collect', 'a.sparkloom', '--out', 'sent').status).toBe(0);

  write('textures/missing/a.png', RED);
  const { stderr, middle } = drawn();
  expect([stderr, middle.slice(0, 3)]).toEqual(['', [255, 0, 0]]);
});

test('a folder becomes a pack that exports, less its one broken file', () => {
  const { run, json, path } = project({
    'old/fire.pex': pexOf('spark.png'),
    'old/fire.json': OLD_PIXI,
    'old/deep/Fire.xml': pexOf('/vfx/ember.png'),
    'old/deep/cut.pex': pexOf().slice(0, 90),
    'old/spark.png': RED,
    'old/art/ember.png': RED,
    'old/package.json': '{ "name": "game" }',
    'old/index.html': '<p>unclosed',
    'old/boom.wav': new Uint8Array(64),
    'old/.git/a.pex': pexOf(),
  });
  const { status, stdout } = run('import', 'old', '--out', 'new', '--texture', 'old/spark.png', '--json');
  const { ok, failures, effects } = JSON.parse(stdout);
  expect([status, ok, effects.length]).toEqual([1, false, 3]);
  expect(failures).toEqual([
    { source: expect.stringContaining('cut.pex'), error: expect.stringContaining('XML') },
  ]);
  expect(json('new/old.sparkpack').effects.map(({ file }) => file)).toEqual([
    'deep/Fire.sparkloom',
    'fire.sparkloom',
    'fire (2).sparkloom',
  ]);
  expect(readdirSync(path('new/textures'))).toEqual(['ember.png']);
  expect(json('new/deep/Fire.sparkloom').textures.ember.file).toBe('../textures/ember.png');

  expect(run('export', 'new/old.sparkpack', '--out', 'baked', '--target', 'grid', ...TINY_BAKE).status).toBe(
    0,
  );
  expect(json('baked/manifest.json').clips).toHaveLength(3);

  // The pack's name is free, and its effects' are not.
  expect(run('import', 'old', '--out', 'new/again.sparkpack').stderr).toContain('Nothing was written');
  expect(existsSync(path('new/again.sparkpack'))).toBe(false);
});
