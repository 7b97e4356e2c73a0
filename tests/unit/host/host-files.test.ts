import { chmodSync, readdirSync, symlinkSync, truncateSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { LIMITS } from '#shared/document/limits';
import { InputError } from '#shared/input-error';
import { readTextFile, writeFileAtomically } from '../../../electron/host/files';
import { writeInside } from '../../../electron/host/write-inside';
import { tempFolder } from '../../support/temp-folder';

const isWindows = process.platform === 'win32';
const isRoot = process.getuid?.() === 0;

describe('reading an effect', () => {
  test('keeps a byte order mark and CRLF', async () => {
    const text = '\uFEFF{\r\n}\r\n';
    expect(await readTextFile(tempFolder().write('a.sparkloom', text))).toBe(text);
  });

  test('names the file and the cause', async () => {
    const folder = tempFolder();
    const huge = folder.write('huge.sparkloom', '');
    truncateSync(huge, LIMITS.fileBytes + 1);

    for (const [path, cause] of [
      [folder.path('absent.sparkloom'), 'there is no such file or folder'],
      [folder.root, 'this is a folder, not a file'],
      [huge, 'the file is larger than the limit of 8 MiB'],
    ]) {
      await expect(readTextFile(path)).rejects.toThrow(new InputError(`${path}: ${cause}`));
    }
  });
});

describe('writing', () => {
  test('creates folders, replaces the file and leaves nothing else behind', async () => {
    const folder = tempFolder();
    await writeFileAtomically(folder.path('a/b/c.txt'), 'first');
    await writeFileAtomically(folder.path('a/b/c.txt'), new TextEncoder().encode('second'));
    expect(folder.read('a/b/c.txt')).toBe('second');
    expect(readdirSync(folder.path('a/b'))).toEqual(['c.txt']);
  });

  test('says so when a file stands where a folder is needed', async () => {
    const folder = tempFolder();
    folder.write('a', 'kept');
    await expect(writeFileAtomically(folder.path('a/b.txt'), '')).rejects.toThrow(/is a file, not a folder/);
    expect(folder.read('a')).toBe('kept');
  });

  test.skipIf(isRoot)('leaves a read-only file alone (not as root, who may write it)', async () => {
    const folder = tempFolder();
    chmodSync(folder.write('a.txt', 'kept'), 0o444);
    await expect(writeFileAtomically(folder.path('a.txt'), '')).rejects.toThrow(/permission/);
    expect(folder.read('a.txt')).toBe('kept');
  });

  test('into a folder stays inside it', async () => {
    const folder = tempFolder();
    const out = folder.path('out');
    await writeInside(out, 'frames/..fine/0.png', Uint8Array.of(65));
    for (const path of ['../beside.png', 'frames/../../beside.png', folder.path('beside.png'), '.']) {
      await expect(writeInside(out, path, Uint8Array.of(66))).rejects.toThrow(/outside the folder/);
    }
    expect(folder.read('out/frames/..fine/0.png')).toBe('A');
    expect(readdirSync(folder.root)).toEqual(['out']);
  });

  test.skipIf(isWindows)('into a folder does not follow a link out of it', async () => {
    const folder = tempFolder();
    folder.write('out/manifest.json', '');
    symlinkSync(folder.write('elsewhere/kept.png', 'kept'), folder.path('out/sheet.png'));
    symlinkSync(folder.path('elsewhere'), folder.path('out/frames'));
    for (const path of ['sheet.png', 'frames/clip/0.png']) {
      await expect(writeInside(folder.path('out'), path, Uint8Array.of(66))).rejects.toThrow(/outside/);
    }
    expect(readdirSync(folder.path('elsewhere'))).toEqual(['kept.png']);
    expect(folder.read('elsewhere/kept.png')).toBe('kept');
  });
});
