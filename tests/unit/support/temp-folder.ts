import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { encode } from 'fast-png';
import { onTestFinished } from 'vitest';

/** An empty folder, removed when the calling test ends. */
export function tempFolder() {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'sparkloom tést ')));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  const path = (name: string) => join(root, name);
  return {
    root,
    path,
    read: (name: string) => readFileSync(path(name), 'utf8'),
    write(name: string, content: string | Uint8Array) {
      mkdirSync(dirname(path(name)), { recursive: true });
      writeFileSync(path(name), content);
      return path(name);
    },
  };
}

export const onePixelPng = (rgba: number[]) => encode({ width: 1, height: 1, data: Uint8Array.from(rgba) });
