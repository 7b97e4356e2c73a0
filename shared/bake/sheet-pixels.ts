import { clearImage } from '../atlas/pixels';
import type { Vec2 } from '../document/values';
import { unit } from '../engine/cpu/ink';
import type { RgbaImage } from '../image';
import { type Light, toLinear, toSrgb } from '../light';
import { bleedEdges } from './bleed-edges';
import { toStraightAlpha } from './picture';
import type { Content, SheetForm, SheetKind } from './sheets';

/** What turning a picture into a sheet needs to know of its clip. */
export interface SheetSource {
  readonly size: Vec2;
  readonly content: Content;
  readonly light: Light;
  readonly pixelArt: boolean;
}

/** In pixel art, what is fainter than this is clear, and all else is solid. */
export const FAINTEST_SOLID = 0.25;

const peakAt = (pixels: Float32Array, at: number): number =>
  Math.max(unit(pixels[at] ?? 0), unit(pixels[at + 1] ?? 0), unit(pixels[at + 2] ?? 0));

/**
 * A picture that was blended in `light`, for blending in sRGB. No alpha makes the two agree over every background.
 * This one makes them agree over black, and for greys that add no light, over white too.
 */
function forSrgbBlending(picture: Float32Array, light: Light): Float32Array {
  if (light === 'srgb') return picture;
  const pixels = new Float32Array(picture.length);
  for (let at = 0; at < pixels.length; at += 4) {
    const alpha = unit(picture[at + 3] ?? 0);
    const cover = Math.min(peakAt(picture, at), alpha);
    for (let part = at; part < at + 3; part++) pixels[part] = toSrgb(unit(picture[part] ?? 0));
    if (alpha > 0) pixels[at + 3] = 1 - toSrgb(cover + 1 - alpha) + toSrgb(cover);
  }
  return pixels;
}

/** Each pixel is there in full or not at all. Pure light keeps its strength, and still covers nothing. */
function hardened(picture: Float32Array, content: Content): Float32Array {
  const pixels = new Float32Array(picture.length);
  for (let at = 0; at < pixels.length; at += 4) {
    const strength = Math.max(peakAt(picture, at), unit(picture[at + 3] ?? 0));
    if (strength < FAINTEST_SOLID) continue;
    const gain = content === 'additive' ? 1 : 1 / strength;
    for (let part = at; part < at + 3; part++) pixels[part] = unit(picture[part] ?? 0) * gain;
    pixels[at + 3] = content === 'additive' ? 0 : 1;
  }
  return pixels;
}

/** Colour up to a pixel's alpha can be drawn normally, and the rest has to be added. */
function halfOf(picture: Float32Array, half: 'cover' | 'light'): Float32Array {
  const pixels = new Float32Array(picture.length);
  for (let at = 0; at < pixels.length; at += 4) {
    const alpha = unit(picture[at + 3] ?? 0);
    for (let part = at; part < at + 3; part++) {
      const color = unit(picture[part] ?? 0);
      pixels[part] = half === 'cover' ? Math.min(color, alpha) : Math.max(color - alpha, 0);
    }
    if (half === 'cover') pixels[at + 3] = alpha;
  }
  return pixels;
}

function toPremultiplied(picture: Float32Array, size: Vec2, isLinear: boolean): RgbaImage {
  const image = clearImage(size);
  for (let at = 0; at < picture.length; at++) {
    const value = unit(picture[at] ?? 0);
    image.data[at] = (isLinear && at % 4 < 3 ? toSrgb(value) : value) * 255 + 0.5;
  }
  return image;
}

/** One level of alpha is thirteen of sRGB near black, so alpha is rounded up first and the colour makes up for it. */
function toLinearStraight(picture: Float32Array, size: Vec2): RgbaImage {
  const image = clearImage(size);
  const faintest = toLinear(0.5 / 255);
  for (let at = 0; at < picture.length; at += 4) {
    const peak = peakAt(picture, at);
    const carrier = peak < faintest ? 0 : Math.ceil(peak * 255 - 1e-4);
    const levels = Math.max(Math.round(unit(picture[at + 3] ?? 0) * 255), carrier);
    if (levels === 0) continue;
    for (let part = at; part < at + 3; part++) {
      image.data[part] = toSrgb(unit(((picture[part] ?? 0) * 255) / levels)) * 255 + 0.5;
    }
    image.data[at + 3] = levels;
  }
  return image;
}

function toSolid(picture: Float32Array, size: Vec2): RgbaImage {
  const image = toPremultiplied(picture, size, false);
  for (let at = 0; at < picture.length; at += 4) if (peakAt(picture, at) > 0) image.data[at + 3] = 255;
  return image;
}

/** One frame of a sheet, from a picture in premultiplied floats. */
export function toSheet(drawn: Float32Array, kind: SheetKind, source: SheetSource): RgbaImage {
  const { size, content, light, pixelArt } = source;
  const form = kind.replace('-linear', '') as SheetForm;
  // A solid pixel is stored the same for either light.
  const isLinear = form !== kind && !pixelArt;
  const soft = isLinear ? drawn : forSrgbBlending(drawn, light);
  const whole = pixelArt ? hardened(soft, content) : soft;
  if (form === 'premultiplied') return toPremultiplied(whole, size, isLinear);
  const picture = form === 'straight' ? whole : halfOf(whole, form);
  return bleedEdges((pixelArt ? toSolid : isLinear ? toLinearStraight : toStraightAlpha)(picture, size));
}
