import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { basename } from 'node:path';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { thumbnails } from '#shared/pack/contact-sheet-pictures';
import { listClips } from '#shared/pack/variants';
import { collectEffect } from '../../../electron/host/collect';
import { exportFolderAt } from '../../../electron/host/export-folder';
import { loadTexture } from '../../../electron/host/frame-sets';
import { writePlan } from '../../../electron/host/import/import-plan';
import { safeFileName } from '../../../electron/host/picking';
import { countingServer } from '../../support/counting-server';
import { exportForRuntime } from '../../support/runtime-pack';
import { runCommand } from '../../support/command';
import { newCpuBackend } from '../support/cpu';
import { filesIn, puff } from '../support/pack-folder';
import { onePixelPng } from '../support/pngs';
import { tempFolder } from '../../support/temp-folder';

const RECORDS = 'out/.sparkloom/pack-fx';
const sha256 = (text) => createHash('sha256').update(text).digest('hex');

function setUp(effect = puff()) {
  const folder = tempFolder();
  const text = JSON.stringify(effect);
  const file = folder.write('a.sparkloom', text);
  folder.write('dot.png', onePixelPng([255, 255, 255, 255]));
  folder.write('elsewhere/kept.txt', 'kept');
  mkdirSync(folder.path(RECORDS), { recursive: true });
  return {
    folder,
    link: (name, target) => symlinkSync(folder.path(target), folder.path(name)),
    collect: () =>
      collectEffect({ name: 'a', text }, folder.path, {
        path: folder.path('out/a.sparkloom'),
        mayReplace: true,
      }),
    bake: (pack = {}) =>
      exportForRuntime(
        folder.path('out'),
        { targets: ['godot'], defaults: { size: [8, 8] }, effects: [{ file }], ...pack },
        { openBackend: async () => newCpuBackend() },
      ),
    expectNothingElsewhere: () =>
      expect(filesIn(folder.path('elsewhere'))).toEqual({ 'kept.txt': btoa('kept') }),
  };
}

describe.skipIf(process.platform === 'win32')('links and pipes in a folder', () => {
  test('textures are copied beside a linked folder of textures, and not through it', async () => {
    const { link, collect, expectNothingElsewhere } = setUp();
    link('out/textures', 'elsewhere');
    expect(await collect()).toEqual(['copied-textures/dot.png']);
    expectNothingElsewhere();
  });

  test('replacing an effect does not write through a link of its name', async () => {
    const { folder, link, collect, expectNothingElsewhere } = setUp();
    link('out/a.sparkloom', 'elsewhere/kept.txt');
    await expect(collect()).rejects.toThrow(/is a link/);
    const effects = [{ path: folder.path('out/a.sparkloom'), draft: { effect: puff(), copies: new Map() } }];
    await expect(writePlan({ folder: folder.path('out'), effects })).rejects.toThrow(/is a link/);
    expectNothingElsewhere();
  });

  test('a link to nothing creates nothing', async () => {
    const { folder, link, expectNothingElsewhere } = setUp();
    link('out/new.txt', 'elsewhere/new.txt');
    const writing = exportFolderAt(folder.path('out')).write('new.txt', Uint8Array.of(65), 0);
    await expect(writing).rejects.toThrow(/is a link/);
    expectNothingElsewhere();
  });

  test.each(['drafts', 'effects', 'receipts'])("an export's %s cannot stand for the user's", async (name) => {
    const { folder, link, bake } = setUp();
    folder.write('out/src/game.js', 'mine');
    link(`${RECORDS}/${name}`, 'out/src');
    await expect(bake()).rejects.toThrow(/is a link/);
    expect(readdirSync(folder.path('out/src'))).toEqual(['game.js']);
  });

  test('a pipe in an export folder is refused, and not waited on', async () => {
    const { folder } = setUp();
    spawnSync('mkfifo', [folder.path('out/pipe')]);
    const reading = exportFolderAt(folder.path('out')).read('pipe', { at: 0, length: 1 });
    await expect(reading).rejects.toThrow(/not an ordinary file/);
  });

  test("a file is not collected for having the name of an atlas's animations", async () => {
    const { folder, link, collect } = setUp(puff({ textures: { dot: { atlas: 'sheet.json' } } }));
    const frames = [{ filename: 'dot', frame: { x: 0, y: 0, w: 1, h: 1 } }];
    folder.write('sheet.json', JSON.stringify({ textures: [{ image: 'dot.png', frames }] }));
    link('animations.json', 'elsewhere/kept.txt');
    await collect();
    expect(readdirSync(folder.path('out/textures/sheet')).sort()).toEqual(['dot.png', 'sheet.json']);
  });
});

describe("an export folder's records", () => {
  test.each(['LICENSE', '.git/HEAD', 'godot/../LICENSE', 'godot/..\\LICENSE', '../elsewhere/kept.txt'])(
    'cannot have %s removed',
    async (path) => {
      const { folder, bake } = setUp();
      const file = folder.write(`out/${path}`, 'kept');
      const receipt = { group: 'godot', files: [[path, sha256('kept')]] };
      folder.write(`${RECORDS}/receipts/0`, JSON.stringify(receipt));
      expect((await bake()).removed).toEqual([]);
      expect(existsSync(file)).toBe(true);
    },
  );

  test.each(['fps', 'loop', 'size'])("cannot put text in place of a clip's %s", async (field) => {
    const { folder, bake } = setUp();
    await bake();
    const before = filesIn(folder.path('out'));
    const path = `out/${Object.keys(before).find((each) => each.endsWith('.clip'))}`;
    const { clip } = JSON.parse(folder.read(path));
    clip.take[field] = field === 'size' ? ['<b>', 8] : '<b>';
    folder.write(path, JSON.stringify({ seal: sha256(JSON.stringify([1, clip])), clip }));
    rmSync(folder.path('out/godot'), { recursive: true });
    expect((await bake()).results[0].status).toBe('baked');
    expect(filesIn(folder.path('out'))).toEqual(before);
  });

  const EVERY_KIND = { targets: ['godot', 'runtime'], zip: true };
  const isRecord = (path) => path.startsWith('.sparkloom/');

  test('cannot vouch for code, nor add any to the zip', async () => {
    const { folder, bake } = setUp();
    await bake(EVERY_KIND);
    const before = filesIn(folder.path('out'));
    folder.write('out/runtime/extra.js', 'theirs');
    for (const path of Object.keys(before).filter((each) => each.includes('/receipts/'))) {
      const { group, files } = JSON.parse(folder.read(`out/${path}`));
      const isPicture = files.every(([file]) => file.endsWith('.png'));
      if (!isPicture) for (const [file] of files) folder.write(`out/${file}`, 'theirs');
      const forged = isPicture ? files : files.map(([file]) => [file, sha256('theirs')]);
      if (isPicture) forged.push(['runtime/extra.js', sha256('theirs')]);
      folder.write(`out/${path}`, JSON.stringify({ group, files: forged }));
    }
    const { written } = await bake(EVERY_KIND);
    expect(written).toEqual(expect.arrayContaining(['fx.html', 'fx.zip', 'godot/a.tscn', 'runtime/fx.js']));
    expect(filesIn(folder.path('out'))).toEqual({ ...before, 'runtime/extra.js': btoa('theirs') });
    expect(unzipSync(readFileSync(folder.path('out/fx.zip')))).not.toHaveProperty(['runtime/extra.js']);
  });

  test('hold no code and no path, and a broken effect is compiled from its last good document', async () => {
    const { folder, bake } = setUp();
    const pack = { targets: ['runtime'] };
    folder.write(
      'a.sparkloom',
      JSON.stringify(puff({ textures: { dot: { file: `../${basename(folder.root)}/dot.png` } } })),
    );
    await bake(pack);
    const records = Object.keys(filesIn(folder.path('out'))).filter(isRecord);
    for (const path of records) {
      expect(folder.read(`out/${path}`)).not.toMatch(/@compute|=>|return/);
      expect(folder.read(`out/${path}`)).not.toContain(basename(folder.root));
    }
    const module = folder.read('out/runtime/fx.js');
    folder.write('a.sparkloom', '{');
    folder.write('out/runtime/fx.js', 'theirs');
    expect(await bake(pack)).toMatchObject({ effects: [{ status: 'failed' }], written: ['runtime/fx.js'] });
    expect(folder.read('out/runtime/fx.js')).toBe(module);

    const path = `out/${records.find((each) => /effects\/\w+$/.test(each))}`;
    folder.write(path, JSON.stringify({ ...JSON.parse(folder.read(path)), text: 'alert(1)' }));
    expect((await bake(pack)).files).toEqual(['manifest.json']);
  });

  test("cannot end the contact sheet's block of thumbnails", async () => {
    const text = await thumbnails({}, { remember: async () => '["</script><!--"]' }, {});
    expect(text).not.toContain('<');
    expect(JSON.parse(text)).toEqual(['</script><!--']);
  });
});

describe('names of files', () => {
  const clipsCalled = (...names) =>
    listClips({ sparkpack: 1, effects: names.map((name) => ({ file: 'a', name })) }).map(({ name }) => name);

  test.each([
    ['NUL', 'NUL_'],
    ['com¹', 'com¹_'],
    ['aux .tar', 'aux_ .tar'],
    ['console', 'console'],
  ])('%s becomes %s, which is no device on Windows', (name, safe) => {
    expect([...clipsCalled(name), safeFileName(name)]).toEqual([safe, safe]);
  });

  test.each([
    ['σοφος', 'σοφοσ'],
    ['ſun', 'sun'],
  ])('%s and %s are one file on a disk that folds case', (...names) => {
    expect(() => clipsCalled(...names)).toThrow(/the names clash/);
  });
});

test('an address is never fetched, and an SVG image shows no other file', async () => {
  const { folder } = setUp();
  const { url, count } = await countingServer();
  const load = (file) => loadTexture(folder.path('a.sparkloom'), file);
  const [dot, frame] = [folder.path('dot.png'), { x: 0, y: 0, w: 1, h: 1 }];
  folder.write('sheet.json', JSON.stringify({ frames: { a: { frame } }, meta: { image: url } }));
  await expect(load(url)).rejects.toThrow(/a\.png/);
  await expect(load('sheet.json')).rejects.toThrow(/is missing/);

  const images = [url, 'dot.png', dot, pathToFileURL(dot)].map(
    (href) => `<image href="${href}" width="9" height="1"/>`,
  );
  folder.write(
    'a.svg',
    `<!DOCTYPE svg SYSTEM "${url}"><svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 1">
      <style>@import url(${url});</style><script>fetch("${url}")</script><use href="${url}#a"/>${images.join('')}
    </svg>`,
  );
  expect((await load('a.svg')).frames[0].image.data.some(Boolean)).toBe(false);
  expect(count()).toBe(0);
});

test('the command prints no control character that a file holds', () => {
  const odd = '\x1b]0;title\x07\r\x9b2J\u202e';
  const { folder } = setUp(puff({ textures: { dot: { file: `${odd}.png` } } }));
  folder.write('a.sparkpack', JSON.stringify({ sparkpack: 1, effects: [{ file: odd }] }));
  const run = (...args) => runCommand(folder.root, ...args);
  const { stdout } = run('check', 'a.sparkloom', '--json');
  const { stderr } = run('export', 'a.sparkpack', '--out', 'out', '--dry-run');
  expect(JSON.parse(stdout).diagnostics[0].message).toContain(odd);
  expect(stderr).toContain(String.raw`\u001b]0;title\u0007\u000d\u009b2J\u202e`);
  expect((stdout + stderr).replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
});
