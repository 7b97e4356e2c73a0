import type { RgbaImage } from '../image';
import type { Region } from './atlas';
import { wordsOf } from './pixels';
import { stridesOf } from './turn';

export type Place = Pick<Region, 'page' | 'at' | 'size' | 'turn'>;

/** Copies a picture to its place, and repeats its edge pixels `extrude` times around it. */
export function paint(page: RgbaImage, picture: RgbaImage, place: Place, extrude: number): void {
  const [target, source] = [wordsOf(page), wordsOf(picture)];
  const { width, height } = picture;
  const { first, perColumn, perRow } = stridesOf(place, page.width);
  for (let row = -extrude; row < height + extrude; row++) {
    const start = Math.min(Math.max(row, 0), height - 1) * width;
    for (let column = -extrude; column < width + extrude; column++) {
      target[first + column * perColumn + row * perRow] =
        source[start + Math.min(Math.max(column, 0), width - 1)] ?? 0;
    }
  }
}
