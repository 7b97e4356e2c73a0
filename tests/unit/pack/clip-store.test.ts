import { expect, test } from 'vitest';
import { ClipStore } from '#shared/pack/clip-store';
import { MemoryFolder } from '#shared/pack/memory-folder';
import { Records } from '#shared/pack/records';

test('frames that are written in several pieces are read back whole', async () => {
  const store = new ClipStore(new Records(new MemoryFolder(), 'pack'));
  const writer = store.begin('abc', { asShard: false });
  const pngs = [1, 2, 3].map((fill) => Buffer.alloc(300_000, fill));
  for (const png of pngs) await writer.addFrame(new Map([['straight', { png }]]));
  const stored = await writer.finish({ take: { content: 'normal', light: 'srgb' } });
  const [layer] = store.open('a', stored, { blends: ['normal'], light: 'srgb' }).clip.layers;
  for (const [frame, png] of pngs.entries()) expect(png.equals(await layer.readPng(frame))).toBe(true);
  const inTurn = [];
  for await (const png of layer.readPngs()) inTurn.push(png);
  expect(inTurn.map((png, frame) => pngs[frame].equals(png))).toEqual([true, true, true]);
});
