import { readdirSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { newEffect } from '#shared/document/new-effect';
import { DECODERS } from '#shared/stage/page-decoders';
import { compileWorldFile } from '../../../electron/host/worlds';
import { effectFor } from '../../support/stage';
import { runCommand } from '../../support/command';
import { onePixelPng } from '../support/pngs';
import { tempFolder } from '../../support/temp-folder';

const NAME = '</title><script>*/ é';

function setUp() {
  const folder = tempFolder();
  const effect = { ...effectFor({ text: 'Hi' }), name: NAME, textures: { dot: { file: 'dot.png' } } };
  effect.systems[0].sprite.texture = 'dot';
  folder.write('fx/mine.sparkloom', JSON.stringify(effect));
  folder.write('fx/dot.png', onePixelPng([1, 2, 3, 4]));
  const run = (...args) => runCommand(folder.root, 'stage', '--out', 'the site', ...args);
  return { folder, run };
}

test('the page holds an effect as it compiles, and a later export replaces only its own files', async () => {
  const { folder, run } = setUp();
  folder.write('the site/notes.txt', 'mine');
  expect(run('fx/mine.sparkloom').status).toBe(0);
  const again = run('fx/mine.sparkloom', '--link', 'https://example.org/#v=Tight&w=mine&z=99', '--json');
  expect(JSON.parse(again.stdout)).toEqual({ page: folder.path('the site/index.html'), worlds: ['mine'] });
  expect(folder.read('the site/notes.txt')).toBe('mine');
  expect(folder.read('the site/index.html')).toContain('<title>&#60;/title&#62;&#60;script&#62;*/ é</title>');

  const page = runInNewContext(`${folder.read('the site/worlds.js')}; sparkloomStage`)(DECODERS);
  const { program, ...rest } = await compileWorldFile('mine', folder.path('fx/mine.sparkloom'));
  const { js, wgsl, stages, ...data } = program.systems[0];
  expect(page.worlds).toMatchObject([{ ...rest, name: NAME }]);
  expect(page.worlds[0].program.systems[0]).toEqual({
    ...data,
    ...{ js: '0', wgsl: '', stages: expect.objectContaining({ look: expect.anything() }) },
  });
  expect(page.code[0].update).toBeTypeOf('function');
  expect(page.link).toMatch(/^#w=mine&v=Tight&n=1&z=3&/);
});

test('a new effect is called after the file that it was saved as', async () => {
  const path = tempFolder().write('stars.sparkloom', JSON.stringify(newEffect()));
  expect((await compileWorldFile('stars', path)).name).toBe('stars');
});

test('nothing is written beside a foreign page, nor for an effect that lacks its texture', () => {
  const { folder, run } = setUp();
  folder.write('the site/index.html', '<h1>My home page</h1>');
  const refused = run('fx/mine.sparkloom');
  expect([refused.status, refused.stderr]).toEqual([1, expect.stringContaining('already has index.html')]);
  folder.write('fx/dot.png', 'no image');
  expect(run('fx/mine.sparkloom').stderr).toMatch(/^fx.mine\.sparkloom: .*texture cannot be read/);
  expect(readdirSync(folder.path('the site'))).toEqual(['index.html']);
  expect(folder.read('the site/index.html')).toBe('<h1>My home page</h1>');
});
