import { describe, expect, test, vi } from 'vitest';
import { onceReleased } from '../../../electron/host/once-released';
import { hasExtension, isInside, portableRelative } from '../../../electron/host/paths';
import { resolveTexturePath } from '../../../electron/host/textures';

// The host's rules run here on Node's own paths for Windows, whatever the machine.
vi.mock('node:path', async (original) => (await original()).win32);
vi.mock('node:timers/promises', () => ({ setTimeout: async () => undefined }));

const path = String.raw;

test.each([
  [path`C:\fx`, path`c:\FX\art\a.png`, true],
  [path`C:\fx`, 'C:/fx/..a.png', true],
  [path`C:\fx`, path`C:\fx2\a.png`, false],
  [path`C:\fx`, path`C:\fx\..\a.png`, false],
  [path`C:\fx`, path`D:\fx\a.png`, false],
  [path`\\nas\art\fx`, path`\\NAS\art\fx\a.png`, true],
  [path`\\nas\art\fx`, path`\\nas\code\fx\a.png`, false],
])('whether %s holds %s', (folder, file, holds) => expect(isInside(folder, file)).toBe(holds));

test.each([
  [path`C:\fx`, path`c:\fx\Art\a.png`, 'Art/a.png'],
  [path`C:\fx\fire`, path`C:\art\a.png`, '../../art/a.png'],
  [path`C:\fx`, path`D:\art\a.png`, 'D:/art/a.png'],
  [path`\\nas\art\fx`, path`\\nas\art\a.png`, '../a.png'],
])('a file in %s names %s as %s, and finds it again', (folder, file, written) => {
  expect(portableRelative(folder, file)).toBe(written);
  expect(resolveTexturePath(folder, written).toLowerCase()).toBe(file.toLowerCase());
});

test('no relative path leads to another share, so saving knows to copy the image', () => {
  expect(portableRelative(path`\\nas\art\fx`, path`\\nas\code\a.png`)).toBe('//nas/code/a.png');
});

test("an extension counts in any case, and a folder's does not", () => {
  expect([path`C:\a.PNG`, path`C:\a.png\b`].map((each) => hasExtension(each, '.png'))).toEqual([true, false]);
});

describe('a rename', () => {
  const refusal = (code) => Object.assign(new Error(code), { code });

  test('waits for a scanner to close the file', async () => {
    const rename = vi.fn().mockRejectedValueOnce(refusal('EPERM')).mockRejectedValueOnce(refusal('EBUSY'));
    await onceReleased(rename);
    expect(rename).toHaveBeenCalledTimes(3);
  });

  test('gives up on a file that stays open, and at once on any other fault', async () => {
    await expect(onceReleased(vi.fn().mockRejectedValue(refusal('EBUSY')))).rejects.toThrow('EBUSY');
    await expect(onceReleased(vi.fn().mockRejectedValueOnce(refusal('ENOSPC')))).rejects.toThrow('ENOSPC');
  });
});
