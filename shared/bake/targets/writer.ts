import type { RgbaImage } from '../../image';
import type { Clip } from '../clip';

/** `path` is relative to the export's folder. */
export type WritePicture = (path: string, picture: RgbaImage) => Promise<void>;

/** Turns a clip's frames, given in any order, into files. */
export interface TargetWriter {
  /** What it adds to the clip's entry in the manifest. */
  readonly details?: Partial<Clip>;
  addFrame(frame: RgbaImage, index: number): Promise<void> | void;
  finish?(): Promise<void>;
}

/** It throws an InputError at once if the clip cannot be written this way. */
export type Target = (clip: Pick<Clip, 'name' | 'frames' | 'size'>, write: WritePicture) => TargetWriter;
