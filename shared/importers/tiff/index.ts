import { clearImage } from '../../atlas/pixels';
import { LIMITS } from '../../document/limits';
import type { RgbaImage } from '../../image';
import { InputError } from '../../input-error';
import { Directory, UNREADABLE } from './directory';
import { UNPACKERS } from './unpackers';

// Not a library's reader: those unpack each tag and strip whole, however much larger than the image it turns out.

const PHOTOMETRIC = { whiteIsZero: 0, blackIsZero: 1, rgb: 2, indexed: 3 };
const PREMULTIPLIED = 1;
const PREDICTOR = { none: 1, leftNeighbour: 2 };

interface Shape {
  readonly width: number;
  readonly height: number;
  readonly bitsPerSample: number;
  readonly channels: number;
  readonly colorChannels: number;
}

type Samples = Uint8Array | Uint16Array;

export const isTiff = (bytes: Uint8Array): boolean =>
  ['II*\0', 'MM\0*'].includes(String.fromCharCode(...bytes.subarray(0, 4)));

/** A file can claim any size, so that is checked before its pixels are read. */
function shapeOf(tags: Directory): Shape {
  const [width, height] = [tags.required('width'), tags.required('height')];
  if (![width, height].every((side) => side >= 1 && side <= LIMITS.tiffSidePx)) {
    throw new InputError(`each side of its TIFF image must be from 1 to ${LIMITS.tiffSidePx} pixels`);
  }
  const [bitsPerSample, channels] = [tags.get('bitsPerSample') ?? 1, tags.get('samplesPerPixel') ?? 1];
  const photometric = tags.required('photometric');
  const colorChannels = photometric === PHOTOMETRIC.rgb ? 3 : 1;
  const isInPlanes = channels > 1 && tags.get('planarConfiguration') === 2;
  const isPlain = !isInPlanes && tags.get('tileOffsets') === undefined;
  if (!isPlain || ![8, 16].includes(bitsPerSample) || ![0, 1].includes(channels - colorChannels)) {
    throw new InputError('its TIFF image must be in strips of whole pixels, at 8 or 16 bits a channel');
  }
  const isTurned = (tags.get('orientation') ?? 1) > 1;
  if (isTurned || photometric > PHOTOMETRIC.indexed) throw new InputError(UNREADABLE);
  return { width, height, bitsPerSample, channels, colorChannels };
}

async function unpackStrips(bytes: Uint8Array, tags: Directory, shape: Shape): Promise<Uint8Array> {
  const unpack = UNPACKERS[tags.get('compression') ?? 1];
  if (!unpack) throw new InputError(UNREADABLE);
  const rowBytes = (shape.width * shape.channels * shape.bitsPerSample) / 8;
  const stripBytes = rowBytes * (tags.get('rowsPerStrip') || shape.height);
  const rows = new Uint8Array(rowBytes * shape.height);
  // Strips may not overlap, which bounds the work by the file's size.
  let unreadBytes = bytes.length;
  for (let index = 0; index * stripBytes < rows.length; index++) {
    const into = rows.subarray(index * stripBytes, (index + 1) * stripBytes);
    const start = tags.required('stripOffsets', index);
    const length = Math.min(tags.get('stripByteCounts', index) ?? into.length, unreadBytes);
    const strip = bytes.subarray(start, start + length);
    unreadBytes -= strip.length;
    if ((await unpack(into, strip)) < into.length) throw new InputError(UNREADABLE);
  }
  return rows;
}

/** It works in place. */
function samplesIn(rows: Uint8Array, tags: Directory, { width, channels, bitsPerSample }: Shape): Samples {
  const samples = bitsPerSample === 8 ? rows : new Uint16Array(rows.buffer);
  if (samples !== rows) {
    const view = new DataView(rows.buffer);
    for (let at = 0; at < samples.length; at++) samples[at] = view.getUint16(2 * at, tags.isLittleEndian);
  }
  const predictor = tags.get('predictor') || PREDICTOR.none;
  if (predictor === PREDICTOR.none) return samples;
  if (predictor !== PREDICTOR.leftNeighbour) throw new InputError(UNREADABLE);
  for (let at = 0; at < samples.length; at++)
    if (at % (width * channels) >= channels) samples[at] = (samples[at] ?? 0) + (samples[at - channels] ?? 0);
  return samples;
}

/** All the reds, then the greens, then the blues, each at 16 bits. */
function paletteOf(tags: Directory, colors: number): Uint16Array | undefined {
  if (tags.get('photometric') !== PHOTOMETRIC.indexed) return undefined;
  return new Uint16Array(3 * colors).map((_, index) => tags.required('colorMap', index));
}

/** Grey, indexed or RGB. Premultiplied colours are divided by their alpha. */
export async function decodeTiff(bytes: Uint8Array): Promise<RgbaImage> {
  const tags = new Directory(bytes);
  const shape = shapeOf(tags);
  const { width, height, channels, colorChannels } = shape;
  const samples = samplesIn(await unpackStrips(bytes, tags, shape), tags, shape);
  const full = 2 ** shape.bitsPerSample - 1;
  const palette = paletteOf(tags, full + 1);
  const isInverted = tags.get('photometric') === PHOTOMETRIC.whiteIsZero;
  const isPremultiplied = tags.get('extraSamples') === PREMULTIPLIED;
  const image = clearImage([width, height]);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const alpha = channels > colorChannels ? (samples[pixel * channels + colorChannels] ?? 0) : full;
    const white = isPremultiplied ? alpha : full;
    for (let channel = 0; channel < 3; channel++) {
      const sample = samples[pixel * channels + (channel % colorChannels)] ?? 0;
      const level = palette
        ? (255 * (palette[channel * (full + 1) + sample] ?? 0)) / 0xffff
        : white && Math.min((255 * sample) / white, 255);
      image.data[pixel * 4 + channel] = Math.round(isInverted ? 255 - level : level);
    }
    image.data[pixel * 4 + 3] = Math.round((255 * alpha) / full);
  }
  return image;
}
