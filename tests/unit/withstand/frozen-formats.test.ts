// The files in tests/fixtures/v1 must never be edited. If a test here fails, the product has broken users' files.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Ajv from 'ajv';
import { expect, test } from 'vitest';
import { packSettingsOf, readAtlasProject } from '#shared/atlas/project/project';
import { FILE_FORMATS, kindOfFile } from '#shared/document/formats';
import { writeDocument } from '#shared/document/write';
import { readPack } from '#shared/pack/pack';
import { listClips } from '#shared/pack/variants';
import { ROOT } from '../../../build/paths.js';
import { readAtlasProjectFile } from '../../../electron/host/atlas-project';
import { readLoosely, schemaPath } from '../../support/json-schemas';
import { runCommand } from '../../support/command';
import { filesIn } from '../support/pack-folder';
import { tempFolder } from '../../support/temp-folder';

const FROZEN = join(ROOT, 'tests/fixtures/v1');
const textOf = (name) => readFileSync(join(FROZEN, name), 'utf8');

function sparkloom(...args) {
  const { status, stdout, stderr } = runCommand(FROZEN, ...args, '--json');
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

test('the frozen files have not been edited, and never may be', () => {
  expect(
    filesIn(FROZEN, (path) => createHash('sha256').update(readFileSync(path)).digest('hex').slice(0, 16)),
  ).toEqual({
    'every-field.sparkatlas': '7e6f818239994528',
    'every-field.sparkloom': 'f33082b64aec7843',
    'every-field.sparkpack': '279a39e8e7b48181',
    'from-windows.sparkatlas': '6e35e3589ac97e03',
    'manifest.json': '615b901435a06efe',
    'sheet.json': 'ec4e5a5d6a6313b4',
    'sheet.png': 'f2220e919ed32e3a',
  });
});

test.each([
  'every-field.sparkloom',
  'every-field.sparkatlas',
  'from-windows.sparkatlas',
  'every-field.sparkpack',
])('%s opens whole, and an edit keeps the rest, its $schema too', (name) => {
  const text = textOf(name);
  const { read } = FILE_FORMATS[kindOfFile(name)];
  const document = read(text);
  expect(document).toEqual(readLoosely(join(FROZEN, name)));
  expect(writeDocument(document, text)).toBe(text);
  expect(read(writeDocument({ ...document, $added: 1 }, text))).toEqual({ ...document, $added: 1 });
});

test('the effect has no problem, and plays as it says', () => {
  expect(sparkloom('check', 'every-field.sparkloom')).toMatchObject({ ok: true, diagnostics: [] });
  // One second, at its 50 steps a second.
  const { systems } = sparkloom('simulate', 'every-field.sparkloom', '--steps', '50', '--backend', 'cpu');
  const near = (value) => expect.closeTo(value, 2);
  expect(systems).toMatchObject({
    shell: { born: 3, overflowCount: 2, alive: 0 },
    // Born where the shells died, after 0.1 s of delay and 2 × 0.25 s at (30, -40) from (5, 7).
    sparks: { alive: 3 * 4, mean: { x: near(5 + 15), y: near(7 - 20), age: near(0.4) } },
    keyed: { born: 100 * 0.4, mean: { x: 3, y: 9 } },
    // Two plays of two bursts of two.
    repeated: { born: 8 },
    carried: { alive: 1, mean: { x: near(2 * 100), age: near(0.5 + 1) } },
  });
});

test('the atlas has its frames, animations and settings', async () => {
  const { frames, animations } = await readAtlasProjectFile(join(FROZEN, 'every-field.sparkatlas'));
  // The sheet has a red and a green block of 6 × 5 pixels, two apart, in a clear margin of one.
  expect(
    frames.map(({ name, image }) => [name, image.width, image.height, ...image.data.slice(0, 4)]),
  ).toEqual([
    ['whole', 16, 7, 0, 0, 0, 0],
    ['red', 6, 5, 255, 0, 0, 255],
    ['green', 6, 5, 0, 255, 0, 255],
    ['borrowed', 6, 5, 255, 0, 0, 255],
  ]);
  expect(frames[0].pivot).toEqual([0.25, 1]);
  expect(animations).toMatchObject([
    { name: 'blink', frames: [1, 2], durationsSec: [0.25, 0.25] },
    { name: 'uneven', frames: [2, 3], durationsSec: [0.1, 0.3] },
  ]);
  const project = readAtlasProject(textOf('every-field.sparkatlas'));
  expect(packSettingsOf(project)).toEqual(project.pack);
});

test("the pack exports what it says, beside the frozen manifest's clips", () => {
  expect(listClips(readPack(textOf('every-field.sparkpack')))).toMatchObject([
    { seed: 7, knobs: { heat: 1 }, settings: { border: 2, motionBlur: 0.5, start: 0.2 } },
    { seed: 3, knobs: { heat: 4 } },
    { seed: 3, knobs: { heat: 4, tint: '#0080ff' } },
  ]);

  const out = tempFolder();
  const earlier = readLoosely(out.write('manifest.json', textOf('manifest.json')));
  sparkloom('export', 'every-field.sparkpack', '--out', out.root, '--backend', 'cpu');
  const manifest = JSON.parse(out.read('manifest.json'));
  const layers = [{ name: 'fixed', blend: 'premultiplied' }];
  const fixed = { frames: 3, fps: 10, loop: false, size: [16, 12], scale: 0.5, pivot: [0.25, 0.5] };
  expect(manifest).toMatchObject({
    $schema: earlier.$schema,
    sparkexport: 1,
    clips: [
      { name: 'fixed', ...fixed, targets: { grid: { layers } } },
      { name: 'fx_hot_4_3_1', frames: 2 },
      { name: 'fx_ice_4_3_1', frames: 2 },
      ...earlier.clips,
    ],
    effects: [{ name: 'fixed' }, { name: 'every-field' }, ...earlier.effects],
  });
  const { size, grid } = manifest.clips[1];
  expect(size[0] * grid.columns).toBeLessThanOrEqual(32);
  expect(size[1] * grid.rows).toBeLessThanOrEqual(16);
  expect(Object.keys(filesIn(out.root))).toContain('Frozen.zip');

  const validate = new Ajv({ strictTuples: false }).compile(readLoosely(schemaPath('manifest')));
  expect(validate(manifest), JSON.stringify(validate.errors)).toBe(true);
});
