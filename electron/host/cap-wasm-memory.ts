const HEADER_BYTES = 8;
const MEMORY_SECTION = 5;
const HAS_MAXIMUM = 1;
const PAGE_BYTES = 65_536;

// Numbers are in LEB128: seven bits a byte, the lowest first, and the top bit set in all but the last.

function readNumber(bytes: Buffer, at: number): { value: number; end: number } {
  const byte = bytes.readUInt8(at);
  if (byte < 128) return { value: byte, end: at + 1 };
  const { value, end } = readNumber(bytes, at + 1);
  return { value: byte - 128 + 128 * value, end };
}

const spellNumber = (value: number): number[] =>
  value < 128 ? [value] : [128 + (value % 128), ...spellNumber(Math.floor(value / 128))];

/** The same module, whose one memory cannot grow past `mostBytes`. Only its own code can say that. */
export function withMemoryCap(wasm: Buffer, mostBytes: number): Buffer<ArrayBuffer> {
  for (let at = HEADER_BYTES; ;) {
    const { value: size, end: start } = readNumber(wasm, at + 1);
    if (wasm[at] === MEMORY_SECTION) {
      // The count of memories and their flags come first.
      const leastPages = readNumber(wasm, start + 2).value;
      const body = [1, HAS_MAXIMUM, ...spellNumber(leastPages), ...spellNumber(mostBytes / PAGE_BYTES)];
      return Buffer.concat([
        wasm.subarray(0, at + 1),
        Buffer.of(body.length, ...body),
        wasm.subarray(start + size),
      ]);
    }
    at = start + size;
  }
}
