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
