import type { Vec2 } from '../document/values';
import type { View } from '../engine/backend';
import { GLOW_REACH, glowOf } from '../engine/glow';
import type { Player } from '../engine/player';
import type { RgbaImage } from '../image';
import { Bounds } from './framing';
import { crossfade, toStraightAlpha } from './picture';
import { playing, type Reel, seek } from './reel';
import type { Timing } from './timing';

const timeOf = (frame: number, { firstStep, stepsPerFrame }: Timing): number =>
  firstStep + frame * stepsPerFrame;

/** Plays the clip once, to find what it covers. */
export function measure(reel: Reel, timing: Timing, onFrame: () => void): Promise<Bounds> {
  return playing(reel, async (player) => {
    const bounds = new Bounds(GLOW_REACH * (glowOf(reel.program)?.radiusPx ?? 0));
    for (let frame = 0; frame < timing.frames + timing.fadeFrames; frame++) {
      const lag = await seek(player, timeOf(frame, timing));
      for (const sprites of Object.values(await player.readSprites(lag))) bounds.include(sprites);
      for (const rungs of Object.values(await player.readRibbons(lag))) bounds.includeRibbons(rungs);
      if (frame < timing.frames) onFrame();
    }
    return bounds;
  });
}

/** Pictures in floats are large, so fewer are under way at once when frames are. */
const MOST_PIXELS_UNDER_WAY = 2 ** 26;

/** Draws the clip with a few frames under way at once, so `onFrame` may see them out of order. */
export async function bakeFrames(
  reel: Reel,
  timing: Timing,
  view: View,
  size: Vec2,
  onFrame: (frame: RgbaImage, index: number) => Promise<void>,
): Promise<void> {
  const { backend } = reel;
  const lanes = Math.max(
    Math.min(backend.concurrency, Math.floor(MOST_PIXELS_UNDER_WAY / (size[0] * size[1]))),
    1,
  );
  const target = backend.createTarget(...size);
  // A read takes the picture as it is when asked for, so the target is free again at once.
  const draw = async (player: Player, frame: number): Promise<{ picture: Promise<Float32Array> }> => {
    player.draw(target, { ...view, lag: await seek(player, timeOf(frame, timing)) });
    return { picture: target.read() };
  };
  const finish = async (
    frame: number,
    picture: Promise<Float32Array>,
    sequel?: Promise<Float32Array>,
  ): Promise<void> => {
    const [own, later] = await Promise.all([picture, sequel]);
    await onFrame(
      toStraightAlpha(later ? crossfade(later, own, frame / timing.fadeFrames) : own, size),
      frame,
    );
  };

  const underWay: Promise<void>[] = [];
  const bake = async (player: Player, aPeriodOn?: Player): Promise<void> => {
    for (let frame = 0; frame < timing.frames; frame++) {
      if (underWay.length >= lanes) await underWay.shift();
      const { picture } = await draw(player, frame);
      const sequel =
        aPeriodOn && frame < timing.fadeFrames ? await draw(aPeriodOn, timing.frames + frame) : undefined;
      const finished = finish(frame, picture, sequel?.picture);
      // Its failure is thrown when its turn comes, and must not count as unhandled before.
      finished.catch(() => undefined);
      underWay.push(finished);
    }
    await Promise.all(underWay);
  };
  try {
    await playing(reel, (player) =>
      timing.fadeFrames > 0 ? playing(reel, (aPeriodOn) => bake(player, aPeriodOn)) : bake(player),
    );
  } finally {
    await Promise.allSettled(underWay);
    target.destroy();
  }
}
