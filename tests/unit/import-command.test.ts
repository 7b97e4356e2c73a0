import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { buildBinary } from 'plist';
import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { encodePng } from '#shared/bake/png';
import { convertFile, NotAnEffectError } from '#shared/importers/convert';
import { OLD_PIXI, pexOf } from '../support/foreign-effects';
import { imageOf, pixelAt } from '../support/images';
import { runCommand } from './support/command';
import { tempFolder } from './support/temp-folder';

const RED = encodePng(imageOf(4, 4, () => [255, 0, 0, 255]));
const TINY_BAKE = ['--backend', 'cpu', '--size', '16x16', '--frames', '2', '--jobs', '1'];

function project(files) {
  const folder = tempFolder(files);
  const run = (...args) => runCommand(folder.root, ...args);
  return { ...folder, run, json: (name) => JSON.parse(folder.read(name)) };
}

describe('recognising', () => {
  const convert = (content) => convertFile('a.dat', Buffer.from(content));

  test.each([
    ['a byte order mark', `\uFEFF${pexOf()}`, 'Particle Designer'],
    ['UTF-16', Buffer.from(`\uFEFF${OLD_PIXI}`, 'utf16le'), 'PixiJS particle-emitter'],
    ['UTF-16 with no mark', Buffer.from(pexOf(), 'utf16le'), 'Particle Designer'],
    ['big-endian UTF-16 with no mark', Buffer.from(pexOf(), 'utf16le').swap16(), 'Particle Designer'],
    ['a comment above the XML declaration', `<!-- Kim -->\r\n${pexOf()}`, 'Particle Designer'],
    ['Latin-1', Buffer.from(pexOf('étoile.png'), 'latin1'), 'Particle Designer'],
    ['a repeated name', OLD_PIXI.replace('{', '{ "frequency": 1, // twice\n'), 'PixiJS particle-emitter'],
    ['a binary plist', buildBinary({ maxParticles: 5, particleLifespan: 1.5 }), 'Particle Designer'],
  ])('takes %s', async (_, content, format) => {
    expect((await convert(content)).format).toBe(format);
  });

  test.each([
    ['{ "sparkloom": 1, "systems": [] }', 'a Sparkloom effect already'],
    ['{ "sparkpack": 1, "effects": [] }', 'a Sparkloom pack already'],
    ['{ "frames": { "a": { "frame": { "x": 0, "y": 0, "w": 1, "h": 1 } } } }', 'a texture atlas'],
    [buildBinary({ frames: {}, metadata: { format: 2 } }), 'a texture atlas'],
    [RED, 'binary data'],
    ['bplist00 and no more', 'damaged'],
    [' \n', 'empty'],
    ['{ "lifetime": {\n', 'line 2'],
    ['[1, 2]', 'not an effect from'],
    ['Dear Kim,', 'not an effect from'],
  ])('refuses %#: says what it is instead', async (content, message) => {
    await expect(convert(content)).rejects.toThrow(message);
  });

  test.each([
    ['a.json', '{ "lifetime": {', true],
    ['a.xml', pexOf().slice(0, 90), true],
    ['a.pylinka', '{ "format": "pylinka/v1", "frames": [', true],
    ['a.json', '{ "frames": {', false],
    ['a.plist', '<plist><dict><key>frames</key>', false],
    ['a.xml', '<TextureAtlas>', false],
  ])('tells a broken effect from another broken file: %s, %#', async (name, text, isEffect) => {
    const error = await convertFile(name, Buffer.from(text)).catch((thrown) => thrown);
    expect([error.message, error instanceof NotAnEffectError]).toEqual([
      expect.stringContaining('line'),
      !isEffect,
    ]);
  });
});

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
