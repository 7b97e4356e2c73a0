import { type Box, clearImage, crop } from '../../atlas/pixels';
import { present } from '../../lookup';
import { planAnimations, type TimedFrame } from './animation';
import type { BakedClip, ClipTarget } from './target';
import { animatedWebp, WEBP_TICKS, type WebpFrame } from './webp-container';

const ONE_PIXEL: Box = { at: [0, 0], size: [1, 1] };

/** A frame's corner is stored halved. */
function fromEvenCorner({ at: [left, top], size: [width, height] }: Box): Box {
  return { at: [left & ~1, top & ~1], size: [width + (left & 1), height + (top & 1)] };
}

export async function encodeWebp(
  { size, loop, layers }: BakedClip,
  timing: readonly TimedFrame[],
): Promise<Uint8Array> {
  const { LOSSLESS, openWebpEncoder } = await import('./webp-codec');
  const encode = await openWebpEncoder();
  const layer = present(layers[0], 'a layer');
  const frames: WebpFrame[] = [];
  for (const { frame, durationMs } of timing) {
    const visible = layer.boxes[frame];
    const box = fromEvenCorner(visible ?? ONE_PIXEL);
    const picture = visible ? crop(await layer.readFrame(frame), box) : clearImage(box.size);
    frames.push({ still: encode(picture, LOSSLESS), box, durationMs });
  }
  return animatedWebp(size, loop, frames);
}

export const webpTarget: ClipTarget = {
  title: 'Animated WebP',
  effort: 0.4,
  drawing: { blends: ['normal'], light: 'srgb', oneSheet: true },
  plan: planAnimations('webp', WEBP_TICKS, 'encodeWebp'),
  howToLoad: () =>
    [
      'Each clip is a lossless animation with alpha, for review. Open it in a browser, or show it with `<img>`.',
      'A clip that loops repeats for ever, and any other plays once. Added light is exact over black.',
    ].join('\n'),
};
