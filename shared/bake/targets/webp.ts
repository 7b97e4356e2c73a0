import { type Box, clearImage, crop } from '../../atlas/pixels';
import { present } from '../../lookup';
import { planAnimations, type TimedFrame } from './animation';
import type { BakedClip, Target } from './target';

// The container: https://developers.google.com/speed/webp/docs/riff_container

const RIFF_HEADER_BYTES = 12;
const HAS_ALPHA_AND_ANIMATION = 0b1_0010;
const REPLACES_THEN_CLEARS = 0b11;
const CLEAR_BACKGROUND = [0, 0, 0, 0];
const ONE_PIXEL: Box = { at: [0, 0], size: [1, 1] };

const littleEndian = (value: number, bytes: number): number[] =>
  Array.from({ length: bytes }, (_, at) => (value >>> (8 * at)) & 255);
const uint24s = (...values: number[]): number[] => values.flatMap((value) => littleEndian(value, 3));
const ascii = (text: string): Uint8Array => new TextEncoder().encode(text);

/** Every chunk here has an even length, and so needs no padding. */
function chunk(name: string, parts: readonly ArrayLike<number>[]): Uint8Array {
  const length = parts.reduce((sum, part) => sum + part.length, 0);
  const bytes = new Uint8Array(8 + length);
  let at = 0;
  for (const part of [ascii(name), littleEndian(length, 4), ...parts]) {
    bytes.set(part, at);
    at += part.length;
  }
  return bytes;
}

/** A frame's corner is stored halved. */
function fromEvenCorner({ at: [left, top], size: [width, height] }: Box): Box {
  return { at: [left & ~1, top & ~1], size: [width + (left & 1), height + (top & 1)] };
}

async function encodeWebp(
  { size, loop, layers }: BakedClip,
  timing: readonly TimedFrame[],
): Promise<Uint8Array> {
  const { LOSSLESS, openWebpEncoder } = await import('./webp-codec');
  const encode = await openWebpEncoder();
  const layer = present(layers[0], 'a layer');
  const chunks = [
    chunk('VP8X', [littleEndian(HAS_ALPHA_AND_ANIMATION, 4), uint24s(size[0] - 1, size[1] - 1)]),
    chunk('ANIM', [CLEAR_BACKGROUND, littleEndian(loop ? 0 : 1, 2)]),
  ];
  for (const { frame, durationMs } of timing) {
    const visible = layer.boxes[frame];
    const box = fromEvenCorner(visible ?? ONE_PIXEL);
    const picture = visible ? crop(await layer.readFrame(frame), box) : clearImage(box.size);
    const header = uint24s(box.at[0] / 2, box.at[1] / 2, picture.width - 1, picture.height - 1, durationMs);
    const still = encode(picture, LOSSLESS);
    chunks.push(chunk('ANMF', [header, [REPLACES_THEN_CLEARS], still.subarray(RIFF_HEADER_BYTES)]));
  }
  return chunk('RIFF', [ascii('WEBP'), ...chunks]);
}

export const webpTarget: Target = {
  title: 'Animated WebP',
  drawing: { blends: ['normal'], light: 'srgb', oneSheet: true },
  plan: planAnimations('webp', { tickMs: 1, shortestMs: 11 }, encodeWebp),
  howToLoad: () =>
    [
      'Each clip is a lossless animation with alpha, for review. Open it in a browser, or show it with `<img>`.',
      'A clip that loops repeats for ever, and any other plays once. Added light is exact over black.',
    ].join('\n'),
};
