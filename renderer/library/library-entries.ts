import type { FrameSet } from '#shared/atlas/frame-set';
import { texturesOf } from '#shared/document/named-textures';
import type { Effect, Texture } from '#shared/document/schema';
import { textureFile } from '#shared/document/texture-file';
import { cutFrames } from '#shared/engine/frames/cut';
import type { Images } from '#shared/engine/images';
import type { RgbaImage } from '#shared/image';
import { formatBytes } from '../ui/numbers';

/** One texture of the effect, as the library shows it. */
export interface LibraryEntry {
  readonly name: string;
  readonly path: string;
  /** The systems that draw it or use it as a mask. */
  readonly users: readonly string[];
  readonly warnings: readonly string[];
  /** Why it could not be read. */
  readonly failure?: string;
  readonly preview?: RgbaImage;
  /** Of its largest frame. */
  readonly size?: string;
  /** Of its decoded pixels. */
  readonly memory?: string;
}

export function libraryEntries(
  effect: Effect,
  images: Images,
  failures: ReadonlyMap<string, string>,
): LibraryEntry[] {
  const uses = effect.systems.map((system) => ({ id: system.id, names: texturesOf(system, effect) }));
  return Object.entries(effect.textures ?? {}).map(([name, texture]) => {
    const path = textureFile(texture);
    const set = images.get(path);
    const users = uses.filter(({ names }) => names.includes(name)).map(({ id }) => id);
    const warnings = set?.warnings ?? [];
    return { name, path, users, warnings, failure: failures.get(path), ...(set && describe(texture, set)) };
  });
}

function describe(texture: Texture, set: FrameSet): Pick<LibraryEntry, 'preview' | 'size' | 'memory'> {
  const { frames } = cutFrames(set, texture);
  // A flipbook often starts and ends almost empty.
  const preview = frames[Math.floor(frames.length / 3)]?.image;
  if (!preview) return { size: 'no frames' };
  const largest = (side: 'width' | 'height'): number => Math.max(...frames.map(({ image }) => image[side]));
  return {
    preview,
    size: `${largest('width')}×${largest('height')}${frames.length > 1 ? ` · ${frames.length} frames` : ''}`,
    memory: formatBytes(set.frames.reduce((sum, { image }) => sum + image.data.length, 0)),
  };
}
