import type { Box } from '../../atlas/pixels';
import type { Vec2 } from '../../document/values';
import type { Ticks } from './animation';

// The container: https://developers.google.com/speed/webp/docs/riff_container

const RIFF_HEADER_BYTES = 12;
const HAS_ALPHA_AND_ANIMATION = 0b1_0010;
const REPLACES_THEN_CLEARS = 0b11;
const CLEAR_BACKGROUND = [0, 0, 0, 0];

export const WEBP_TICKS: Ticks = { tickMs: 1, shortestMs: 11 };

const littleEndian = (value: number, bytes: number): number[] =>
  Array.from({ length: bytes }, (_, at) => (value >>> (8 * at)) & 255);
const uint24s = (...values: number[]): number[] => values.flatMap((value) => littleEndian(value, 3));
const ascii = (text: string): Uint8Array => new TextEncoder().encode(text);

/** Every chunk here has an even length, and so needs no padding. */
function chunk(name: string, parts: readonly ArrayLike<number>[]): Uint8Array {
  const length = parts.reduce((sum, part) => sum + part.length, 0);
  const bytes = new Uint8Array(8 + length);
  let at = 0;
  for (const part of [ascii(name), littleEndian(length, 4), ...parts]) {
    bytes.set(part, at);
    at += part.length;
  }
  return bytes;
}

export interface WebpFrame {
  /** A whole still file. */
  readonly still: Uint8Array;
  /** Its corner is even. */
  readonly box: Box;
  readonly durationMs: number;
}

export function animatedWebp(
  [width, height]: Vec2,
  loops: boolean,
  frames: readonly WebpFrame[],
): Uint8Array {
  return chunk('RIFF', [
    ascii('WEBP'),
    chunk('VP8X', [littleEndian(HAS_ALPHA_AND_ANIMATION, 4), uint24s(width - 1, height - 1)]),
    chunk('ANIM', [CLEAR_BACKGROUND, littleEndian(loops ? 0 : 1, 2)]),
    ...frames.map(({ still, box: { at, size }, durationMs }) =>
      chunk('ANMF', [
        uint24s(at[0] / 2, at[1] / 2, size[0] - 1, size[1] - 1, durationMs),
        [REPLACES_THEN_CLEARS],
        still.subarray(RIFF_HEADER_BYTES),
      ]),
    ),
  ]);
}
