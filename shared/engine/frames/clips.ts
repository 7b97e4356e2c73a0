import type { FrameSet } from '../../atlas/frame-set';
import type { FrameChoice } from '../../compiler/program';
import { LIMITS } from '../../document/limits';

export interface ClipFrame {
  /** Into the set's frames. */
  readonly frame: number;
  readonly durationSec?: number;
}

/** What one particle plays. It is never empty. */
export type Clip = readonly ClipFrame[];

/** What each name stands for. Where a frame and an animation share one, it means the animation. */
function clipsByName({ frames, animations }: FrameSet): Map<string, Clip> {
  return new Map([
    ...frames.map(({ name }, frame): [string, Clip] => [name, [{ frame }]]),
    ...animations
      .filter((animation) => animation.frames.length > 0)
      .map(({ name, frames, durationsSec }): [string, Clip] => [
        name,
        frames.map((frame, at) => ({ frame, durationSec: durationsSec?.[at] })),
      ]),
  ]);
}

export function unknownNames(set: FrameSet, { names }: FrameChoice): string[] {
  if (names.length === 0) return [];
  const known = clipsByName(set);
  return names.filter((name) => !known.has(name));
}

/** The clips of which each particle gets one. Unknown names are passed over, and no names mean all. */
export function clipsOf(set: FrameSet, { names, pick }: Pick<FrameChoice, 'names' | 'pick'>): Clip[] {
  const byName = clipsByName(set);
  const clipsNamed = (some: readonly string[]): Clip[] =>
    some.map((name) => byName.get(name)).filter((clip) => clip !== undefined);
  const animations = clipsNamed(set.animations.map(({ name }) => name));
  const durations = new Map(animations.flat().map(({ frame, durationSec }) => [frame, durationSec]));
  const all = set.frames.map((_, frame) => ({ frame, durationSec: durations.get(frame) }));
  const unnamed = pick === 'animation' && animations.length > 0 ? animations : [all];
  const named = clipsNamed(names);
  const chosen = named.length > 0 ? named : unnamed;

  const frames = chosen.flat().slice(0, LIMITS.frames);
  if (pick === 'frame') return frames.map(({ frame }) => [{ frame }]);
  return pick === 'all'
    ? [frames]
    : chosen.slice(0, LIMITS.frames).map((clip) => clip.slice(0, LIMITS.frames));
}

/** Undefined unless the source gives each frame a time. */
export function ownDurationsSec(clip: Clip): number[] | undefined {
  const durations = clip.map(({ durationSec = 0 }) => durationSec);
  return durations.every((duration) => duration > 0 && duration < Infinity) ? durations : undefined;
}
