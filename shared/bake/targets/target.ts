import type { RgbaImage } from '../../image';
import type { Clip } from '../clip';

/** `path` is relative to the export's folder, with forward slashes. */
export type WriteFile = (path: string, bytes: Uint8Array) => Promise<void>;

/** Turns a clip's frames, given in order, into files. */
export interface TargetWriter {
  /** What it adds to the clip's entry in the manifest. */
  readonly details?: Partial<Clip>;
  addFrame(frame: RgbaImage, index: number): Promise<void> | void;
  finish?(): Promise<void>;
}

/** It throws an InputError at once if the clip cannot be written this way. */
export type Target = (clip: Pick<Clip, 'name' | 'frames' | 'size'>, write: WriteFile) => TargetWriter;
