import { planAnimations } from './animation';
import type { Target } from './target';

export const gifTarget: Target = {
  title: 'Animated GIF',
  drawing: { blends: ['normal', 'add'], light: 'srgb' },
  plan: planAnimations('gif', { tickMs: 10, shortestMs: 20 }, async (clip, timing) =>
    (await import('./gif-encode')).encodeGif(clip, timing),
  ),
  howToLoad: () =>
    [
      'Each clip is an animation for review, over dark grey because a GIF has no soft alpha. Open it in a browser, or drop it in a chat.',
      'A clip that loops repeats for ever, and any other plays once.',
    ].join('\n'),
};
