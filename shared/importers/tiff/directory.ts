import { InputError } from '../../input-error';

export const UNREADABLE = 'its TIFF image is cut short, or of a kind that is not read';

/** As TIFF 6.0 numbers them. */
const TAGS = {
  width: 256,
  height: 257,
  bitsPerSample: 258,
  compression: 259,
  photometric: 262,
  stripOffsets: 273,
  orientation: 274,
  samplesPerPixel: 277,
  rowsPerStrip: 278,
  stripByteCounts: 279,
  planarConfiguration: 284,
  predictor: 317,
  colorMap: 320,
  tileOffsets: 324,
  extraSamples: 338,
} as const;

type Tag = keyof typeof TAGS;

const ENTRY_BYTES = 12;
/** Values that take more than this lie elsewhere, and the entry says where. */
const INLINE_BYTES = 4;
/** By the number of a type: byte, short and long. */
const BYTES_OF_TYPE: Readonly<Record<number, number>> = { 1: 1, 3: 2, 4: 4 };

/** The tags of a file's first page. A value is read only when asked for, since each tag can claim the whole file. */
export class Directory {
  readonly isLittleEndian: boolean;
  private readonly view: DataView;
  private readonly entryStarts = new Map<number, number>();

  constructor(bytes: Uint8Array) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    this.isLittleEndian = String.fromCharCode(bytes[0] ?? 0) === 'I';
    const start = this.numberAt(4, 4);
    for (let index = 0, count = this.numberAt(start, 2); index < count; index++) {
      const at = start + 2 + index * ENTRY_BYTES;
      this.entryStarts.set(this.numberAt(at, 2), at);
    }
  }

  get(tag: Tag, index = 0): number | undefined {
    const at = this.entryStarts.get(TAGS[tag]);
    if (at === undefined) return undefined;
    const [size, count] = [BYTES_OF_TYPE[this.numberAt(at + 2, 2)], this.numberAt(at + 4, 4)];
    if (!size || index >= count) return undefined;
    const start = size * count > INLINE_BYTES ? this.numberAt(at + 8, 4) : at + 8;
    return this.numberAt(start + size * index, size);
  }

  required(tag: Tag, index = 0): number {
    const value = this.get(tag, index);
    if (value === undefined) throw new InputError(UNREADABLE);
    return value;
  }

  private numberAt(at: number, size: number): number {
    const { view, isLittleEndian } = this;
    if (at + size > view.byteLength) throw new InputError(UNREADABLE);
    if (size === 1) return view.getUint8(at);
    return size === 2 ? view.getUint16(at, isLittleEndian) : view.getUint32(at, isLittleEndian);
  }
}
