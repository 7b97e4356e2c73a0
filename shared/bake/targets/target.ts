import type { RgbaImage } from '../../image';
import type { Clip } from '../clip';
import type { WriteFile } from '../export-folder';

/** Turns a clip's frames, given in order, into files. */
export interface TargetWriter {
  /** What it adds to the clip's entry in the manifest. */
  readonly details?: Partial<Clip>;
  addFrame(frame: RgbaImage, index: number): Promise<void> | void;
  finish?(): Promise<void>;
}

/** It throws an InputError at once if the clip cannot be written this way. */
export type Target = (clip: Pick<Clip, 'name' | 'frames' | 'size'>, write: WriteFile) => TargetWriter;
