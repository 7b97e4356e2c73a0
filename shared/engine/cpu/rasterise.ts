import { SPRITE_WORDS } from '../../compiler/sprite-layout';
import type { Rgba } from '../../document/values';
import type { View } from '../backend';
import { planGlow, premultiplied } from '../glow';
import { type Canvas, INK, Ink } from './ink';
import type { SpriteBatch } from './painter';
import { RibbonBrush } from './ribbon-brush';
import { gatherGlow } from './software-glow';

export type { Canvas };

/** Draws a whole picture, by the same rules as the shaders. */
export function rasterise(canvas: Canvas, view: View, batches: readonly SpriteBatch[]): void {
  const glow = planGlow(view, canvas, batches);
  const backdrop = premultiplied(view.background);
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

/** Draws the sprites of one batch. The sprite in hand lives in fields, so that no float is boxed on a call. */
class Brush {
  private readonly ink: Ink;
  /** Where a record holds its place in the noise, if it dissolves. */
  private readonly grainWord: number | undefined;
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
    return true;
  }

  private drawSpan(sprite: number, first: number, end: number): void {
    const { ink, grainWord, sPerX, tPerX } = this;
    const { sprites, style, ramp } = this.batch;
    const { framePx } = style;
    let { s, t } = this;
    ink.u = (ink.left + ink.right) / 2 + s * framePx[0];
    ink.v = (ink.top + ink.bottom) / 2 + t * framePx[1];
    ink.uPerX = sPerX * framePx[0];
    ink.vPerX = tPerX * framePx[1];
    if (grainWord === undefined && !ramp) return ink.layPlainSpan(first, end);
    for (let at = first; at < end; at += 4, s += sPerX, t += tPerX, ink.u += ink.uPerX, ink.v += ink.vPerX) {
      ink.sample();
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
