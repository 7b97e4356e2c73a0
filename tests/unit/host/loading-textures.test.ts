import { encode } from 'fast-png';
import { describe, expect, test } from 'vitest';
import { LIMITS } from '#shared/document/limits';
import { InputError } from '#shared/input-error';
import { loadTexture } from '../../../electron/host/frame-sets';
import { onePixelPng } from '../support/pngs';
import { tempFolder } from '../../support/temp-folder';

const isWindows = process.platform === 'win32';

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

  test('says so when JSON took the backslashes of a missing path for escapes', async () => {
    const load = (json) => loadTexture(tempFolder().path('a.sparkloom'), JSON.parse(json));
    await expect(load(String.raw`"art\textures\fire.png"`)).rejects.toThrow(/backslash of a path twice$/);
    await expect(load(String.raw`"art\\textures\\fire.png"`)).rejects.toThrow(/no such file or folder$/);
  });

  test.skipIf(isWindows)('refuses a path in the form of a network share', async () => {
    const folder = tempFolder();
    // With its first slash doubled it still names this very file here, but a server on Windows.
    const file = `/${folder.write('drop.png', sound)}`;
    await expect(loadTexture(folder.path('a.sparkloom'), file)).rejects.toThrow(/network path/);
  });
});
