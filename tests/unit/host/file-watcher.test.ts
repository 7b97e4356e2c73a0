import { renameSync, rmSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { FileWatcher } from '../../../electron/host/file-watcher';
import { tempFolder } from '../../support/temp-folder';

test.each([
  ['rewritten', (folder) => folder.write('art/drop.png', 'new')],
  ['deleted', (folder) => rmSync(folder.path('art/drop.png'))],
  ['moved with its folder', (folder) => renameSync(folder.path('art'), folder.path('moved'))],
])('a file that is %s between being read and being watched is told of', async (_, change) => {
  const folder = tempFolder({ 'art/drop.png': 'old' });
  const watcher = new FileWatcher(folder.root);
  onTestFinished(() => watcher.close());
  const readAtMs = Date.now();
  change(folder);
  await watcher.watch('drop', [folder.path('art/drop.png')], readAtMs);
  expect(await watcher.changes()).toEqual(['drop']);
});
