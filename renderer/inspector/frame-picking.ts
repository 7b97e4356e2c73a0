import type { FrameSet } from '#shared/atlas/frame-set';
import type { FrameChoice } from '#shared/compiler/program';
import type { FramePick } from '#shared/document/schema';
import type { RgbaImage } from '#shared/image';

export const SHOWS = ['one frame', 'random frame', 'animation', 'random animation'] as const;
export type Show = (typeof SHOWS)[number];

export const PICK_OF_SHOW: Record<Show, FramePick> = {
  'one frame': 'all',
  'random frame': 'frame',
  animation: 'all',
  'random animation': 'animation',
};

/** How many frames stand for an animation. */
const STRIP_FRAMES = 4;

/** A frame or an animation that can be clicked. */
export interface Tile {
  /** Undefined for all the frames in order. */
  readonly name: string | undefined;
  readonly images: readonly RgbaImage[];
  readonly frameCount: number;
}

const isAnimation = ({ animations }: FrameSet, name: string): boolean =>
  animations.some((animation) => animation.name === name);

export function showOf(set: FrameSet, { pick, names: [name, ...others] }: FrameChoice): Show {
  if (pick === 'frame') return 'random frame';
  if (pick === 'animation' && set.animations.length > 1) return 'random animation';
  return name === undefined || others.length > 0 || isAnimation(set, name) ? 'animation' : 'one frame';
}

/** What is chosen on switching to `show`: as much of the old choice as still makes sense. */
export function namesFor(set: FrameSet, show: Show, names: readonly string[]): string[] {
  const animations = names.filter((name) => isAnimation(set, name));
  if (show === 'animation') return animations.slice(0, 1);
  if (show !== 'one frame') return [];
  const first = set.animations.find(({ name }) => name === animations[0])?.frames[0] ?? 0;
  return [names.find((name) => !isAnimation(set, name)) ?? set.frames[first]?.name ?? ''];
}

export function tilesOf(set: FrameSet, show: Show): Tile[] {
  if (show === 'one frame' || show === 'random frame') {
    return set.frames.map(({ name, image }) => ({ name, images: [image], frameCount: 1 }));
  }
  const strip = (name: string | undefined, frames: readonly number[]): Tile => {
    const length = Math.min(frames.length, STRIP_FRAMES);
    const shown = Array.from(
      { length },
      (_, at) => frames[Math.floor(((at + 0.5) * frames.length) / length)],
    );
    return {
      name,
      images: shown.flatMap((frame = 0) => set.frames[frame]?.image ?? []),
      frameCount: frames.length,
    };
  };
  const named = set.animations.map(({ name, frames }) => strip(name, frames));
  return show === 'animation' ? [strip(undefined, [...set.frames.keys()]), ...named] : named;
}

/** The names after a click on a tile. A random choice is among several, so there a click adds or removes. */
export function namesAfterClick(show: Show, names: readonly string[], { name }: Tile): string[] {
  if (name === undefined) return [];
  if (PICK_OF_SHOW[show] === 'all') return [name];
  return names.includes(name) ? names.filter((each) => each !== name) : [...names, name];
}
