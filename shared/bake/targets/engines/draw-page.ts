import { bleedColors } from '../../../atlas/bleed';
import { paint } from '../../../atlas/paint';
import { type Box, clearImage, crop } from '../../../atlas/pixels';
import type { Vec2 } from '../../../document/values';
import { decodePng } from '../../decode-png';
import { encodeSheetPng } from '../../png';

export interface PageOrder {
  readonly size: Vec2;
  readonly isPremultiplied?: boolean;
  readonly extrude: number;
  /** The `box` of each PNG goes to `at`. */
  readonly frames: readonly { readonly png: Uint8Array; readonly box: Box; readonly at: Vec2 }[];
}

/** Gives a PNG. */
export function drawPage({ size, isPremultiplied, extrude, frames }: PageOrder): Uint8Array {
  const page = clearImage(size);
  for (const { png, box, at } of frames) {
    const picture = crop(decodePng(png), box);
    paint(
      page,
      isPremultiplied ? picture : bleedColors(picture),
      { page: 0, at, size: box.size, turn: 'none' },
      extrude,
    );
  }
  return encodeSheetPng(page);
}
