import { fromBase64 } from '../../base64';
import { LIMITS } from '../../document/limits';
import { InputError } from '../../input-error';
import type { Picture } from '../importer';
import { inflateInto } from '../inflate';
import { decodeTiff, isTiff } from '../tiff/index';
import type { Fields } from './fields';

function bytesOf(base64: string): Uint8Array<ArrayBuffer> {
  try {
    return fromBase64(base64);
  } catch (error) {
    throw new InputError('it is not valid base64', { cause: error });
  }
}

/** No image starts as gzip or zlib do. */
function packingOf([first = 0, second = 0]: Uint8Array): 'gzip' | 'deflate' | undefined {
  if (first === 0x1f && second === 0x8b) return 'gzip';
  return first % 16 === 8 && (first * 256 + second) % 31 === 0 ? 'deflate' : undefined;
}

async function unpacked(bytes: Uint8Array<ArrayBuffer>): Promise<Uint8Array> {
  const packing = packingOf(bytes);
  if (!packing) return bytes;
  // Memory that is never written costs nothing.
  const room = new Uint8Array(LIMITS.unpackedBytes + 1);
  const size = await inflateInto(room, bytes, packing);
  if (size < room.length) return room.slice(0, size);
  throw new InputError(`it unpacks to more than ${LIMITS.unpackedBytes / 2 ** 20} MiB`);
}

async function embeddedPicture(base64: string): Promise<Picture> {
  try {
    const bytes = await unpacked(bytesOf(base64));
    return isTiff(bytes) ? { pixels: await decodeTiff(bytes) } : { bytes };
  } catch (error) {
    if (error instanceof InputError) return { damaged: error.message };
    throw error;
  }
}

/** The embedded image comes first: its name is often just "particle.png", which may well be another's file. */
export async function picturesOf(fields: Fields): Promise<Picture[]> {
  const [base64, named] = [fields.text('textureImageData'), fields.text('textureFileName')];
  return [...(base64 ? [await embeddedPicture(base64)] : []), ...(named ? [{ named }] : [])];
}
