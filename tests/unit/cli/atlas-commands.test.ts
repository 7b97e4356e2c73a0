import { readdirSync, readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { encodePng } from '#shared/bake/png';
import { effectOf, system } from '../../support/effects';
import { imageOf } from '../../support/images';
import { runCommand } from '../../support/command';
import { onePixelPng } from '../support/pngs';
import { tempFolder } from '../../support/temp-folder';

const NAMES = ['fx/spark_01.png', 'fx/spark_02.png', 'fx/spark_10.png', 'icon.png'];

/** A folder `art` of solid blocks, 10 by 6 pixels inside a clear row and column. */
function project() {
  const folder = tempFolder();
  NAMES.forEach((name, at) => {
    folder.write(
      `art/${name}`,
      encodePng(imageOf(11, 7, (x, y) => (x && y ? [at, x, y, 255] : [0, 0, 0, 0]))),
    );
  });
  folder.write('art/notes.txt', 'not an image');
  const atlas = (...args) => {
    const run = runCommand(folder.root, 'atlas', ...args);
    return { ...run, json: () => JSON.parse(run.stdout) };
  };
  return { ...folder, atlas, png: (name) => PNG.sync.read(readFileSync(folder.path(name))) };
}

test.each([
  ['.json', 'json-hash'],
  ['.XML', 'starling'],
  ['.atlas', 'libgdx'],
  ['.plist', 'cocos3'],
])('a folder packed on several pages as %s unpacks to the same files', (extension, format) => {
  const { atlas, png } = project();
  const packed = atlas(
    'pack',
    'art',
    '--out',
    `out/sheet${extension}`,
    '--max-size',
    '16x20',
    '--rotate',
    '--json',
  ).json();
  expect(packed).toMatchObject({ format, frames: 4, animations: ['fx/spark'] });
  expect(packed.files).toEqual(expect.arrayContaining([`sheet${extension}`, 'sheet.png', 'sheet-1.png']));
  const { frames, animations } = atlas('unpack', `out/sheet${extension}`, '--out', 'back', '--json').json();
  expect(frames.map(({ file }) => file).sort()).toEqual(NAMES);
  expect(animations[0].frames.map((name) => name.match(/\d+/)[0])).toEqual(['01', '02', '10']);
  for (const name of NAMES) expect(png(`back/${name}`).data).toEqual(png(`art/${name}`).data);
});

test('the options reach the packer', () => {
  const { atlas, read, png } = project();
  const frameOf = (file) => JSON.parse(read(file)).frames['icon.png'].frame;
  atlas('pack', 'art', '--out', 'a.json', '--power-of-two', '--scale', '1,2');
  expect(frameOf('a.json')).toMatchObject({ w: 10, h: 6 });
  expect([png('a.png').width, png('a.png').height].map(Math.log2).every(Number.isInteger)).toBe(true);
  expect(JSON.parse(read('a@2x.json')).frames['icon.png'].sourceSize).toEqual({ w: 22, h: 14 });
  atlas(
    'pack',
    'art',
    '--out',
    'b.json',
    '--no-trim',
    '--padding',
    '0',
    '--extrude',
    '0',
    '--max-size',
    '22x14',
  );
  expect([frameOf('b.json').w, png('b.png').width, png('b.png').height]).toEqual([11, 22, 14]);
});

test('packing into the folder itself leaves out its own pages, and overwrites no source', () => {
  const { atlas, read } = project();
  atlas('pack', 'art', '--out', 'art/all.json');
  const first = read('art/all.json');
  expect(atlas('pack', 'art', '--out', 'art/all.json').status).toBe(0);
  expect(read('art/all.json')).toBe(first);
  atlas('pack', 'art', '--out', 'art/all.json', '--max-size', '16x20');
  expect(atlas('pack', 'art', '--out', 'art/all.json').stderr).toContain('all-1.png is no longer a page');
  const icon = read('art/icon.png');
  expect(atlas('pack', 'art', '--out', 'art/icon.json')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('icon.png'),
  });
  expect(read('art/icon.png')).toBe(icon);
});

test('unpacking writes every frame, inside the folder, and not over the page', () => {
  const { atlas, write, path } = project();
  const frame = { frame: { x: 0, y: 0, w: 1, h: 1 } };
  write('in/a.png', onePixelPng([1, 2, 3, 255]));
  write('in/a.json', JSON.stringify({ frames: { '../up': frame, a: frame, A: frame } }));
  expect(atlas('unpack', 'in/a.json', '--out', 'box/out').stderr).toMatch(/"__\/up.png"[^]*"A \(2\).png"/);
  expect(readdirSync(path('box'))).toEqual(['out']);
  expect(readdirSync(path('box/out')).sort()).toEqual(['A (2).png', '__', 'a.png']);
  expect(atlas('unpack', 'in/a.json', '--out', 'in').stderr).toContain('would be overwritten');
});

test('bad input exits with 1, and wrong usage with 2', () => {
  const { atlas } = project();
  const tooLarge = atlas('pack', 'art', '--out', 'a.json', '--max-size', '4', '--json');
  expect([tooLarge.status, tooLarge.json()]).toEqual([
    1,
    { ok: false, error: expect.stringContaining('"icon.png"') },
  ]);
  expect(atlas('pack', 'nowhere', '--out', 'a.json').status).toBe(1);
  expect(atlas('unpack', 'art/notes.txt', '--out', 'b').stderr).toContain('notes.txt: this is not an atlas');
  expect(atlas('pack', 'art', '--out', 'a.png').status).toBe(2);
  expect(atlas('pack', 'art', '--out', 'a.xml', '--format', 'phaser').stderr).toContain('must end in .json');
});

test('a .sparkatlas unpacks and renders, but not while a source is missing', () => {
  const { atlas, write, root, png } = project();
  const render = () => runCommand(root, 'render', 'fx.sparkloom', '--out', 'fx.png', '--backend', 'cpu');
  const textures = { icons: { atlas: 'icons.sparkatlas' } };
  write('fx.sparkloom', JSON.stringify(effectOf(system({}, { sprite: { texture: 'icons' } }), { textures })));
  const listing = (file) => JSON.stringify({ sparkatlas: 1, frames: [{ name: 'icon', file }] });

  write('icons.sparkatlas', listing('art/icon.png'));
  expect([render().status, atlas('unpack', 'icons.sparkatlas', '--out', 'out').status]).toEqual([0, 0]);
  expect(png('out/icon.png').data).toEqual(png('art/icon.png').data);

  write('icons.sparkatlas', listing('art/gone.png'));
  for (const run of [render(), atlas('unpack', 'icons.sparkatlas', '--out', 'out')]) {
    expect([run.status, run.stderr]).toEqual([1, expect.stringContaining('gone.png')]);
  }
});
