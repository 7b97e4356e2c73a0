import { SPRITE_LAYOUT, SPRITE_WORDS } from '../../compiler/sprite-layout';
import type { RgbaImage } from '../../image';
import type { View } from '../backend';
import type { SpriteBatch } from './painter';

/** Premultiplied floats, four a pixel, rows from the top. */
export interface Canvas {
  readonly width: number;
  readonly height: number;
  readonly pixels: Float32Array;
}

const texelCache = new WeakMap<RgbaImage, Float32Array>();

/** Premultiplied, with a spare row and texel at the end: filtering reads them, at a weight of zero. */
function texelsOf(image: RgbaImage): Float32Array {
  let texels = texelCache.get(image);
  if (texels) return texels;
  const { data, width } = image;
  texels = new Float32Array(data.length + (width + 1) * 4);
  for (let at = 0; at < data.length; at++) {
    texels[at] = ((data[at] ?? 0) * (at % 4 === 3 ? 255 : (data[at | 3] ?? 0))) / (255 * 255);
  }
  texelCache.set(image, texels);
  return texels;
}

/** Draws a whole picture, by the same rules as shaders/sprites.wgsl. */
export function rasterise(canvas: Canvas, view: View, batches: readonly SpriteBatch[]): void {
  const { pixels } = canvas;
  const [red, green, blue, alpha] = view.background;
  pixels.set([red * alpha, green * alpha, blue * alpha, alpha]);
  for (let filled = 4; filled < pixels.length; filled *= 2) pixels.copyWithin(filled, 0, filled);
  for (const batch of batches) {
    const brush = new Brush(canvas, batch);
    for (let at = 0; at < batch.sprites.length; at += SPRITE_LAYOUT.strideWords) brush.drawSprite(at, view);
  }
}

/** Draws the sprites of one batch. The sprite in hand lives in fields, so that no float is boxed on a call. */
class Brush {
  private readonly texels: Float32Array;
  private red = 0;
  private green = 0;
  private blue = 0;
  private alpha = 0;
  /** The frame's first and last texel. */
  private left = 0;
  private top = 0;
  private right = 0;
  private bottom = 0;
  /** The place in the image of the row's first pixel, in texels, and its change from pixel to pixel. */
  private u = 0;
  private v = 0;
  private uPerX = 0;
  private vPerX = 0;

  constructor(
    private readonly canvas: Canvas,
    private readonly batch: SpriteBatch,
  ) {
    this.texels = texelsOf(batch.image);
  }

  drawSprite(at: number, { center, scale }: View): void {
    const { sprites } = this.batch;
    const { width, height } = this.canvas;
    const x = ((sprites[at + SPRITE_WORDS.center] ?? 0) - center[0]) * scale + width / 2;
    const y = ((sprites[at + SPRITE_WORDS.center + 1] ?? 0) - center[1]) * scale + height / 2;
    const sideX = (sprites[at + SPRITE_WORDS.size] ?? 0) * scale;
    const sideY = (sprites[at + SPRITE_WORDS.size + 1] ?? 0) * scale;
    const rotation = sprites[at + SPRITE_WORDS.rotation] ?? 0;
    if (sideX * sideY === 0 || !Number.isFinite(x + y + sideX + sideY + rotation) || !this.takeLook(at))
      return;

    // A pixel's place on the quad, from -0.5 to 0.5 along each of its sides, is linear in x and y.
    const cos = Math.cos(rotation);
    const sin = Math.sin(rotation);
    const sPerX = cos / sideX;
    const sPerY = sin / sideX;
    const tPerX = -sin / sideY;
    const tPerY = cos / sideY;
    const frameWidth = this.batch.style.framePx[0];
    const frameHeight = this.batch.style.framePx[1];
    this.uPerX = sPerX * frameWidth;
    this.vPerX = tPerX * frameHeight;

    const reachY = (Math.abs(sideX * sin) + Math.abs(sideY * cos)) / 2;
    const reachS = 0.5 / Math.abs(sPerX);
    const reachT = 0.5 / Math.abs(tPerX);
    const endRow = Math.min(Math.ceil(y + reachY - 0.5), height);
    for (let row = Math.max(Math.ceil(y - reachY - 0.5), 0); row < endRow; row++) {
      const down = row + 0.5 - y;
      // Where the row crosses the middle of each pair of sides. A row along a pair never leaves it.
      const middleS = sPerX === 0 ? x : x - (down * sPerY) / sPerX;
      const middleT = tPerX === 0 ? x : x - (down * tPerY) / tPerX;
      const first = Math.max(Math.ceil(Math.max(middleS - reachS, middleT - reachT) - 0.5), 0);
      const end = Math.min(Math.ceil(Math.min(middleS + reachS, middleT + reachT) - 0.5), width);
      if (!(first < end)) continue;
      const across = first + 0.5 - x;
      this.u = (this.left + this.right) / 2 + (across * sPerX + down * sPerY) * frameWidth;
      this.v = (this.top + this.bottom) / 2 + (across * tPerX + down * tPerY) * frameHeight;
      this.drawSpan((row * width + first) * 4, (row * width + end) * 4);
    }
  }

  /** Takes the sprite's tint and frame, unless it is invisible. */
  private takeLook(at: number): boolean {
    const { sprites, style } = this.batch;
    const red = sprites[at + SPRITE_WORDS.color] ?? 0;
    const green = sprites[at + SPRITE_WORDS.color + 1] ?? 0;
    const blue = sprites[at + SPRITE_WORDS.color + 2] ?? 0;
    const alpha = sprites[at + SPRITE_WORDS.color + 3] ?? 0;
    if (alpha <= 0 || !Number.isFinite(red + green + blue + alpha)) return false;
    this.alpha = Math.min(alpha, 1);
    this.red = Math.min(Math.max(red, 0), style.brightest) * this.alpha;
    this.green = Math.min(Math.max(green, 0), style.brightest) * this.alpha;
    this.blue = Math.min(Math.max(blue, 0), style.brightest) * this.alpha;

    const frame = sprites[at + SPRITE_WORDS.frame] ?? 0;
    this.left = (frame % style.columns) * style.framePx[0];
    this.top = Math.floor(frame / style.columns) * style.framePx[1];
    this.right = this.left + Math.max(style.framePx[0] - 1, 0);
    this.bottom = this.top + Math.max(style.framePx[1] - 1, 0);
    return true;
  }

  private drawSpan(first: number, end: number): void {
    const { texels, left, top, right, bottom, uPerX, vPerX } = this;
    const { pixels } = this.canvas;
    const { blend } = this.batch;
    const rowWords = this.batch.image.width * 4;
    let { u, v } = this;
    for (let at = first; at < end; at += 4, u += uPerX, v += vPerX) {
      const x = u < left ? left : u > right ? right : u;
      const y = v < top ? top : v > bottom ? bottom : v;
      const column = x | 0;
      const row = y | 0;
      const a = row * rowWords + column * 4;
      const c = a + rowWords;
      const wd = (x - column) * (y - row);
      const wb = x - column - wd;
      const wc = y - row - wd;
      const wa = 1 - wb - wc - wd;
      const alpha = this.alpha * filter(texels, a + 3, c + 3, wa, wb, wc, wd);
      if (!(alpha > 0)) continue;
      const red = this.red * filter(texels, a, c, wa, wb, wc, wd);
      const green = this.green * filter(texels, a + 1, c + 1, wa, wb, wc, wd);
      const blue = this.blue * filter(texels, a + 2, c + 2, wa, wb, wc, wd);

      const oldRed = pixels[at] ?? 0;
      const oldGreen = pixels[at + 1] ?? 0;
      const oldBlue = pixels[at + 2] ?? 0;
      if (blend === 'add') {
        pixels[at] = red + oldRed;
        pixels[at + 1] = green + oldGreen;
        pixels[at + 2] = blue + oldBlue;
      } else if (blend === 'normal') {
        pixels[at] = red + oldRed * (1 - alpha);
        pixels[at + 1] = green + oldGreen * (1 - alpha);
        pixels[at + 2] = blue + oldBlue * (1 - alpha);
        pixels[at + 3] = alpha + (pixels[at + 3] ?? 0) * (1 - alpha);
      } else if (blend === 'screen') {
        pixels[at] = red + oldRed * (1 - red);
        pixels[at + 1] = green + oldGreen * (1 - green);
        pixels[at + 2] = blue + oldBlue * (1 - blue);
      } else {
        const hidden = alpha - (red + green + blue) / 3;
        pixels[at] = oldRed * (red + 1 - alpha);
        pixels[at + 1] = oldGreen * (green + 1 - alpha);
        pixels[at + 2] = oldBlue * (blue + 1 - alpha);
        pixels[at + 3] = hidden + (pixels[at + 3] ?? 0) * (1 - hidden);
      }
    }
  }
}

/** One channel of four texels: two from `upper` on, and two from `lower` on. */
function filter(
  texels: Float32Array,
  upper: number,
  lower: number,
  wa: number,
  wb: number,
  wc: number,
  wd: number,
): number {
  return (
    (texels[upper] ?? 0) * wa +
    (texels[upper + 4] ?? 0) * wb +
    (texels[lower] ?? 0) * wc +
    (texels[lower + 4] ?? 0) * wd
  );
}
