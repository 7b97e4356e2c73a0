import type { RgbaImage } from '../image';
import { hashText } from '../ir/hash-text';

/** How many holes lie across one tile of the noise, and how many texels. */
export const NOISE_CELLS = 8;
export const NOISE_TEXELS = 256;
const OCTAVE_WEIGHTS = [1, 0.45, 0.18];

/** Gradient noise that repeats after `cells`. */
function octave(cells: number): (x: number, y: number) => number {
  const angles = Array.from({ length: cells * cells }, (_, at) => hashText(`${at} of ${cells} cells`));
  const [slopesX, slopesY] = [angles.map(Math.cos), angles.map(Math.sin)];
  const fade = (t: number): number => t * t * t * (t * (t * 6 - 15) + 10);
  return (x, y) => {
    let sum = 0;
    for (let corner = 0; corner < 4; corner++) {
      const [column, row] = [Math.floor(x * cells) + (corner & 1), Math.floor(y * cells) + (corner >> 1)];
      const [dx, dy] = [x * cells - column, y * cells - row];
      const at = (row % cells) * cells + (column % cells);
      const height = dx * (slopesX[at] ?? 0) + dy * (slopesY[at] ?? 0);
      sum += height * fade(1 - Math.abs(dx)) * fade(1 - Math.abs(dy));
    }
    return sum;
  };
}

function drawNoise(): RgbaImage {
  const octaves = OCTAVE_WEIGHTS.map((_, index) => octave(NOISE_CELLS << index));
  const heights = Float32Array.from({ length: NOISE_TEXELS ** 2 }, (_, at) => {
    const [x, y] = [(at % NOISE_TEXELS) / NOISE_TEXELS, Math.floor(at / NOISE_TEXELS) / NOISE_TEXELS];
    return octaves.reduce((sum, heightAt, index) => sum + heightAt(x, y) * (OCTAVE_WEIGHTS[index] ?? 0), 0);
  });
  const borders = heights.toSorted().filter((_, rank) => rank % (heights.length / 256) === 0);
  const side = NOISE_TEXELS + 1;
  const data = new Uint8Array(side * side * 4).fill(255);
  for (let at = 0; at < side * side; at++) {
    const [column, row] = [(at % side) % NOISE_TEXELS, Math.floor(at / side) % NOISE_TEXELS];
    const height = heights[row * NOISE_TEXELS + column] ?? 0;
    data[at * 4] = borders.findLastIndex((border) => border <= height);
  }
  return { width: side, height: side, data };
}

let noise: RgbaImage | undefined;

/**
 * A tile of noise in the red channel, in which each value is as common as any other, so that an amount is
 * the share that is gone. Its last row and column repeat its first, so filtering needs no wrapping.
 */
export const dissolveNoise = (): RgbaImage => (noise ??= drawNoise());
