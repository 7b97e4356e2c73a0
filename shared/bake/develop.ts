import { type Box, visibleBox } from '../atlas/pixels';
import type { Vec2 } from '../document/values';
import { unit } from '../engine/cpu/ink';
import type { RgbaImage } from '../image';
import { encodePng } from './png';
import { type SheetSource, toSheet } from './sheet-pixels';
import type { SheetKind } from './sheets';

/** One frame of one sheet. */
export interface SheetFrame {
  /** Untrimmed. */
  readonly png: Uint8Array;
  /** Around all that shows, light at alpha 0 included. None for an empty frame. */
  readonly box: Box | undefined;
}

/** How the pixels of a drawn picture lie over those of a frame. */
export interface Sampling {
  readonly size: Vec2;
  /** How many of its pixels lie along one of the frame's, and how many of the frame's along one of its. */
  readonly samples: number;
  readonly blockPx: number;
  /** How far it starts before the frame does, in the frame's pixels. */
  readonly overhang: Vec2;
}

/** Plain data, so that it can cross to another thread. */
export interface Recipe extends SheetSource {
  readonly sampling: Sampling;
  readonly border: number;
  readonly kinds: readonly SheetKind[];
}

/** Turns a drawn picture into that frame of each of a clip's sheets. It may write over the picture. */
export function develop(drawn: Float32Array, recipe: Recipe): Map<SheetKind, SheetFrame> {
  const picture = resampled(drawn, recipe);
  clearBorder(picture, recipe);
  return new Map(
    recipe.kinds.map((kind) => {
      const sheet = toSheet(picture, kind, recipe);
      const box = visibleBox(kind.startsWith('premultiplied') ? withLightAsAlpha(sheet) : sheet);
      return [kind, { png: encodePng(sheet), box }];
    }),
  );
}

function resampled(drawn: Float32Array, { size: [width, height], sampling }: Recipe): Float32Array {
  const { samples, blockPx, overhang } = sampling;
  if (samples === 1 && blockPx === 1) return drawn;
  const drawnWidth = sampling.size[0];
  const pixels = new Float32Array(width * height * 4);
  for (let row = 0; row < height; row++) {
    const top = Math.floor((row + overhang[1]) / blockPx) * samples;
    for (let column = 0; column < width; column++) {
      const left = Math.floor((column + overhang[0]) / blockPx) * samples;
      for (let part = 0; part < 4; part++) {
        let sum = 0;
        // Each sample is clipped first, or the edge of anything brighter than white would stay jagged.
        for (let y = top; y < top + samples; y++) {
          for (let x = left; x < left + samples; x++)
            sum += unit(drawn[(y * drawnWidth + x) * 4 + part] ?? 0);
        }
        pixels[(row * width + column) * 4 + part] = sum / (samples * samples);
      }
    }
  }
  return pixels;
}

function clearBorder(pixels: Float32Array, { size: [width, height], border }: Recipe): void {
  for (let row = 0; row < height; row++) {
    const [start, end] = [4 * row * width, 4 * (row + 1) * width];
    if (row < border || row >= height - border) pixels.fill(0, start, end);
    else pixels.fill(0, start, start + 4 * border).fill(0, end - 4 * border, end);
  }
}

function withLightAsAlpha(image: RgbaImage): RgbaImage {
  const data = image.data.slice();
  for (let at = 0; at < data.length; at += 4) {
    data[at + 3] = (data[at] ?? 0) | (data[at + 1] ?? 0) | (data[at + 2] ?? 0) | (data[at + 3] ?? 0);
  }
  return { ...image, data };
}
