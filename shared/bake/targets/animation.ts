import { hold, pixelsIn } from './held-clip';
import type { BakedClip, ClipTarget } from './target';

/** How finely a format counts time, and the shortest frame that browsers do not slow to 100 ms. */
export interface Ticks {
  readonly tickMs: number;
  readonly shortestMs: number;
}

export interface TimedFrame {
  readonly frame: number;
  readonly durationMs: number;
}

/** Ends are rounded and not durations, so that errors do not add up. A clip that is too fast loses frames evenly. */
export function timeFrames(
  { frames, fps }: Pick<BakedClip, 'frames' | 'fps'>,
  { tickMs, shortestMs }: Ticks,
): TimedFrame[] {
  const lengthMs = Math.max((1000 * frames) / fps, shortestMs);
  const count = Math.min(frames, Math.floor(lengthMs / shortestMs + 1e-9));
  const startMs = (index: number): number => tickMs * Math.round((index * lengthMs) / count / tickMs + 1e-6);
  return Array.from({ length: count }, (_, index) => ({
    frame: Math.floor((index * frames) / count),
    durationMs: startMs(index + 1) - startMs(index),
  }));
}

/** The plan of a target that writes each clip as `FORMAT/NAME.FORMAT`. */
export function planAnimations(
  format: 'webp' | 'gif',
  ticks: Ticks,
  encode: 'encodeWebp' | 'encodeGif',
): ClipTarget['plan'] {
  const pathOf = ({ name }: BakedClip): string => `${format}/${name}.${format}`;
  const mostFps = Math.floor(1000 / ticks.shortestMs);
  return ({ clips }) => ({
    outputs: clips.map((clip) => ({
      inputs: clip,
      pixels: pixelsIn(clip),
      make: async (files, workforce) =>
        files.write(pathOf(clip), await workforce.run(encode, await hold(clip), timeFrames(clip, ticks))),
    })),
    entries: new Map(clips.map((clip) => [clip.name, { files: [pathOf(clip)] }])),
    notes: clips.some((clip) => timeFrames(clip, ticks).length < clip.frames)
      ? [
          `Browsers play this format at up to ${mostFps} fps, so faster clips leave out frames and keep their length.`,
        ]
      : [],
  });
}
