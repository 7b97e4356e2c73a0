import { present } from '../../lookup';
import { ahead, type Started } from '../ahead';
import type { Workforce } from '../chores';
import { decodePng } from '../decode-png';
import type { BakedClip, Layer } from './target';

/** Of all the pictures that targets work on at once: sixteen pages of the usual size. */
export const MOST_PIXELS_HELD = 2 ** 26;

/** A clip with its PNGs in memory. It is plain data, so it can cross to another thread. */
export interface HeldClip extends Omit<BakedClip, 'layers'> {
  readonly layers: readonly (Pick<Layer, 'name' | 'blend' | 'boxes' | 'digest'> & {
    readonly pngs: readonly Uint8Array[];
  })[];
}

export const pixelsIn = ({ size, frames, layers }: BakedClip): number =>
  size[0] * size[1] * frames * layers.length;

export async function holdPngs(layer: Layer): Promise<Uint8Array[]> {
  const pngs = [];
  for await (const png of layer.readPngs()) pngs.push(png);
  return pngs;
}

export async function hold(clip: BakedClip): Promise<HeldClip> {
  const layers = clip.layers.map(async (layer) => {
    const { name, blend, boxes, digest } = layer;
    return { name, blend, boxes, digest, pngs: await holdPngs(layer) };
  });
  return { ...clip, layers: await Promise.all(layers) };
}

/** Makes a chore of a function of a clip. */
export function onHeldClip<Rest extends unknown[], Result>(
  use: (clip: BakedClip, ...rest: Rest) => Result,
): (clip: HeldClip, ...rest: Rest) => Result {
  return (clip, ...rest) => {
    const layers = clip.layers.map(({ pngs, ...layer }): Layer => {
      const readPng = async (frame: number): Promise<Uint8Array> => present(pngs[frame], 'a frame');
      async function* readPngs(): AsyncIterable<Uint8Array> {
        yield* pngs;
      }
      return { ...layer, readPng, readPngs, readFrame: async (frame) => decodePng(await readPng(frame)) };
    });
    return use({ ...clip, layers }, ...rest);
  };
}

/** What `make` gives for each clip in order, with as many under way as there are threads and room for. */
export function forClips<T>(
  clips: readonly BakedClip[],
  { concurrency }: Workforce,
  make: (clip: BakedClip) => Promise<T>,
): AsyncIterable<readonly [BakedClip, T]> {
  async function* started(): AsyncGenerator<Started<readonly [BakedClip, T]>> {
    for (const clip of clips) yield { result: make(clip).then((made) => [clip, made]) };
  }
  const largestPx = clips.reduce((most, clip) => Math.max(most, pixelsIn(clip)), 1);
  return ahead(started(), Math.min(concurrency, Math.floor(MOST_PIXELS_HELD / largestPx)));
}
