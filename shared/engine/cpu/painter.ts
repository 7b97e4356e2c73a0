import type { StructLayout } from '../../compiler/layout';
import type { RibbonProgram } from '../../compiler/program';
import type { BlendMode } from '../../document/schema';
import type { RgbaImage } from '../../image';
import type { Placement, RenderTarget, View } from '../backend';
import type { SpriteStyle } from '../sprite-style';

export interface RibbonBatch extends RibbonProgram {
  /** The rungs of each ribbon in turn. */
  readonly words: Float32Array;
}

/** One system's sprites, in drawing order. */
export interface SpriteBatch {
  /** The pool writes over them for its next picture. */
  readonly sprites: Float32Array;
  /** `SPRITE_LAYOUT`, and any fields of a material after it. */
  readonly layout: StructLayout;
  /** The row of its gradient map. */
  readonly ramp: Float32Array | undefined;
  /** They lie under all of the sprites. */
  readonly ribbons: RibbonBatch | undefined;
  /** Those of its `Sheet`. */
  readonly image: RgbaImage;
  readonly cells: Float32Array;
  readonly style: SpriteStyle;
  readonly blend: BlendMode;
  readonly placement?: Placement;
}

/** Draws what the CPU back end simulates. */
export interface Painter {
  /** How many targets it can paint at the same time. */
  readonly concurrency: number;
  createTarget(width: number, height: number): RenderTarget;
  paint(target: RenderTarget, view: View, batches: readonly SpriteBatch[]): void;
}
