import type { Vec2 } from '../document/values';
import type { View } from '../engine/backend';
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
    const bounds = new Bounds();
    for (let frame = 0; frame < timing.frames + timing.fadeFrames; frame++) {
      const sprites = await player.readSprites(await seek(player, timeOf(frame, timing)));
      for (const system of Object.values(sprites)) bounds.include(system);
      if (frame < timing.frames) onFrame();
    }
    return bounds;
  });
}

/** Draws the clip a frame at a time, so that memory does not grow with its length. */
export async function bakeFrames(
  reel: Reel,
  timing: Timing,
  view: View,
  size: Vec2,
  onFrame: (frame: RgbaImage, index: number) => Promise<void>,
): Promise<void> {
  const target = reel.backend.createTarget(...size);
  const draw = async (player: Player, frame: number): Promise<Float32Array> => {
    player.draw(target, { ...view, lag: await seek(player, timeOf(frame, timing)) });
    return target.read();
  };
  const bake = async (player: Player, aPeriodOn?: Player): Promise<void> => {
    for (let frame = 0; frame < timing.frames; frame++) {
      let picture = await draw(player, frame);
      if (aPeriodOn && frame < timing.fadeFrames) {
        picture = crossfade(await draw(aPeriodOn, timing.frames + frame), picture, frame / timing.fadeFrames);
      }
      await onFrame(toStraightAlpha(picture, size), frame);
    }
  };
  try {
    await playing(reel, (player) =>
      timing.fadeFrames > 0 ? playing(reel, (aPeriodOn) => bake(player, aPeriodOn)) : bake(player),
    );
  } finally {
    target.destroy();
  }
}
