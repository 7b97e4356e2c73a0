import { ESLint } from 'eslint';
import { expect, test } from 'vitest';
import { ROOT } from '../../../build/paths.js';

const eslint = new ESLint({ cwd: ROOT });

async function brokenRules(filePath: string, from: string) {
  const code = `import '${from}';`;
  const text = filePath.endsWith('.vue') ? `<script setup lang="ts">${code}</script>` : code;
  const [{ messages }] = await eslint.lintText(text, { filePath });
  return messages.map(({ ruleId }) => ruleId);
}

test.each([
  ['shared/engine/a.ts', 'vue'],
  ['shared/engine/a.ts', 'node:fs'],
  ['shared/engine/a.ts', '../../renderer/host/host'],
  ['shared/a.ts', '../electron/host/files'],
  ['renderer/files/SomePanel.vue', '../../electron/host/files'],
  ['shared/engine/cpu/a.ts', '../../runtime/web/webgl-painter'],
  ['shared/runtime/a.ts', './web/webgl-painter'],
  ['shared/runtime/web/a.ts', 'vue'],
  ['shared/runtime/a.ts', '../compiler/compile'],
  ['shared/runtime/a.ts', '../document/schema'],
  ['shared/runtime/a.ts', '../engine/player'],
  ['shared/runtime/web/a.ts', '../../builder/index'],
  ['shared/runtime/web/a.ts', 'zod'],
  ['electron/cli/a.ts', '#shared/runtime/web/webgl-painter'],
  ['renderer/a.ts', 'fs/promises'],
  ['renderer/a.ts', 'electron'],
  ['electron/host/a.ts', 'electron'],
  ['electron/host/a.ts', 'webgpu'],
  ['electron/cli/commands/a.ts', 'electron/main'],
  ['electron/shell/a.ts', '../cli/main'],
])('%s may not import %s', async (file, from) => {
  expect(await brokenRules(file, from)).toEqual(['no-restricted-imports']);
});

test.each([
  ['renderer/files/SomePanel.vue', '#shared/host-api'],
  ['renderer/a.ts', '#shared/runtime/web/webgl-painter'],
  ['electron/shell/a.ts', 'electron'],
  ['electron/cli/commands/a.ts', '../../host/files'],
])('%s may import %s', async (file, from) => {
  expect(await brokenRules(file, from)).toEqual([]);
});
