import { readFileSync } from 'node:fs';
import { extname } from 'node:path';
import { DOMParser } from '@xmldom/xmldom';
import { unzipSync } from 'fflate';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { parse as parseYaml } from 'yaml';
import { ATLAS_FORMATS, writeAtlas } from '#shared/atlas/formats/index';
import { DEFAULT_PACK_SETTINGS } from '#shared/atlas/pack-settings';
import { TARGET_NAMES } from '#shared/bake/targets/names';
import { printEffect } from '#shared/compiler/print';
import { hasFailures } from '#shared/pack/job';
import { printHtml, printWorlds } from '#shared/stage/print-page';
import { compileWorldFile } from '../../../electron/host/worlds';
import { programOf } from '../../support/effects';
import { imageOf } from '../../support/images';
import { effectNamed } from '../../support/named-effect';
import { exportForRuntime } from '../../support/runtime-pack';
import { newCpuBackend } from '../support/cpu';
import { onePixelPng } from '../support/pngs';
import { tempFolder } from '../../support/temp-folder';

const NAMES = {
  'markup and scripts': `</title></script><!--<img src=x onerror=a()>]]>&amp;"'\`\${a()}*/a();//\\`,
  'lines of data files': 'a\r\n[node name="b"]\nbounds:1,1,1,1\n- c: &d !e #f\n```\n\u2028\0\x1b[2J\u202e',
  paths: '../../C:\\NUL/.git/ ',
  'a member of every object': 'constructor',
};

// A file's outline is what a parser makes of it, less its text. No name may change that.

function outlineOfScript(text) {
  const file = ts.createSourceFile('a.ts', text, ts.ScriptTarget.Latest);
  expect(file.parseDiagnostics).toEqual([]);
  const kinds = [];
  // A key is written with or without quotes.
  const visit = (node) => {
    kinds.push(ts.isStringLiteral(node) ? ts.SyntaxKind.Identifier : node.kind);
    ts.forEachChild(node, visit);
  };
  visit(file);
  return kinds.join();
}

const outlineOfData = (value) =>
  typeof value === 'object' && value !== null ? Object.values(value).map(outlineOfData) : typeof value;

function outlineOfMarkup(text, type) {
  const onError = (level, message) => expect.fail(`${level}: ${message}`);
  const elements = [...new DOMParser({ onError }).parseFromString(text, type).getElementsByTagName('*')];
  return elements.map(({ tagName, attributes }) => [tagName, ...[...attributes].map(({ name }) => name)]);
}

/** Godot and libGDX have no parser outside their engines. Both go by lines, and Godot's strings are JSON's. */
const outlineOfGodot = (text) => text.replace(/"(\\.|[^"\\\n])*"/g, '""');
const outlineOfLibgdx = (text) => text.split(/\r\n?|\n/).map((line) => /^[^:]*:|$/.exec(line)[0]);

/** The blocks of code, and whatever a renderer would take for a link or a tag. */
const outlineOfMarkdown = (text) =>
  text.split(/^```/m).map((part, at) => {
    if (at % 2 === 0) return part.match(/\n|`|<|\]\(/g);
    return part.startsWith('js\n') ? outlineOfScript(part.slice(3)) : outlineOfGodot(part);
  });

const OUTLINES = {
  '.js': outlineOfScript,
  '.ts': outlineOfScript,
  '.json': (text) => outlineOfData(JSON.parse(text)),
  '.paper2dsprites': (text) => outlineOfData(JSON.parse(text)),
  '.meta': (text) => outlineOfData(parseYaml(text)),
  '.html': (text) => outlineOfMarkup(text, 'text/html'),
  '.xml': (text) => outlineOfMarkup(text, 'text/xml'),
  '.plist': (text) => outlineOfMarkup(text, 'text/xml'),
  '.tres': outlineOfGodot,
  '.tscn': outlineOfGodot,
  '.import': outlineOfGodot,
  '.atlas': outlineOfLibgdx,
  '.md': outlineOfMarkdown,
  ...Object.fromEntries(['.png', '.webp', '.gif'].map((picture) => [picture, () => 'a picture'])),
};

/** Every target as its archive has it, the stage's page and every format of atlas, as pairs of path and text. */
async function exportAll(name) {
  const folder = tempFolder();
  folder.write('dot.png', onePixelPng([255, 255, 255, 255]));
  const file = folder.write('a.sparkloom', JSON.stringify(effectNamed(name)));
  const effects = [{ file, name, size: [8, 8], frames: 2, variants: { rows: { [name]: { [name]: 2 } } } }];
  const report = await exportForRuntime(
    folder.path('out'),
    { name, targets: [...TARGET_NAMES], zip: true, effects },
    { openBackend: async () => newCpuBackend() },
  );
  expect(hasFailures(report), JSON.stringify(report.results)).toBe(false);
  const zip = report.files.find((path) => path.endsWith('.zip'));
  const set = {
    frames: [{ name, image: imageOf(1, 1, () => [9, 9, 9, 255]) }],
    animations: [{ name, frames: [0] }],
  };
  const atlases = ATLAS_FORMATS.flatMap((format) =>
    writeAtlas(set, DEFAULT_PACK_SETTINGS, format.name, 'a').files.map(({ path, bytes }) => [
      `${format.name}/${path}`,
      bytes,
    ]),
  );
  return [
    ...Object.entries(unzipSync(readFileSync(folder.path(`out/${zip}`)))),
    ...atlases,
    ['stage/index.html', printHtml(name)],
    ['stage/worlds.js', printWorlds([await compileWorldFile(name, file)], name)],
  ].map(([path, content]) => [path, Buffer.from(content).toString()]);
}

const outlinesOf = (files) =>
  files
    .map(([path, text]) => [/^.*?\/|$/.exec(path)[0], extname(path), OUTLINES[extname(path)](text)])
    .map((outline) => JSON.stringify(outline))
    .sort();

const codeOf = (program) => ['js', 'wgsl'].map((target) => printEffect(program, target));

let plainOutlines;

test.each(Object.entries(NAMES))('a name of %s changes only text in every export', async (_, name) => {
  const files = await exportAll(name);
  plainOutlines ??= outlinesOf(await exportAll('plain'));
  expect(outlinesOf(files)).toEqual(plainOutlines);
  for (const part of files.flatMap(([path]) => path.split('/')))
    expect(part).not.toMatch(/[\p{Cc}<>:"\\|?*]|^\.|[. ]$/u);
  expect(codeOf(programOf(effectNamed(name)))).toEqual(codeOf(programOf(effectNamed('plain'))));
});
