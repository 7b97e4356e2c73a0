import { GIFEncoder, nearestColorIndex, type Palette, quantize } from 'gifenc/dist/gifenc.esm.js';
import type { TimedFrame } from './animation';
import { BACKDROP, flatten, toByte } from './backdrop';
import type { BakedClip } from './target';

/** The backdrop is the palette's first colour. */
const FREE_COLORS = 255;
const MOST_SAMPLES = 200_000;
/** Tied to the place of a pixel, so it stands still. Error diffusion would crawl from frame to frame. */
const BAYER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];
/** In levels: about the distance between neighbours in a palette. */
const DITHER_SPAN = 8;

/** Every colour here is 0xRRGGBB. */
const channelsOf = (color: number): number[] => [color >> 16, (color >> 8) & 255, color & 255];

/** One palette for the whole clip, since a palette for each frame flickers. */
async function choosePalette(
  clip: BakedClip,
  timing: readonly TimedFrame[],
): Promise<{ palette: Palette; isExact: boolean }> {
  const distinct = new Set<number>();
  let samples: number[] = [];
  let [seen, stride] = [0, 1];
  for (const { frame } of timing) {
    for (const color of await flatten(clip, frame)) {
      if (color === BACKDROP) continue;
      if (distinct.size <= FREE_COLORS) distinct.add(color);
      if (seen++ % stride === 0) samples.push(color);
      if (samples.length < MOST_SAMPLES) continue;
      samples = samples.filter((_, index) => index % 2 === 0);
      stride *= 2;
    }
  }
  const isExact = distinct.size <= FREE_COLORS;
  const colors = isExact
    ? [...distinct].map(channelsOf)
    : quantize(Uint8Array.from(samples.flatMap((color) => [...channelsOf(color), 255])), FREE_COLORS);
  return { palette: [channelsOf(BACKDROP), ...colors], isExact };
}

function dithered(color: number, column: number, row: number): number {
  const offset = (((BAYER[4 * (row & 3) + (column & 3)] ?? 0) - 7.5) / 16) * DITHER_SPAN;
  return (
    (toByte((color >> 16) + offset) << 16) |
    (toByte(((color >> 8) & 255) + offset) << 8) |
    toByte((color & 255) + offset)
  );
}

export async function encodeGif(clip: BakedClip, timing: readonly TimedFrame[]): Promise<Uint8Array> {
  const [width, height] = clip.size;
  const { palette, isExact } = await choosePalette(clip, timing);
  const dithers = !isExact && !clip.pixelArt;
  // One more than each colour's index, once it is known. Memory that is never touched costs nothing.
  const known = new Uint16Array(2 ** 24);
  const encoder = GIFEncoder();
  for (const [index, { frame, durationMs }] of timing.entries()) {
    const indexes = new Uint8Array(width * height);
    (await flatten(clip, frame)).forEach((exact, pixel) => {
      if (exact === BACKDROP) return;
      const color = dithers ? dithered(exact, pixel % width, Math.floor(pixel / width)) : exact;
      indexes[pixel] = (known[color] ||= 1 + nearestColorIndex(palette, channelsOf(color))) - 1;
    });
    const repeat = clip.loop ? 0 : -1;
    encoder.writeFrame(indexes, width, height, {
      palette: index === 0 ? palette : undefined,
      delay: durationMs,
      repeat,
    });
  }
  encoder.finish();
  return encoder.bytesView();
}
