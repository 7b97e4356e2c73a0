import { InputError } from '../input-error';

/** Fills `into`, and unpacks no further however much more there is. Gives the number of bytes that it got. */
export async function inflateInto(
  into: Uint8Array,
  bytes: Uint8Array<ArrayBuffer>,
  packing: 'gzip' | 'deflate',
): Promise<number> {
  const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream(packing)).getReader();
  let filled = 0;
  while (filled < into.length) {
    const { value } = await reader.read().catch((error: unknown) => {
      throw new InputError('its compressed data is damaged or cut short', { cause: error });
    });
    if (!value) return filled;
    const piece = value.subarray(0, into.length - filled);
    into.set(piece, filled);
    filled += piece.length;
  }
  // A fault in what is not needed does not count.
  await reader.cancel().catch(() => undefined);
  return filled;
}
