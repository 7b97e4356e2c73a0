import { CELL } from '../../compiler/frame-table';
import { hasField, type StructLayout } from '../../compiler/layout';
import type { BlendMode } from '../../document/schema';
import { PIECES } from '../../ir/table-size';
import { decoded, DECODED_BYTES } from '../../light';
import { dissolveNoise, NOISE_TEXELS } from '../dissolve-noise';
import { LEVEL_BIAS, levelLeft, levelTop, TEXEL_BIAS } from '../frames/mips';
import type { SpriteBatch } from './painter';
import { texelsAtHand, texelsOf, texelWord } from './texels';

/** Premultiplied floats, four a pixel, rows from the top. */
export interface Canvas {
  readonly width: number;
  readonly height: number;
  readonly pixels: Float32Array;
}

/** Two texels, side by side. */
const PAIR_WORDS = 8;

/** Written so that what is not a number counts as 0. */
export const unit = (value: number): number => (value > 0 ? (value < 1 ? value : 1) : 0);

/** Where `Ink.values` holds what: a premultiplied colour, a point, and the fields of `MATERIAL_FIELDS`. */
export const INK = {
  tint: 0,
  inNoise: 4,
  mapping: 6,
  dissolve: 10,
  edge: 14,
  words: 18,
} as const;

/**
 * Works out one pixel at a time, by the same rules as shaders/surface.wgsl. What goes in and what is in
 * hand live in an array and in fields, so that no float is boxed on a call.
 */
export class Ink {
  /** The pixel in hand, premultiplied. */
  red = 0;
  green = 0;
  blue = 0;
  alpha = 0;
  /** How many pixels the whole frame covers, and its share in a crossfade. */
  areaPx = Infinity;
  fade = 0;
  /** The frame's size in texels, and its first and last. */
  width = 1;
  height = 1;
  left = 0;
  top = 0;
  right = 0;
  bottom = 0;
  /** A place in the image, in texels, and its change from pixel to pixel along a span. */
  u = 0;
  v = 0;
  uPerX = 0;
  vPerX = 0;
  /** If not, `texels` holds only the four that are being filtered, and `layPlainSpan` cannot be used. */
  readonly isDecoded: boolean;
  private readonly texels: Float32Array;
  private readonly noise: Float32Array | undefined;
  /** Pairs of a word of `values` and the word of a record that belongs there. */
  private readonly materialWords: readonly number[];
  private readonly rowWords: number;

  constructor(
    private readonly pixels: Float32Array,
    private readonly batch: SpriteBatch,
    layout: StructLayout,
    readonly values: Float64Array = new Float64Array(INK.words),
  ) {
    const texels = texelsAtHand(batch.image);
    this.isDecoded = texels !== undefined;
    this.texels = texels ?? new Float32Array(2 * PAIR_WORDS);
    this.rowWords = batch.image.width * 4;
    this.noise = hasField(layout, 'dissolve') ? texelsOf(dissolveNoise(), 'srgb') : undefined;
    this.materialWords = layout.fields.flatMap(({ key, word }) =>
      key === 'mapping' || key === 'dissolve' || key === 'edge' ? [INK[key], word] : [],
    );
  }

  /** Writes the tint of the straight colour at `colorAt`, and the material of the record at `at`, as `values` has them. */
  load(records: Float32Array, at: number, colorAt: number, into: Float64Array): void {
    const { materialWords } = this;
    const { brightest, light } = this.batch.style;
    const alpha = (into[INK.tint + 3] = unit(records[colorAt + 3] ?? 0));
    for (let part = 0; part < 3; part++) {
      into[INK.tint + part] =
        Math.min(Math.max(decoded(records[colorAt + part] ?? 0, light), 0), brightest) * alpha;
    }
    for (let pair = 0; pair < materialWords.length; pair += 2) {
      const to = materialWords[pair] ?? 0;
      const from = at + (materialWords[pair + 1] ?? 0);
      for (let part = 0; part < 4; part++) into[to + part] = records[from + part] ?? 0;
    }
  }

  /** Takes the level of a cell's frame that suits `areaPx`. */
  chooseFrame(cell: number): void {
    const { cells } = this.batch;
    const at = cell * CELL.words;
    const width = cells[at + CELL.width] ?? 1;
    const height = cells[at + CELL.height] ?? 1;
    const wanted = 0.5 * Math.log2((width * height) / Math.max(this.areaPx, 1e-6)) + LEVEL_BIAS;
    const level = within(wanted, cells[at + CELL.topLevel] ?? 0) | 0;
    this.left = (cells[at + CELL.left] ?? 0) + levelLeft(width, level);
    this.top = (cells[at + CELL.top] ?? 0) + levelTop(height, level);
    this.width = width >> level;
    this.height = height >> level;
    this.right = this.left + this.width - 1;
    this.bottom = this.top + this.height - 1;
  }

  /** Mixes `next.fade` of the texel that `next` has in hand into this one. */
  fadeInto(next: Ink): void {
    const kept = this.alpha > 0 ? 1 - next.fade : 0;
    const added = next.alpha > 0 ? next.fade : 0;
    this.red = this.red * kept + next.red * added;
    this.green = this.green * kept + next.green * added;
    this.blue = this.blue * kept + next.blue * added;
    this.alpha = this.alpha * kept + next.alpha * added;
  }

  /** Takes the texel at `u` and `v` in hand. If it is clear, its colour is not read. */
  sample(): void {
    const { texels, left, top, right, bottom } = this;
    const { isNearest } = this.batch.style;
    const u = isNearest ? Math.floor(this.u + 0.5 + TEXEL_BIAS) : this.u;
    const v = isNearest ? Math.floor(this.v + 0.5 + TEXEL_BIAS) : this.v;
    const x = u < left ? left : u > right ? right : u;
    const y = v < top ? top : v > bottom ? bottom : v;
    const column = x | 0;
    const row = y | 0;
    let a = row * this.rowWords + column * 4;
    let c = a + this.rowWords;
    if (!this.isDecoded) {
      this.decodeCorners(a);
      a = 0;
      c = PAIR_WORDS;
    }
    const wd = (x - column) * (y - row);
    const wb = x - column - wd;
    const wc = y - row - wd;
    const wa = 1 - wb - wc - wd;
    this.alpha = filter(texels, a + 3, c + 3, wa, wb, wc, wd);
    if (!(this.alpha > 0)) return;
    this.red = filter(texels, a, c, wa, wb, wc, wd);
    this.green = filter(texels, a + 1, c + 1, wa, wb, wc, wd);
    this.blue = filter(texels, a + 2, c + 2, wa, wb, wc, wd);
  }

  /** Colours the texel in hand, and blends it into the pixel that starts at `at`. */
  lay(at: number): void {
    const { values, batch } = this;
    if (batch.ramp) {
      this.map(batch.ramp);
    } else {
      this.red *= values[INK.tint] ?? 0;
      this.green *= values[INK.tint + 1] ?? 0;
      this.blue *= values[INK.tint + 2] ?? 0;
      this.alpha *= values[INK.tint + 3] ?? 0;
    }
    if (this.noise) this.dissolve(this.noise);
    if (this.alpha > 0) blendInto(this.pixels, at, batch.blend, this.red, this.green, this.blue, this.alpha);
  }

  /** `sample` and `lay` for a run of pixels with no material. With all in locals, it takes two thirds of the time. */
  layPlainSpan(first: number, end: number): void {
    const { pixels, texels, rowWords, left, top, right, bottom, uPerX, vPerX, values } = this;
    const { blend } = this.batch;
    const tintRed = values[INK.tint] ?? 0;
    const tintGreen = values[INK.tint + 1] ?? 0;
    const tintBlue = values[INK.tint + 2] ?? 0;
    const tintAlpha = values[INK.tint + 3] ?? 0;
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
      const alpha = tintAlpha * filter(texels, a + 3, c + 3, wa, wb, wc, wd);
      if (!(alpha > 0)) continue;
      const red = tintRed * filter(texels, a, c, wa, wb, wc, wd);
      const green = tintGreen * filter(texels, a + 1, c + 1, wa, wb, wc, wd);
      const blue = tintBlue * filter(texels, a + 2, c + 2, wa, wb, wc, wd);
      blendInto(pixels, at, blend, red, green, blue, alpha);
    }
  }

  private decodeCorners(at: number): void {
    const { texels, rowWords, batch } = this;
    const colors = DECODED_BYTES[batch.style.imageLight];
    for (let word = 0; word < PAIR_WORDS; word++) {
      texels[word] = texelWord(batch.image.data, colors, at + word);
      texels[PAIR_WORDS + word] = texelWord(batch.image.data, colors, at + rowWords + word);
    }
  }

  private map(ramp: Float32Array): void {
    const { values } = this;
    const { brightest, light } = this.batch.style;
    const luma = 0.2126 * this.red + 0.7152 * this.green + 0.0722 * this.blue;
    const grey = (values[INK.mapping + 2] ?? 0) > 0.5 ? luma : luma / Math.max(this.alpha, 1e-6);
    const place = unit(grey * (values[INK.mapping] ?? 0) + (values[INK.mapping + 1] ?? 0)) * PIECES;
    const piece = Math.min(place | 0, PIECES - 1);
    const word = piece * 8;
    const share = place - piece;
    const tintAlpha = values[INK.tint + 3] ?? 0;
    const most = brightest * tintAlpha;
    const cover = unit(between(ramp, word + 3, share)) * this.alpha;
    this.red = within(decoded(between(ramp, word, share), light) * (values[INK.tint] ?? 0), most) * cover;
    this.green =
      within(decoded(between(ramp, word + 1, share), light) * (values[INK.tint + 1] ?? 0), most) * cover;
    this.blue =
      within(decoded(between(ramp, word + 2, share), light) * (values[INK.tint + 2] ?? 0), most) * cover;
    this.alpha = tintAlpha * cover;
  }

  private dissolve(noise: Float32Array): void {
    const { values, alpha } = this;
    const { brightest, light } = this.batch.style;
    const x = fract(values[INK.inNoise] ?? 0) * NOISE_TEXELS;
    const y = fract(values[INK.inNoise + 1] ?? 0) * NOISE_TEXELS;
    const rowWords = (NOISE_TEXELS + 1) * 4;
    const word = (y | 0) * rowWords + (x | 0) * 4;
    const upper = between(noise, word, x - (x | 0));
    const height = upper + (between(noise, word + rowWords, x - (x | 0)) - upper) * (y - (y | 0));
    const above = height - (values[INK.dissolve] ?? 0);
    const softness = values[INK.dissolve + 1] ?? 0;
    const kept = unit(above / softness);
    const rim =
      unit(1 - (above - softness) / (values[INK.dissolve + 2] ?? 0)) * unit(values[INK.edge + 3] ?? 0);
    const edgeRed = within(decoded(values[INK.edge] ?? 0, light), brightest);
    const edgeGreen = within(decoded(values[INK.edge + 1] ?? 0, light), brightest);
    const edgeBlue = within(decoded(values[INK.edge + 2] ?? 0, light), brightest);
    this.red = (this.red * (1 - rim) + edgeRed * alpha * rim) * kept;
    this.green = (this.green * (1 - rim) + edgeGreen * alpha * rim) * kept;
    this.blue = (this.blue * (1 - rim) + edgeBlue * alpha * rim) * kept;
    this.alpha = alpha * kept;
  }
}

function blendInto(
  pixels: Float32Array,
  at: number,
  blend: BlendMode,
  red: number,
  green: number,
  blue: number,
  alpha: number,
): void {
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

export const fract = (value: number): number => value - Math.floor(value);
const within = (value: number, most: number): number => (value > 0 ? (value < most ? value : most) : 0);

/** One channel, `share` of the way from the colour at `word` to the next. */
const between = (colors: Float32Array, word: number, share: number): number =>
  (colors[word] ?? 0) * (1 - share) + (colors[word + 4] ?? 0) * share;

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
