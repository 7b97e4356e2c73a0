import type { FrameSet } from '#shared/atlas/frame-set';
import { texturesOf } from '#shared/document/named-textures';
import type { Effect, Texture } from '#shared/document/schema';
import { textureFile } from '#shared/document/texture-file';
import type { Images } from '#shared/engine/player';
import type { RgbaImage } from '#shared/image';
import { tidy } from '../ui/numbers';

/** One texture of the effect, as the library shows it. */
export interface LibraryEntry {
  readonly name: string;
  readonly path: string;
  /** The systems that draw it or use it as a mask. */
  readonly users: readonly string[];
  readonly warnings: readonly string[];
  /** Why it could not be read. */
  readonly failure?: string;
  readonly preview?: { image: RgbaImage; columns?: number; rows?: number };
  readonly size?: string;
  /** Of its decoded pixels. */
  readonly memory?: string;
}

export function libraryEntries(
  effect: Effect,
  images: Images,
  failures: ReadonlyMap<string, string>,
): LibraryEntry[] {
  const uses = effect.systems.map((system) => ({ id: system.id, names: texturesOf(system) }));
  return Object.entries(effect.textures ?? {}).map(([name, texture]) => {
    const path = textureFile(texture);
    const set = images.get(path);
    const users = uses.filter(({ names }) => names.includes(name)).map(({ id }) => id);
    const warnings = set?.warnings ?? [];
    return { name, path, users, warnings, failure: failures.get(path), ...(set && describe(texture, set)) };
  });
}

function describe(texture: Texture, { frames }: FrameSet): Pick<LibraryEntry, 'preview' | 'size' | 'memory'> {
  const images = frames.map(({ image }) => image);
  const image = images[Math.floor(images.length / 3)];
  if (!image) return { size: 'no frames' };
  const { columns = 1, rows = 1 } = images.length === 1 ? texture : {};
  const count = images.length * columns * rows;
  const largest = (side: 'width' | 'height'): number => Math.max(...images.map((each) => each[side]));
  return {
    preview: { image, columns, rows },
    size: `${largest('width')}×${largest('height')}${count > 1 ? ` · ${count} frames` : ''}`,
    memory: formatBytes(images.reduce((sum, { data }) => sum + data.length, 0)),
  };
}

function formatBytes(bytes: number): string {
  if (bytes < 1000) return `${bytes} B`;
  return bytes < 1000 * 1024 ? `${tidy(bytes / 1024, 3)} KiB` : `${tidy(bytes / 1024 ** 2, 3)} MiB`;
}
