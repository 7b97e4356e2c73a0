import { inflateInto } from '../inflate';

/** Fills `into` and goes no further. Gives less than its length if the strip ends first, or is damaged. */
type Unpacker = (into: Uint8Array, strip: Uint8Array) => number | Promise<number>;

const CLEAR_CODE = 256;
const END_CODE = 257;
const FIRST_RUN_CODE = 258;
const MOST_CODE_BITS = 12;

function copy(into: Uint8Array, strip: Uint8Array): number {
  into.set(strip.subarray(0, into.length));
  return strip.length;
}

function unpackBits(into: Uint8Array, strip: Uint8Array): number {
  let filled = 0;
  for (let at = 0; at < strip.length && filled < into.length;) {
    const code = strip[at++] ?? 0;
    if (code < 128) {
      const literal = strip.subarray(at, at + Math.min(code + 1, into.length - filled));
      into.set(literal, filled);
      filled += literal.length;
      at += literal.length;
    } else if (code > 128) {
      into.fill(strip[at++] ?? 0, filled, filled + 257 - code);
      filled += 257 - code;
    }
  }
  return filled;
}

/** A run is what an earlier code gave and the byte after it, so the table need only say where each code began. */
function unpackLzw(into: Uint8Array, strip: Uint8Array): number {
  const starts: number[] = [];
  let filled = 0;
  for (let bit = 0; filled < into.length;) {
    // Codes grow a bit wider one code before they have to.
    const bits = Math.min(32 - Math.clz32(FIRST_RUN_CODE + starts.length), MOST_CODE_BITS);
    if (bit + bits > 8 * strip.length) break;
    const at = Math.floor(bit / 8);
    const window = ((strip[at] ?? 0) << 16) | ((strip[at + 1] ?? 0) << 8) | (strip[at + 2] ?? 0);
    const code = (window >> (24 - (bit % 8) - bits)) & ((1 << bits) - 1);
    bit += bits;
    if (code === CLEAR_CODE) {
      starts.length = 0;
      continue;
    }
    if (starts.length < 2 ** MOST_CODE_BITS) starts.push(filled);
    if (code < CLEAR_CODE) {
      into[filled++] = code;
      continue;
    }
    const [first, last] = [starts[code - FIRST_RUN_CODE], starts[code - FIRST_RUN_CODE + 1]];
    if (code === END_CODE || first === undefined || last === undefined) break;
    // Byte by byte, since the newest run ends with its own first.
    for (let from = first; from <= last; from++) into[filled++] = into[from] ?? 0;
  }
  return filled;
}

const inflate: Unpacker = (into, strip) => inflateInto(into, new Uint8Array(strip), 'deflate');

/** By the value of the tag `compression`. */
export const UNPACKERS: Readonly<Record<number, Unpacker>> = {
  1: copy,
  5: unpackLzw,
  8: inflate,
  32773: unpackBits,
  32946: inflate,
};
