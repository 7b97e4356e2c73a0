import { chmodSync, readdirSync, symlinkSync, truncateSync } from 'node:fs';
import { encode } from 'fast-png';
import { describe, expect, test, vi } from 'vitest';
import { LIMITS } from '#shared/document/limits';
import { InputError } from '#shared/input-error';
import { readTextFile, writeFileAtomically } from '../../electron/host/files';
import { findChromium, findSoftwareDriver } from '../../electron/host/find-chromium';
import { loadTexture } from '../../electron/host/frame-sets';
import { writeInside } from '../../electron/host/write-inside';
import { onePixelPng } from './support/pngs';
import { tempFolder } from './support/temp-folder';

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

// The files are made by another PNG library than the one that reads them.
describe('loading a texture', () => {
  test.each([
    ['RGBA', { channels: 4, data: Uint8Array.of(10, 20, 30, 40) }, [10, 20, 30, 40]],
    ['RGB', { channels: 3, data: Uint8Array.of(10, 20, 30) }, [10, 20, 30, 255]],
    ['grey', { channels: 1, data: Uint8Array.of(77) }, [77, 77, 77, 255]],
    ['grey with alpha', { channels: 2, data: Uint8Array.of(77, 5) }, [77, 77, 77, 5]],
    [
      '16-bit',
      { channels: 4, depth: 16, data: Uint16Array.of(65535, 0, 257 * 9, 257 * 128) },
      [255, 0, 9, 128],
    ],
    [
      'indexed',
      {
        channels: 1,
        palette: [
          [0, 0, 0],
          [1, 2, 3],
        ],
        data: Uint8Array.of(1),
      },
      [1, 2, 3, 255],
    ],
  ])('reads %s as 8-bit RGBA, through a path with backslashes', async (_kind, png, rgba) => {
    const folder = tempFolder();
    folder.write('art/drop.PNG', encode({ width: 1, height: 1, ...png }));
    const { frames } = await loadTexture(folder.path('fx/a.sparkloom'), '..\\art\\drop.PNG');
    expect(frames[0].image).toEqual({
      width: 1,
      height: 1,
      data: Uint8Array.from(rgba),
    });
  });

  const sound = Buffer.from(onePixelPng([1, 2, 3, 4]));
  const claimingWidth = (width: number) => {
    const bytes = Buffer.from(sound);
    bytes.writeUInt32BE(width, 16);
    return bytes;
  };

  test.each([
    ['another format', Buffer.from('GIF89a, and then enough bytes for a header'), /not a PNG/],
    ['an empty file', Buffer.alloc(0), /not a PNG/],
    ['a file cut short', sound.subarray(0, 45), /damaged or cut short/],
    ['a size past the limit', claimingWidth(LIMITS.imageSidePx + 1), /8193×1 pixels/],
  ])('refuses %s by name', async (_fault, bytes, cause) => {
    const folder = tempFolder();
    const path = folder.write('drop.png', bytes);
    const error = await loadTexture(folder.path('a.sparkloom'), 'drop.png').catch((thrown) => thrown);
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toContain(path);
    expect(error.message).toMatch(cause);
  });

  test.skipIf(isWindows)('refuses a path in the form of a network share', async () => {
    const folder = tempFolder();
    // With its first slash doubled it still names this very file here, but a server on Windows.
    const file = `/${folder.write('drop.png', sound)}`;
    await expect(loadTexture(folder.path('a.sparkloom'), file)).rejects.toThrow(/network path/);
  });
});

test.runIf(process.platform === 'linux')('SPARKLOOM_CHROMIUM names the browser, and so its driver', () => {
  const folder = tempFolder();
  const browser = folder.write('custom/chrome', '');
  chmodSync(browser, 0o755);
  const driver = folder.write('custom/vk_swiftshader_icd.json', '{}');
  vi.stubEnv('SPARKLOOM_CHROMIUM', browser);
  const found = [findChromium(), findSoftwareDriver()];
  vi.unstubAllEnvs();
  expect(found).toEqual([browser, driver]);
});
