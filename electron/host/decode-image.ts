import { imageSize } from 'image-size';
import { LIMITS } from '#shared/document/limits';
import type { RgbaImage } from '#shared/image';
import { InputError } from '#shared/input-error';
import { decodePng } from './decode-png';
import { hasExtension } from './paths';
import { decodeJpeg, decodeWebp } from './wasm-codecs';

interface Codec {
  readonly title: string;
  /** Matches the file's first bytes, written in hexadecimal. */
  readonly start: RegExp;
  readonly sizeOf?: typeof imageSize;
  decode(bytes: Buffer): Promise<RgbaImage>;
}

const CODECS: readonly Codec[] = [
  { title: 'PNG', start: /^89504e470d0a1a0a/, decode: decodePng },
  { title: 'JPEG', start: /^ffd8ff/, sizeOf: sizeOfJpeg, decode: decodeJpeg },
  { title: 'WebP', start: /^52494646.{8}57454250/, decode: decodeWebp },
];
const SIGNATURE_BYTES = 12;
/** Room for a declaration, a licence in a comment and a document type. */
const SVG_PROLOGUE_BYTES = 8192;

/** Goes by the content, whatever the file is called. A file can claim any size, so that is checked first. */
export async function decodeImage(bytes: Buffer, name: string): Promise<RgbaImage> {
  const start = bytes.toString('hex', 0, SIGNATURE_BYTES);
  const codec = CODECS.find((each) => each.start.test(start));
  if (!codec) {
    // SVG has no signature, so its name counts too.
    const prologue = bytes.toString('utf8', 0, SVG_PROLOGUE_BYTES);
    if (/<svg[\s>]/.test(prologue) || hasExtension(name, '.svg')) return decodeSvg(bytes);
    throw new InputError('this is not a PNG, JPEG, WebP or SVG image');
  }
  try {
    checkSize((codec.sizeOf ?? imageSize)(bytes));
    return await codec.decode(bytes);
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`the ${codec.title} image is damaged or cut short`, { cause: error });
  }
}

/** The library passes over the first segment, which may be the one with the size, so an empty comment goes there. */
function sizeOfJpeg(bytes: Uint8Array): ReturnType<typeof imageSize> {
  return imageSize(Buffer.concat([Buffer.from('ffd8fffe0002', 'hex'), bytes.subarray(2)]));
}

function checkSize({ width, height }: { width: number; height: number }): void {
  if ([width, height].every((side) => side >= 1 && side <= LIMITS.imageSidePx)) return;
  throw new InputError(
    `the image is ${width}×${height} pixels, and each side must be from 1 to ${LIMITS.imageSidePx}`,
  );
}

async function decodeSvg(bytes: Buffer): Promise<RgbaImage> {
  if (bytes.length > LIMITS.fileBytes) {
    throw new InputError(`an SVG image may be no larger than ${LIMITS.fileBytes / 2 ** 20} MiB`);
  }
  return (await import('./svg')).rasteriseSvg(bytes);
}
