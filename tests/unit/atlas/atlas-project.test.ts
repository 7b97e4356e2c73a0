import { existsSync, readFileSync, rmSync } from 'node:fs';
import { encode } from 'fast-png';
import { describe, expect, test } from 'vitest';
import {
  addAnimation,
  addSources,
  moveFrames,
  removeFrames,
  renameFrame,
  setPackSetting,
  setPivots,
} from '#shared/atlas/project/edits';
import { newAtlasProject, readAtlasProject } from '#shared/atlas/project/project';
import { writeDocument } from '#shared/document/write';
import { loadFrameSet } from '../../../electron/host/frame-sets';
import { copyOfTexture, writeTextureCopy } from '../../../electron/host/texture-copies';
import { imageOf, WHITE_SQUARE } from '../../support/images';
import { edited } from '../support/editing';
import { setUpWindow } from '../support/host-windows';
import { onePixelPng } from '../support/pngs';
import { tempFolder } from '../../support/temp-folder';

const RED = [255, 0, 0, 255];
const BLUE = [0, 0, 255, 255];

const TYPED = [
  '\uFEFF// The hero',
  '{',
  '\t"sparkatlas": 1, "owner": "Zoë",',
  '\t"frames": [',
  '\t\t{ "name": "a", "file": "art\\\\a.png" }, // first',
  '\t\t{ "name": "b", "file": "b.png", "pivot": [0.50, 1.0] }, // second',
  '\t],',
  '\t"animations": [{ "name": "go", "frames": ["a", "b", "a"], "durationsSec": [0.1, 0.2, 0.3] }],',
  '}',
].join('\r\n');

describe('the file', () => {
  test('is saved as it was typed, and a frame takes its comment along', () => {
    const project = readAtlasProject(TYPED);
    expect(writeDocument(project, TYPED)).toBe(TYPED);
    const lines = TYPED.split('\r\n');
    const swapped = lines.toSpliced(4, 2, lines[5], lines[4]).join('\r\n');
    expect(writeDocument(edited(project, moveFrames(['b'], 0)), TYPED)).toBe(swapped);
  });

  test('has a line a frame when new, and no defaults', () => {
    const set = { frames: [{ name: '', image: WHITE_SQUARE }], animations: [], warnings: [] };
    const project = edited(
      newAtlasProject(),
      addSources(['x/a.png', 'y/a.png'].map((file) => ({ source: { file, as: 'image' }, set }))),
      setPivots(['a'], [0, 1]),
      addAnimation('go', ['a', 'a (2)']),
      setPackSetting('padding', 4),
      setPackSetting('trim', true),
    );
    expect(writeDocument(project)).toBe(`{
  "sparkatlas": 1,
  "frames": [
    { "name": "a", "file": "x/a.png", "pivot": [0, 1] },
    { "name": "a (2)", "file": "y/a.png" }
  ],
  "animations": [
    { "name": "go", "frames": ["a", "a (2)"] }
  ],
  "pack": { "padding": 4 }
}
`);
  });

  test.each([
    ['{ "sparkatlas": 2, "frames": 7 }', /newer Sparkloom/],
    ['{ "sparkloom": 1 }', /not a Sparkloom atlas/],
    ['{ "sparkatlas": 1,\n"frames": [{ "name": "a" }] }', /line 2.*"frames.0.file" is missing/],
    ['{ "sparkatlas": 1, "frames": [], "pack": { "padding": -1 } }', /"pack.padding" is not valid/],
    [TYPED.replace('"name": "b"', '"name": "a"'), /line 6.*"a" is taken/],
    [TYPED.replace(', 0.3]', ']'), /line 8.*one time for each frame/],
  ])('refuses %s', (text, message) => {
    expect(() => readAtlasProject(text)).toThrow(message);
  });

  test('animations follow a frame that is renamed or removed, with their times', () => {
    const project = edited(readAtlasProject(TYPED), renameFrame('a', 'c'), removeFrames(['b']));
    expect(project.animations).toEqual([{ name: 'go', frames: ['c', 'c'], durationsSec: [0.1, 0.3] }]);
    expect(edited(project, removeFrames(['c'])).animations).toBeUndefined();
  });
});

test('as a texture, it gathers its sources, and a missing one keeps its place', async () => {
  const folder = tempFolder();
  const twoCells = encode(imageOf(2, 1, (column) => (column === 0 ? RED : BLUE)));
  const cell = { frame: { x: 1, y: 0, w: 1, h: 1 }, pivot: { x: 0, y: 1 } };
  folder.write('red.png', onePixelPng(RED));
  folder.write('sheet.png', twoCells);
  folder.write('ui.json', JSON.stringify({ frames: { coin: cell }, meta: { image: 'sheet.png' } }));
  const frames = [
    { name: 'gone', file: 'gone.png' },
    { name: 'plain', file: 'red.png', pivot: [1, 0] },
    { name: 'cut', file: 'sheet.png', slice: { columns: 2, rows: 1 }, cell: 1 },
    { name: 'foreign', file: 'ui.json', frame: 'coin' },
  ];
  const animations = [{ name: 'go', frames: ['foreign', 'nobody', 'plain'], fps: 4 }];
  const set = await loadFrameSet(
    folder.write('a.sparkatlas', JSON.stringify({ sparkatlas: 1, frames, animations })),
  );

  expect(set.frames.slice(1).map(({ name, image, pivot }) => [name, [...image.data], pivot])).toEqual([
    ['plain', RED, [1, 0]],
    ['cut', BLUE, undefined],
    ['foreign', BLUE, [0, 1]],
  ]);
  expect(set.animations).toEqual([{ name: 'go', frames: [3, 1], durationsSec: [0.25, 0.25] }]);
  expect(set.warnings).toEqual([expect.stringContaining('gone.png'), expect.stringContaining('"nobody"')]);
  expect(set.files).toEqual(['a.sparkatlas', 'gone.png', 'red.png', 'sheet.png', 'ui.json'].map(folder.path));
});

test('a collected copy works without the originals, wherever they lay', async () => {
  const folder = tempFolder();
  folder.write('work/art/red.png', onePixelPng(RED));
  const frames = [
    { name: 'above', file: '../art/red.png' },
    { name: 'absolute', file: folder.write('work/blue.png', onePixelPng(BLUE)) },
  ];
  const path = folder.write('work/atlases/a.sparkatlas', JSON.stringify({ sparkatlas: 1, frames }));
  const copy = await writeTextureCopy(folder.path('out'), await copyOfTexture(path));
  rmSync(folder.path('work'), { recursive: true });
  expect((await loadFrameSet(copy)).frames.map(({ image }) => [...image.data])).toEqual([RED, BLUE]);
});

describe('the host', () => {
  async function open() {
    const window = setUpWindow({ 'a.sparkatlas': TYPED });
    return { ...window, id: (await window.host.open('a.sparkatlas')).id };
  }

  test('reads only what the file names or the user picks', async () => {
    const { folder, answers, host, id } = await open();
    const paths = ['c.png', 'd.png'].map((name) => folder.write(name, onePixelPng(RED)));
    await expect(host.loadAtlasSource(id, { file: 'c.png', as: 'image' })).rejects.toThrow('dialog first');
    answers.push(paths);
    expect(await host.pickAtlasSources(id, 'images')).toEqual(['c.png', 'd.png']);
    const { frames } = await host.loadAtlasSource(id, { file: 'c.png', as: 'image' });
    expect([...frames[0].image.data]).toEqual(RED);
  });

  test('changes no byte for missing sources, and rewrites their paths for another folder', async () => {
    const { folder, answers, host, id } = await open();
    await host.saveDocument(id, TYPED);
    expect(folder.read('a.sparkatlas')).toBe(TYPED);
    answers.push(folder.path('deep/b'));
    await host.saveDocumentAs(id, TYPED);
    const moved = TYPED.replace('art\\\\a.png', '../art/a.png').replace('b.png', '../b.png');
    expect(folder.read('deep/b.sparkatlas')).toBe(moved);
  });

  test("overwrites neither another program's changes nor a newer version", async () => {
    const { folder, answers, host, id } = await open();
    folder.write('a.sparkatlas', '{ "sparkatlas": 1, "frames": [] }');
    await expect(host.saveDocument(id, TYPED)).rejects.toThrow('another program');
    answers.push(folder.write('a.sparkatlas', '{ "sparkatlas": 2 }'));
    await expect(host.saveDocumentAs(id, TYPED)).rejects.toThrow('newer Sparkloom');
    expect(folder.read('a.sparkatlas')).toBe('{ "sparkatlas": 2 }');
  });

  test('exports over an earlier export, but never over a source or an unrelated image', async () => {
    const { folder, answers, host, id } = await open();
    const exportAs = (name: string) =>
      host.writeAtlasExport(
        id,
        ['.png', '.json'].map((extension) => ({ path: name + extension, bytes: Uint8Array.of(65) })),
      );
    await expect(exportAs('out')).rejects.toThrow('dialog first');
    for (const name of ['b.png', 'photo.png']) folder.write(name, onePixelPng(RED));
    await host.loadAtlasSource(id, { file: 'b.png', as: 'image' });
    answers.push(folder.path('out.json'));
    expect(await host.pickAtlasExport(id, 'a', '.json')).toBe('out');

    await expect(exportAs('b')).rejects.toThrow('one of the inputs');
    await expect(exportAs('photo')).rejects.toThrow('already exists');
    expect(readFileSync(folder.path('b.png')).equals(onePixelPng(RED))).toBe(true);
    expect(existsSync(folder.path('b.json'))).toBe(false);
    await exportAs('out');
    await exportAs('out');
    expect(folder.read('out.json')).toBe('A');
  });
});
