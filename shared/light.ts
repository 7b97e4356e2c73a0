/** What colours are blended as. Either way, they are stored and shown as sRGB. */
export const LIGHTS = ['srgb', 'linear'] as const;
export type Light = (typeof LIGHTS)[number];

/**
 * Decodes one channel of a straight colour. Above 1 it is that many times white: on the sRGB curve,
 * a glow of 8 would be 124 times as bright.
 */
export function toLinear(stored: number): number {
  if (stored >= 1) return stored;
  return stored > 0.04045 ? ((stored + 0.055) / 1.055) ** 2.4 : stored / 12.92;
}

/** The inverse of `toLinear`. */
export function toSrgb(linear: number): number {
  if (linear >= 1) return linear;
  return linear > 0.0031308 ? 1.055 * linear ** (1 / 2.4) - 0.055 : linear * 12.92;
}

/** A stored channel, as it is blended. */
export const decoded = (stored: number, light: Light): number =>
  light === 'linear' ? toLinear(stored) : stored;

/** A blended channel, as it is stored. */
export const encoded = (blended: number, light: Light): number =>
  light === 'linear' ? toSrgb(blended) : blended;

const byteTable = (light: Light): Float64Array =>
  Float64Array.from({ length: 256 }, (_, byte) => 255 * decoded(byte / 255, light));

/** Each stored byte as it is blended, still from 0 to 255. */
export const DECODED_BYTES: Readonly<Record<Light, Float64Array>> = {
  srgb: byteTable('srgb'),
  linear: byteTable('linear'),
};

/** Turns a picture of premultiplied floats into sRGB, in place. Added light is given the least alpha that carries it. */
export function encodePicture(pixels: Float32Array, light: Light): Float32Array {
  if (light === 'srgb') return pixels;
  for (let at = 0; at < pixels.length; at += 4) {
    const most = Math.max(pixels[at] ?? 0, pixels[at + 1] ?? 0, pixels[at + 2] ?? 0, pixels[at + 3] ?? 0);
    const alpha = Math.min(most, 1);
    if (!(alpha > 0)) continue;
    for (let part = at; part < at + 3; part++) pixels[part] = toSrgb((pixels[part] ?? 0) / alpha) * alpha;
    pixels[at + 3] = alpha;
  }
  return pixels;
}
