import { Bounds } from '#shared/bake/bounds';
import { RUNG_LAYOUT, RUNG_WORDS } from '#shared/compiler/ribbon-layout';
import { SPRITE_LAYOUT, SPRITE_WORDS } from '#shared/compiler/sprite-layout';
import type { DrawnSample } from '#shared/engine/system-access';
import type { Box, Overdraw } from './readings';

const ALPHA = 3;

/** Four corners in turn, as x and y. The array is used again for the next quad. */
type Visit = (corners: Float64Array, weight: number) => void;

/** Each sprite, and each segment of a ribbon, that is drawn. */
function eachQuad(samples: readonly DrawnSample[], visit: Visit): void {
  const corners = new Float64Array(8);
  const offer = (weight: number, ...places: number[]): void => {
    corners.set(places);
    if (corners.every(Number.isFinite)) visit(corners, weight);
  };
  for (const { sprites, ribbons, rungs } of samples) {
    for (let at = 0; at < sprites.records.length; at += SPRITE_LAYOUT.strideWords) {
      const word = (offset: number): number => sprites.records[at + offset] ?? 0;
      const { center, size, rotation, color } = SPRITE_WORDS;
      if (!(word(color + ALPHA) > 0) || word(size) * word(size + 1) === 0) continue;
      const [x, y, cos, sin] = [
        word(center),
        word(center + 1),
        Math.cos(word(rotation)),
        Math.sin(word(rotation)),
      ];
      const [ux, uy] = [(cos * word(size)) / 2, (sin * word(size)) / 2];
      const [vx, vy] = [(-sin * word(size + 1)) / 2, (cos * word(size + 1)) / 2];
      offer(
        sprites.weight,
        x - ux - vx,
        y - uy - vy,
        x + ux - vx,
        y + uy - vy,
        x + ux + vx,
        y + uy + vy,
        x - ux + vx,
        y - uy + vy,
      );
    }
    const { center, normal, halfWidth, color } = RUNG_WORDS;
    const word = (rung: number, offset: number): number =>
      ribbons.records[rung * RUNG_LAYOUT.strideWords + offset] ?? 0;
    const end = (rung: number, side: number): number[] =>
      [0, 1].map(
        (axis) => word(rung, center + axis) + side * word(rung, normal + axis) * word(rung, halfWidth),
      );
    for (let rung = 1; rung < ribbons.records.length / RUNG_LAYOUT.strideWords; rung++) {
      if (rung % rungs === 0 || !(word(rung - 1, color + ALPHA) + word(rung, color + ALPHA) > 0)) continue;
      offer(ribbons.weight, ...end(rung - 1, -1), ...end(rung - 1, 1), ...end(rung, 1), ...end(rung, -1));
    }
  }
}

/** Undefined if nothing is drawn. */
export function boundsOf(samples: readonly DrawnSample[]): Box | undefined {
  const bounds = new Bounds();
  eachQuad(samples, (corners) => {
    for (let at = 0; at < 8; at += 2) bounds.include(corners[at] ?? 0, corners[at + 1] ?? 0);
  });
  const { left, top, right, bottom, isEmpty } = bounds;
  return isEmpty ? undefined : { left, top, right, bottom };
}

/** A quad costs a turn for each row that it crosses, however wide it is: a row notes where it starts and ends. */
export function overdrawOf(samples: readonly DrawnSample[], box: Box, cellPx: number): Overdraw {
  const columns = Math.ceil((box.right - box.left) / cellPx);
  const rows = Math.ceil((box.bottom - box.top) / cellPx);
  const layers = new Float32Array(columns * rows);
  /** The first cell whose middle is at or past a place. */
  const cellFrom = (px: number, startPx: number, cells: number): number =>
    Math.min(Math.max(Math.ceil((px - startPx) / cellPx - 0.5), 0), cells);

  eachQuad(samples, (corners, weight) => {
    const ys = [corners[1] ?? 0, corners[3] ?? 0, corners[5] ?? 0, corners[7] ?? 0];
    const endRow = cellFrom(Math.max(...ys), box.top, rows);
    for (let row = cellFrom(Math.min(...ys), box.top, rows); row < endRow; row++) {
      const y = box.top + (row + 0.5) * cellPx;
      let [left, right] = [Infinity, -Infinity];
      for (let at = 0; at < 8; at += 2) {
        const y0 = corners[at + 1] ?? 0;
        const y1 = corners[(at + 3) % 8] ?? 0;
        if (y0 <= y === y1 <= y) continue;
        const x0 = corners[at] ?? 0;
        const x = x0 + (((corners[(at + 2) % 8] ?? 0) - x0) * (y - y0)) / (y1 - y0);
        left = Math.min(left, x);
        right = Math.max(right, x);
      }
      const first = cellFrom(left, box.left, columns);
      const end = cellFrom(right, box.left, columns);
      if (first >= end) continue;
      layers[row * columns + first] = (layers[row * columns + first] ?? 0) + weight;
      if (end < columns) layers[row * columns + end] = (layers[row * columns + end] ?? 0) - weight;
    }
  });

  let [sum, covered, peak] = [0, 0, 0];
  for (let cell = 0; cell < layers.length; cell++) {
    const count = (layers[cell] ?? 0) + (cell % columns > 0 ? (layers[cell - 1] ?? 0) : 0);
    layers[cell] = count;
    sum += count;
    if (count > 0) covered++;
    peak = Math.max(peak, count);
  }
  const whole = { ...box, right: box.left + columns * cellPx, bottom: box.top + rows * cellPx };
  return { box: whole, columns, rows, layers, mean: covered > 0 ? sum / covered : 0, peak };
}
