import type { Box } from '../../atlas/pixels';
import type { Vec2 } from '../../document/values';
import type { Ticks } from './animation';

// The container: https://developers.google.com/speed/webp/docs/riff_container

const RIFF_HEADER_BYTES = 12;
const VP8X_CHUNK_BYTES = 18;
const HAS_ALPHA_AND_ANIMATION = 0b1_0010;
const REPLACES_THEN_CLEARS = 0b11;
const BLENDS_THEN_STAYS = 0b00;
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

/** A lossy still with alpha starts with a VP8X chunk, which a frame must not have. */
function pictureChunksOf(still: Uint8Array): Uint8Array {
  const chunks = still.subarray(RIFF_HEADER_BYTES);
  return ascii('VP8X').every((byte, at) => byte === chunks[at]) ? chunks.subarray(VP8X_CHUNK_BYTES) : chunks;
}

export interface WebpFrame {
  /** A whole still file. */
  readonly still: Uint8Array;
  /** Its corner is even. */
  readonly box: Box;
  readonly durationMs: number;
  /** It is laid over the patches before it, which show where it is clear. */
  readonly isPatch?: boolean;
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
    ...frames.map(({ still, box: { at, size }, durationMs, isPatch }) =>
      chunk('ANMF', [
        uint24s(at[0] / 2, at[1] / 2, size[0] - 1, size[1] - 1, durationMs),
        [isPatch ? BLENDS_THEN_STAYS : REPLACES_THEN_CLEARS],
        pictureChunksOf(still),
      ]),
    ),
  ]);
}
