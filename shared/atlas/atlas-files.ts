import type { RgbaImage } from '../image';
import type { FrameSet } from './frame-set';

/** Where an atlas and its pages lie: on a disk, by path, or on a server, by URL. */
export interface AtlasFiles {
  absolute(path: string): string;
  nameOf(path: string): string;
  /** Where `file` means by `named`. */
  resolve(file: string, named: string): string;
  /** The same, if there is something there. */
  find(file: string, named: string): Promise<string | undefined>;
  /** The first of `names` that lies beside `file`. */
  findBeside(file: string, names: readonly string[]): Promise<string | undefined>;
  readData(path: string): Promise<Uint8Array>;
  /** Its errors start with `path`. */
  readImage(path: string): Promise<RgbaImage>;
  /** Runs `action`, and turns a refusal into an InputError that starts with `path`. */
  naming<T>(path: string, action: () => Promise<T>): Promise<T>;
}

export interface ReadFrames extends FrameSet {
  /** All that was read to make it. */
  readonly files: string[];
}
