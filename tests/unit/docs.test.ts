import { readFileSync } from 'node:fs';
import { format } from 'prettier';
import { expect, test } from 'vitest';
import { compileEffect } from '#shared/compiler/compile';
import { readEffect } from '#shared/document/read';
import { CATALOG } from '#shared/nodes/catalog';
import { nodeReference } from '../../build/node-reference';

test('the node reference is what the catalog says', async () => {
  const page = await format(nodeReference([...CATALOG.values()]), { parser: 'markdown' });
  await expect(page).toMatchFileSnapshot('../../docs/nodes.md');
});

test("the file format's example is an effect without problems", () => {
  const page = readFileSync(new URL('../../docs/file-format.md', import.meta.url), 'utf8');
  expect(compileEffect(readEffect(/```jsonc\n([^`]*)```/.exec(page)[1])).diagnostics).toEqual([]);
});
