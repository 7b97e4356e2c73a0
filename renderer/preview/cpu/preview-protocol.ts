import type { EffectProgram } from '#shared/compiler/program';
import type { Images } from '#shared/engine/images';
import type { RgbaImage } from '#shared/image';
import type { ScrubberState } from '#shared/timeline/scrubber';
import type { Counts, FrameReport, FrameRequest, SeekRequest } from '../preview-engine';

export type DrawingMeans = 'WebGL2' | 'software';

export interface DrawnFrame {
  readonly report: FrameReport;
  readonly picture: ImageBitmap;
  readonly means: DrawingMeans;
}

/** What the window asks of the worker. */
export interface PreviewWorker {
  /** Answers once the worker is ready to play. */
  drawingMeans(): DrawingMeans;
  /** The images are left out while they stay the same. With `state`, it goes on from there. */
  show(program: EffectProgram, images: Images | undefined, state?: ScrubberState): Promise<void>;
  clear(): void;
  /** It stands in for the image of every frame's backdrop from now on, which then need not be sent. */
  keepBackdrop(image: RgbaImage): void;
  seek(request: SeekRequest): Promise<number>;
  render(frame: FrameRequest): Promise<DrawnFrame>;
  readCounts(): Promise<Counts>;
  save(): Promise<ScrubberState | undefined>;
}

/** What the worker tells the window. */
export interface PreviewOwner {
  /** The last picture may have gone with the WebGL2 context that drew it. */
  onPictureLost(): void;
}
