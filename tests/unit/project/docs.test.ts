import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { format } from 'prettier';
import { expect, test } from 'vitest';
import { compileEffect } from '#shared/compiler/compile';
import { readEffect } from '#shared/document/read';
import { CATALOG } from '#shared/nodes/catalog';
import { nodeReference } from '../../../build/node-reference';
import { ROOT } from '../../../build/paths.js';
import { readManual } from '../../support/manual';

test('the node reference is what the catalog says', async () => {
  const page = await format(nodeReference([...CATALOG.values()]), { parser: 'markdown' });
  await expect(page).toMatchFileSnapshot(join(ROOT, 'docs/nodes.md'));
});

test("the file format's example is an effect without problems", () => {
  const page = readManual('docs/formats.md');
  expect(compileEffect(readEffect(/```jsonc\n([^`]*)```/.exec(page)[1])).diagnostics).toEqual([]);
});

const manual = readdirSync(join(ROOT, 'docs'), { recursive: true })
  .filter((name) => name.endsWith('.md'))
  .map((name) => join(ROOT, 'docs', name));
const README = join(ROOT, 'README.md');

const proseOf = (page) => readFileSync(page, 'utf8').replace(/^```.*?^```/gms, '');

/** As GitHub makes them. A page has no heading twice, or no link to the second. */
const anchorsOf = (page) =>
  [...proseOf(page).matchAll(/^#+ (.+)$/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

const linksOf = (page) =>
  [...proseOf(page).matchAll(/\]\((?!https?:)([^)#\s]*)(?:#([^)\s]+))?\)/g)].map(([, path, anchor]) => ({
    page,
    file: path ? join(dirname(page), path) : page,
    anchor,
  }));

test('every link leads to a file, and to a heading in it', () => {
  const pages = [README, join(ROOT, 'CHANGELOG.md'), join(ROOT, 'examples/crosswind/README.md'), ...manual];
  const broken = pages
    .flatMap(linksOf)
    .filter(({ file, anchor }) => !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor)));
  expect(broken).toEqual([]);
});

test('the README lists every chapter, and a chapter every page of its folder', () => {
  const parentOf = (page) => (dirname(page) === join(ROOT, 'docs') ? README : `${dirname(page)}.md`);
  expect(manual.filter((page) => !linksOf(parentOf(page)).some(({ file }) => file === page))).toEqual([]);
});
