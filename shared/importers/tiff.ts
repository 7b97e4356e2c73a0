import { decode, type TiffIfd } from 'tiff';
import { clearImage } from '../atlas/pixels';
import { LIMITS } from '../document/limits';
import type { RgbaImage } from '../image';
import { InputError } from '../input-error';
import { present } from '../lookup';

const UNCOMPRESSED = 1;
const PACK_BITS = 32773;
const WHITE_IS_ZERO = 0;
const RGB = 2;
const UNREADABLE = 'its TIFF image is cut short, or of a kind that is not read';

export const isTiff = (bytes: Uint8Array): boolean =>
  ['II*\0', 'MM\0*'].includes(String.fromCharCode(...bytes.subarray(0, 4)));

function firstPage(bytes: Uint8Array, ignoreImageData: boolean): TiffIfd {
  try {
    return present(decode(bytes, { pages: [0], ignoreImageData })[0], 'a page');
  } catch (error) {
    throw new InputError(UNREADABLE, { cause: error });
  }
}

/** A file can claim any size, so that is checked before its pixels are read. */
function checkHeader(header: TiffIfd): void {
  const { width, height, bitsPerSample, components, compression, stripByteCounts = [] } = header;
  if (![width, height].every((side) => side >= 1 && side <= LIMITS.tiffSidePx)) {
    throw new InputError(`each side of its TIFF image must be from 1 to ${LIMITS.tiffSidePx} pixels`);
  }
  const isPlain = !header.tiled && (header.planarConfiguration === 1 || components === 1);
  const extraChannels = components - (header.type === RGB ? 3 : 1);
  if (!isPlain || ![8, 16].includes(bitsPerSample) || ![0, 1].includes(extraChannels)) {
    throw new InputError('its TIFF image must be in strips of whole pixels, at 8 or 16 bits a channel');
  }
  const packedBytes = [...stripByteCounts].reduce((sum, count) => sum + count, 0);
  if (![UNCOMPRESSED, PACK_BITS].includes(compression) && packedBytes > LIMITS.tiffPackedBytes) {
    throw new InputError(
      `its TIFF image may hold ${LIMITS.tiffPackedBytes / 1024} KiB of compressed pixels at most`,
    );
  }
}

/** The run-length code that a Mac often writes, and the library lacks. */
function unpackBits(bytes: Uint8Array, header: TiffIfd): Uint8ClampedArray {
  const { size, components, stripOffsets, stripByteCounts = [] } = header;
  if (header.bitsPerSample !== 8 || header.type === WHITE_IS_ZERO) throw new InputError(UNREADABLE);
  const samples = new Uint8ClampedArray(size * components);
  // Strips may not overlap, which bounds the work by the file's size.
  let [filled, unreadBytes] = [0, bytes.length];
  for (const [index, start] of [...stripOffsets].entries()) {
    const strip = bytes.subarray(start, start + Math.min(stripByteCounts[index] ?? Infinity, unreadBytes));
    unreadBytes -= strip.length;
    for (let at = 0; at < strip.length && filled < samples.length;) {
      const code = strip[at++] ?? 0;
      if (code < 128) {
        const literal = strip.subarray(at, at + Math.min(code + 1, samples.length - filled));
        samples.set(literal, filled);
        filled += literal.length;
        at += literal.length;
      } else if (code > 128) {
        samples.fill(strip[at++] ?? 0, filled, filled + 257 - code);
        filled += 257 - code;
      }
    }
  }
  if (filled < samples.length) throw new InputError(UNREADABLE);
  if (!header.associatedAlpha) return samples;
  return samples.map((sample, at) => {
    const alphaAt = at - (at % components) + components - 1;
    return at === alphaAt ? sample : (255 * sample) / (samples[alphaAt] ?? 0);
  });
}

/** Grey, indexed or RGB. Premultiplied colours are divided by their alpha. */
export function decodeTiff(bytes: Uint8Array): RgbaImage {
  const page = firstPage(bytes, true);
  checkHeader(page);
  const data = page.compression === PACK_BITS ? unpackBits(bytes, page) : firstPage(bytes, false).data;
  const { components, palette } = page;
  const colorChannels = page.type === RGB ? 3 : 1;
  const full = 2 ** page.bitsPerSample - 1;
  const image = clearImage([page.width, page.height]);
  for (let pixel = 0; pixel < page.size; pixel++) {
    const sample = (channel: number): number => data[pixel * components + channel] ?? 0;
    for (let channel = 0; channel < 3; channel++) {
      const share = palette
        ? (palette[sample(0)]?.[channel] ?? 0) / 0xffff
        : sample(channel % colorChannels) / full;
      image.data[pixel * 4 + channel] = Math.round(255 * share);
    }
    image.data[pixel * 4 + 3] =
      components > colorChannels ? Math.round((255 * sample(colorChannels)) / full) : 255;
  }
  return image;
}
