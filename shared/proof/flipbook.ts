import type { Clip } from '../bake/clip';
import type { SheetBlend } from '../bake/sheets';
import type { RgbaImage } from '../image';
import { DECODED_BYTES, type Light, toSrgb } from '../light';
import { present } from '../lookup';

export interface FlipbookLayer {
  readonly blend: SheetBlend | 'multiply';
  readonly frames: readonly RgbaImage[];
}

/** A clip's pixels in memory, and how an engine draws them. */
export interface Flipbook extends Pick<Clip, 'frames' | 'fps' | 'size'> {
  readonly light: Light;
  /** The layers hold one frame in this many. */
  readonly stride: number;
  readonly layers: readonly FlipbookLayer[];
}

const MOST_LAYER_BYTES = 128 * 2 ** 20;

export const layerBytes = ({ frames, size }: Pick<Clip, 'frames' | 'size'>): number =>
  frames * size[0] * size[1] * 4;

/** How many frames of a clip one picture must stand for, to keep it within memory. */
export const strideFor = (clip: Pick<Clip, 'frames' | 'size'>, mostBytes = MOST_LAYER_BYTES): number =>
  Math.ceil(layerBytes(clip) / mostBytes);

/** The frame that shows at a time. A clip that plays once starts again. */
export const frameAt = ({ frames, fps }: Pick<Clip, 'frames' | 'fps'>, timeSec: number): number =>
  Math.floor(timeSec * fps) % frames;

/** Fine enough that every byte decodes and encodes to itself. */
const STEPS_A_LEVEL = 64;
const SRGB_BYTES = Uint8Array.from({ length: 255 * STEPS_A_LEVEL + 1 }, (_, step) =>
  Math.round(255 * toSrgb(step / (255 * STEPS_A_LEVEL))),
);

function blendInto(
  picture: Uint8Array,
  sheet: Uint8Array,
  blend: FlipbookLayer['blend'],
  light: Light,
): void {
  const levels = DECODED_BYTES[light];
  const covers = blend === 'normal' || blend === 'premultiplied';
  const isStraight = blend === 'normal' || blend === 'add';
  for (let at = 0; at < picture.length; at += 4) {
    const alpha = (sheet[at + 3] ?? 0) / 255;
    if (alpha === 0 && (isStraight || !(sheet[at] || sheet[at + 1] || sheet[at + 2]))) continue;
    for (let part = at; part < at + 3; part++) {
      const source = levels[sheet[part] ?? 0] ?? 0;
      const behind = levels[picture[part] ?? 0] ?? 0;
      const sum =
        blend === 'multiply'
          ? (behind * source) / 255
          : source * (isStraight ? alpha : 1) + behind * (covers ? 1 - alpha : 1);
      const level = Math.min(sum, 255);
      picture[part] = light === 'srgb' ? level + 0.5 : (SRGB_BYTES[Math.round(level * STEPS_A_LEVEL)] ?? 0);
    }
  }
}

/** One frame over an opaque backdrop of its size, as an engine draws it into an 8-bit picture. */
export function composite(
  { layers, light, stride }: Flipbook,
  frame: number,
  backdrop: RgbaImage,
): RgbaImage {
  const data = backdrop.data.slice();
  for (const { blend, frames } of layers) {
    blendInto(data, present(frames[Math.floor(frame / stride)], 'a frame').data, blend, light);
  }
  return { ...backdrop, data };
}
