import { randomUUID } from 'node:crypto';
import { copyFileSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { readEffect } from '#shared/document/read';
import { exportPack } from '#shared/pack/export-pack';
import { exportFolderAt } from '../../electron/host/export-folder';
import { loadFrameSet } from '../../electron/host/frame-sets';

export const effectsOnDisk = {
  read: async (file) => readEffect(readFileSync(file, 'utf8')),
  loadImage: (effectFile, { file }) => loadFrameSet(join(dirname(effectFile), file)),
};

/** Exports the pack "fx" for the runtime alone. Its entries' files are absolute paths. */
export const exportForRuntime = (out, pack, job = {}) =>
  exportPack({
    name: 'fx',
    kind: 'pack',
    pack: { sparkpack: 1, targets: ['runtime'], ...pack },
    effects: effectsOnDisk,
    folder: exportFolderAt(out),
    openBackend: () => Promise.reject(new Error('Nothing was to be baked.')),
    ...job,
  });

/** Imports an exported module afresh, and lets `fetch` read files until the test ends. */
export async function importPack(path) {
  const fetch = vi.spyOn(globalThis, 'fetch').mockImplementation(async (url) => {
    try {
      return new Response(readFileSync(url));
    } catch {
      return new Response(null, { status: 404 });
    }
  });
  onTestFinished(() => fetch.mockRestore());
  const copy = join(dirname(path), `${randomUUID()}.js`);
  copyFileSync(path, copy);
  try {
    return await import(/* @vite-ignore */ copy);
  } finally {
    rmSync(copy);
  }
}
