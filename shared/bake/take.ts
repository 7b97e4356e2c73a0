import type { Vec2 } from '../document/values';
import type { View } from '../engine/backend';
import type { Clip } from './clip';
import { frameStep } from './exposures';
import { withPauses } from './loop-schedules';
import type { Reel } from './reel';
import type { Holdings } from './sheets';
import type { Playback } from './timing';

/** All that is decided about a clip before its first picture is kept. It is plain data. */
export interface Take extends Omit<Clip, 'name' | 'grid'>, Holdings {
  readonly pixelArt: boolean;
  /** Clear pixels on each side of a frame. */
  readonly border: number;
  /** The page of its budget, which no sheet of it may exceed. */
  readonly largestSheet?: Vec2;
  readonly playback: Playback;
  /** What was chosen, changed or could not be done, in words. */
  readonly notes: readonly string[];
}

/** The effect as a take plays it: bent to its loop, and unfiltered for pixel art. */
export function reelOf(reel: Reel, { playback, pixelArt }: Pick<Take, 'playback' | 'pixelArt'>): Reel {
  const program = withPauses(reel.program, playback.pausesSec);
  const systems = program.systems.map((system) =>
    pixelArt ? { ...system, filter: 'nearest' as const } : system,
  );
  return {
    ...reel,
    program: { ...program, systems },
    options: { ...reel.options, loopSteps: playback.loopSteps },
  };
}

/** Draws the effect as it lies in a frame of the take. */
export function viewOf({ size, pivot, scale }: Pick<Take, 'size' | 'pivot' | 'scale'>): View {
  const center: Vec2 = [((0.5 - pivot[0]) * size[0]) / scale, ((0.5 - pivot[1]) * size[1]) / scale];
  return { center, scale, background: [0, 0, 0, 0] };
}

/** The time that a frame shows, for `seek` on a player of `reelOf`. */
export const stepOfFrame = ({ playback }: Pick<Take, 'playback'>, frame: number): number =>
  frameStep(playback, frame);
