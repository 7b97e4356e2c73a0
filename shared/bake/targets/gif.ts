import { planAnimations, type TimedFrame } from './animation';
import type { BakedClip, ClipTarget } from './target';

export const encodeGif = async (clip: BakedClip, timing: readonly TimedFrame[]): Promise<Uint8Array> =>
  (await import('./gif-encode')).encodeGif(clip, timing);

export const gifTarget: ClipTarget = {
  title: 'Animated GIF',
  effort: 0.5,
  drawing: { blends: ['normal', 'add'], light: 'srgb' },
  plan: planAnimations('gif', { tickMs: 10, shortestMs: 20 }, 'encodeGif'),
  howToLoad: () =>
    [
      'Each clip is an animation for review, over dark grey because a GIF has no soft alpha. Open it in a browser, or drop it in a chat.',
      'A clip that loops repeats for ever, and any other plays once.',
    ].join('\n'),
};
