import { CELL } from '../../compiler/frame-table';
import { SPRITE_LAYOUT, SPRITE_WORDS } from '../../compiler/sprite-layout';
import type { Rgba } from '../../document/values';
import { backdropOf } from '../backdrop';
import type { View } from '../backend';
import { planGlow } from '../glow';
import { type Canvas, INK, Ink } from './ink';
import type { SpriteBatch } from './painter';
import { RibbonBrush } from './ribbon-brush';
import { gatherGlow } from './software-glow';
import { decodeAhead } from './texels';

/** Draws a whole picture, by the same rules as the shaders. */
export function rasterise(canvas: Canvas, view: View, batches: readonly SpriteBatch[]): void {
  decodeAhead(batches);
  const glow = planGlow(view, canvas, batches);
  const backdrop = backdropOf(view);
  drawOn(glow?.firstClear ?? backdrop, canvas, view, batches);
  const addGlow = glow && gatherGlow(canvas, glow);
  if (glow?.redraws) drawOn(backdrop, canvas, view, batches);
  addGlow?.();
}

function drawOn(backdrop: Rgba, canvas: Canvas, view: View, batches: readonly SpriteBatch[]): void {
  const { pixels } = canvas;
  pixels.set(backdrop);
  for (let filled = 4; filled < pixels.length; filled *= 2) pixels.copyWithin(filled, 0, filled);
  for (const batch of batches) {
    if (batch.ribbons) new RibbonBrush(canvas, batch, batch.ribbons).drawAll(view);
    const brush = new Brush(canvas, batch);
    for (let at = 0; at < batch.sprites.length; at += batch.layout.strideWords) brush.drawSprite(at, view);
  }
}

const wholeSide = (sidePx: number): number => Math.sign(sidePx) * Math.max(Math.round(Math.abs(sidePx)), 1);

/** The nearest middle at which a span starts on the edge of a pixel. The bias settles a tie as the shader does. */
function onWholePixels(middlePx: number, spanPx: number): number {
  const halfPx = Math.round(spanPx) / 2;
  return Math.floor(middlePx - halfPx + 0.501) + halfPx;
}

/** Draws the sprites of one batch. The sprite in hand lives in fields, so that no float is boxed on a call. */
class Brush {
  private readonly ink: Ink;
  /** Where a record holds its place in the noise, if it dissolves. */
  private readonly grainWord: number | undefined;
  /** The ink that reads the next frame, and where a record names it, if frames blend. */
  private readonly crossfade: { readonly ink: Ink; readonly word: number } | undefined;
  private readonly isPlain: boolean;
  /** The place on the quad of the row's first pixel, and its change from pixel to pixel. */
  private s = 0;
  private t = 0;
  private sPerX = 0;
  private tPerX = 0;

  constructor(
    private readonly canvas: Canvas,
    private readonly batch: SpriteBatch,
  ) {
    this.ink = new Ink(canvas.pixels, batch, batch.layout);
    this.grainWord = batch.layout.fields.find(({ key }) => key === 'grain')?.word;
    const field = batch.layout.fields.find(({ key }) => key === 'crossfade');
    this.crossfade = field && { ink: new Ink(canvas.pixels, batch, batch.layout), word: field.word };
    this.isPlain =
      this.ink.isDecoded && batch.layout.strideWords === SPRITE_LAYOUT.strideWords && !batch.style.isNearest;
  }

  drawSprite(at: number, { center, scale, snaps }: View): void {
    const { sprites, cells } = this.batch;
    const { width, height } = this.canvas;
    const cell = ((sprites[at + SPRITE_WORDS.frame] ?? 0) | 0) * CELL.words;
    let sideX = (sprites[at + SPRITE_WORDS.size] ?? 0) * (cells[cell + CELL.span] ?? 1) * scale;
    let sideY = (sprites[at + SPRITE_WORDS.size + 1] ?? 0) * (cells[cell + CELL.span + 1] ?? 1) * scale;
    if (snaps) [sideX, sideY] = [wholeSide(sideX), wholeSide(sideY)];
    const rotation = sprites[at + SPRITE_WORDS.rotation] ?? 0;
    const cos = Math.cos(rotation);
    const sin = Math.sin(rotation);
    // From the frame's pivot to its middle.
    const offsetX = (0.5 - (cells[cell + CELL.pivot] ?? 0.5)) * sideX;
    const offsetY = (0.5 - (cells[cell + CELL.pivot + 1] ?? 0.5)) * sideY;
    const pivotX = ((sprites[at + SPRITE_WORDS.center] ?? 0) - center[0]) * scale + width / 2;
    const pivotY = ((sprites[at + SPRITE_WORDS.center + 1] ?? 0) - center[1]) * scale + height / 2;
    let x = pivotX + offsetX * cos - offsetY * sin;
    let y = pivotY + offsetX * sin + offsetY * cos;
    if (snaps) {
      x = onWholePixels(x, Math.abs(sideX * cos) + Math.abs(sideY * sin));
      y = onWholePixels(y, Math.abs(sideX * sin) + Math.abs(sideY * cos));
    }
    this.ink.areaPx = Math.abs(sideX * sideY);
    if (sideX * sideY === 0 || !Number.isFinite(x + y + sideX + sideY + rotation) || !this.takeLook(at))
      return;

    // A pixel's place on the quad, from -0.5 to 0.5 along each of its sides, is linear in x and y.
    const sPerX = cos / sideX;
    const sPerY = sin / sideX;
    const tPerX = -sin / sideY;
    const tPerY = cos / sideY;
    this.sPerX = sPerX;
    this.tPerX = tPerX;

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
      this.s = across * sPerX + down * sPerY;
      this.t = across * tPerX + down * tPerY;
      this.drawSpan(at, (row * width + first) * 4, (row * width + end) * 4);
    }
  }

  /** Takes the sprite's tint and frame, unless it is invisible. */
  private takeLook(at: number): boolean {
    const { sprites } = this.batch;
    const color = at + SPRITE_WORDS.color;
    const alpha = sprites[color + 3] ?? 0;
    const sum = (sprites[color] ?? 0) + (sprites[color + 1] ?? 0) + (sprites[color + 2] ?? 0) + alpha;
    if (alpha <= 0 || !Number.isFinite(sum)) return false;
    this.ink.load(sprites, at, color, this.ink.values);
    this.ink.chooseFrame((sprites[at + SPRITE_WORDS.frame] ?? 0) | 0);
    if (this.crossfade) {
      const { ink, word } = this.crossfade;
      ink.areaPx = this.ink.areaPx;
      ink.fade = sprites[at + word + 1] ?? 0;
      ink.chooseFrame((sprites[at + word] ?? 0) | 0);
    }
    return true;
  }

  /** Puts an ink on the first pixel of the span. */
  private aim(ink: Ink): void {
    ink.u = (ink.left + ink.right) / 2 + this.s * ink.width;
    ink.v = (ink.top + ink.bottom) / 2 + this.t * ink.height;
    ink.uPerX = this.sPerX * ink.width;
    ink.vPerX = this.tPerX * ink.height;
  }

  private drawSpan(sprite: number, first: number, end: number): void {
    const { ink, grainWord, sPerX, tPerX } = this;
    const { sprites } = this.batch;
    const next = this.crossfade?.ink;
    let { s, t } = this;
    this.aim(ink);
    if (this.isPlain) return ink.layPlainSpan(first, end);
    if (next) this.aim(next);
    for (let at = first; at < end; at += 4, s += sPerX, t += tPerX, ink.u += ink.uPerX, ink.v += ink.vPerX) {
      ink.sample();
      if (next) {
        next.sample();
        ink.fadeInto(next);
        next.u += next.uPerX;
        next.v += next.vPerX;
      }
      if (!(ink.alpha > 0)) continue;
      if (grainWord !== undefined) {
        const grain = sprite + grainWord;
        ink.values[INK.inNoise] = (sprites[grain] ?? 0) + s * (sprites[grain + 2] ?? 0);
        ink.values[INK.inNoise + 1] = (sprites[grain + 1] ?? 0) + t * (sprites[grain + 3] ?? 0);
      }
      ink.lay(at);
    }
  }
}
