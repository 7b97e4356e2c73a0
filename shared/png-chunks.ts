export const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
/** A chunk's length and name. */
const CHUNK_HEAD_BYTES = 8;
/** Those, and its checksum. */
export const CHUNK_FRAME_BYTES = 12;

export const viewOf = ({ buffer, byteOffset, length }: Uint8Array): DataView =>
  new DataView(buffer, byteOffset, length);

/** The data of a PNG's chunks of one name, in order. */
export function* chunksOf(png: Uint8Array, name: string): Iterable<Uint8Array> {
  const view = viewOf(png);
  for (let at = SIGNATURE.length; at + CHUNK_FRAME_BYTES <= png.length;) {
    const [start, length] = [at + CHUNK_HEAD_BYTES, view.getUint32(at)];
    if (String.fromCharCode(...png.subarray(at + 4, start)) === name)
      yield png.subarray(start, start + length);
    at += CHUNK_FRAME_BYTES + length;
  }
}
