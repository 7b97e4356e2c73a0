import type { Region } from './atlas';

/**
 * Where a region's pixels lie on a page `pageWidth` wide, as indexes: pixel (column, row) of the upright
 * frame is at `first + column * perColumn + row * perRow`.
 */
export function stridesOf(
  { at: [x, y], size: [width, height], turn }: Pick<Region, 'at' | 'size' | 'turn'>,
  pageWidth: number,
): { first: number; perColumn: number; perRow: number } {
  const corner = y * pageWidth + x;
  switch (turn) {
    case 'none':
      return { first: corner, perColumn: 1, perRow: pageWidth };
    case 'clockwise':
      return { first: corner + height - 1, perColumn: pageWidth, perRow: -1 };
    case 'counterclockwise':
      return { first: corner + (width - 1) * pageWidth, perColumn: -pageWidth, perRow: 1 };
  }
}
