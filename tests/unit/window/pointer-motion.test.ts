import { expect, test } from 'vitest';
import { movedTo } from '../../../renderer/preview/pointer-motion';

test.each([1, 8, 33])(
  "the pointer's velocity is the same with a report every %d ms, and a return is no move",
  (gapMs) => {
    let motion;
    for (let atMs = 0; atMs < 500; atMs += gapMs) motion = movedTo(motion, [0.3 * atMs, -0.1 * atMs], atMs);
    expect(motion.velocity.map(Math.round)).toEqual([300, -100]);
    expect(movedTo(motion, [900, 900], 2000).velocity).toEqual([0, 0]);
  },
);
