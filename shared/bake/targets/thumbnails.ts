import { clearImage, paste } from '../../atlas/pixels';
import { toBase64 } from '../../base64';
import type { Vec2 } from '../../document/values';
import { halved } from '../../engine/frames/mips';
import type { RgbaImage } from '../../image';
import { present } from '../../lookup';
import type { BakedClip } from './target';

/** A layer as a contact sheet has it: frames lie in rows on each picture, which is in base 64, or empty if they all are. */
export interface Pictures {
  readonly cell: Vec2;
  readonly columns: number;
  readonly rows: number;
  readonly pictures: readonly string[];
}

const THUMBNAIL_SIDE_PX = 160;
const GRID_SIDE = 8;
/** With fewer levels of alpha, smoke shows bands. */
const LOSSY = { quality: 70, alpha_quality: 85, method: 2 } as const;

/** The clip's first layer, scaled down and compressed. */
export async function shrinkLayer({ size, frames, pixelArt, layers }: BakedClip): Promise<Pictures> {
  const layer = present(layers[0], 'a layer');
  const { LOSSLESS, openWebpEncoder } = await import('./webp-codec');
  const encode = await openWebpEncoder();
  const halvings = Math.max(Math.ceil(Math.log2(Math.max(...size) / THUMBNAIL_SIDE_PX)), 0);
  const cell: Vec2 = [Math.max(size[0] >> halvings, 1), Math.max(size[1] >> halvings, 1)];
  const pictures: string[] = [];
  for (let first = 0; first < frames; first += GRID_SIDE ** 2) {
    const count = Math.min(GRID_SIDE ** 2, frames - first);
    const grid = clearImage([cell[0] * Math.min(count, GRID_SIDE), cell[1] * Math.ceil(count / GRID_SIDE)]);
    for (let index = 0; index < count; index++) {
      if (!layer.boxes[first + index]) continue;
      let image = await layer.readFrame(first + index);
      for (let done = 0; done < halvings; done++) image = halved(image);
      paste(grid, image, [cell[0] * (index % GRID_SIDE), cell[1] * Math.floor(index / GRID_SIDE)]);
    }
    if (layer.blend === 'add') layOnBlack(grid);
    pictures.push(toBase64(encode(grid, pixelArt ? LOSSLESS : LOSSY)));
  }
  return { cell, columns: GRID_SIDE, rows: GRID_SIDE, pictures };
}

/** It adds the same light, and alpha is most of a WebP's size. */
function layOnBlack({ data }: RgbaImage): void {
  for (let at = 0; at < data.length; at++) {
    data[at] = at % 4 === 3 ? 255 : ((data[at] ?? 0) * (data[at | 3] ?? 0)) / 255 + 0.5;
  }
}
