import type { Vec2 } from '#shared/document/values';
import type { RenderTarget } from '#shared/engine/backend';
import type { Linger } from '#shared/engine/fade';
import type { FrameCost, Timed } from '#shared/stage/figures';

/** The work of one frame, in its order. */
export interface FrameWork {
  /** A paused frame may hold many steps, which says nothing of how fast the stage plays. */
  readonly isMeasured: boolean;
  play(timed: Timed): void;
  draw(target: RenderTarget): void;
}

/** Makes pictures on one back end, off the screen, and measures what they cost. */
export interface Surface {
  readonly adapterName: string;
  readonly linger: Linger;
  /** `costs` are those that have become known since the last call. */
  render(sizePx: Vec2, work: FrameWork): Promise<{ picture: ImageBitmap; costs: FrameCost[] }>;
}
