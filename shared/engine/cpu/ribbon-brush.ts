import { RUNG_WORDS } from '../../compiler/ribbon-layout';
import type { View } from '../backend';
import { type Canvas, fract, INK, Ink, unit } from './ink';
import type { RibbonBatch, SpriteBatch } from './painter';

/** A vertex is the ink's values, and then these. All but `x` and `y` vary evenly over a triangle. */
const ACROSS = INK.words;
const AHEAD = ACROSS + 1;
const HALF = ACROSS + 2;
const SOFTNESS = ACROSS + 3;
const U = ACROSS + 4;
const NOISE_SPAN = ACROSS + 5;
const X = ACROSS + 6;
const Y = ACROSS + 7;

const floats = (): Float64Array => new Float64Array(Y + 1);

/** Draws the ribbons of one batch, by the same rules as shaders/ribbons.wgsl. */
export class RibbonBrush {
  private readonly ink: Ink;
  private readonly grainWord: number | undefined;
  /** The words of a vertex that this batch uses. */
  private readonly varying: Int32Array;
  /** The strip's last three vertices. */
  private readonly corners = [floats(), floats(), floats()] as const;
  private readonly perX = floats();
  private readonly perY = floats();
  private readonly pixel = floats();

  constructor(
    private readonly canvas: Canvas,
    batch: SpriteBatch,
    private readonly ribbons: RibbonBatch,
  ) {
    this.ink = new Ink(canvas.pixels, batch, ribbons.layout, this.pixel);
    this.grainWord = ribbons.layout.fields.find(({ key }) => key === 'grain')?.word;
    const run = (first: number, count: number): number[] =>
      Array.from({ length: count }, (_, at) => first + at);
    this.varying = Int32Array.from([
      ...run(INK.tint, 4),
      ...run(ACROSS, 5),
      ...(batch.ramp ? run(INK.mapping, 3) : []),
      ...(this.grainWord ? [...run(INK.dissolve, 8), ...run(INK.inNoise, 2), NOISE_SPAN] : []),
    ]);
  }

  drawAll(view: View): void {
    const { words, layout, rungs } = this.ribbons;
    const { corners } = this;
    for (let first = 0; first < words.length; first += rungs * layout.strideWords) {
      for (let vertex = 0; vertex < 2 * rungs; vertex++) {
        const rung = first + (vertex >> 1) * layout.strideWords;
        this.place(corners[vertex % 3] ?? corners[0], rung, vertex & 1, view);
        if (vertex >= 2) this.drawTriangle();
        if (vertex % 2 === 0) this.ink.chooseFrame((words[rung + RUNG_WORDS.frame] ?? 0) | 0);
      }
    }
  }

  private place(vertex: Float64Array, rung: number, side: number, { center, scale }: View): void {
    const { words } = this.ribbons;
    const wanted = (words[rung + RUNG_WORDS.halfWidth] ?? 0) * scale;
    const half = Math.max(wanted, 0.5) + 0.5;
    const across = Math.min((words[rung + RUNG_WORDS.reach + side] ?? 0) * scale, half) * (2 * side - 1);
    const ahead = (words[rung + RUNG_WORDS.cap] ?? 0) * half;
    const normalX = words[rung + RUNG_WORDS.normal] ?? 0;
    const normalY = words[rung + RUNG_WORDS.normal + 1] ?? 0;
    const x = ((words[rung + RUNG_WORDS.center] ?? 0) - center[0]) * scale + this.canvas.width / 2;
    const y = ((words[rung + RUNG_WORDS.center + 1] ?? 0) - center[1]) * scale + this.canvas.height / 2;
    vertex[X] = x + normalX * across + normalY * ahead;
    vertex[Y] = y + normalY * across - normalX * ahead;
    vertex[ACROSS] = across;
    vertex[AHEAD] = ahead;
    vertex[HALF] = half;
    vertex[SOFTNESS] = words[rung + RUNG_WORDS.softness] ?? 0;
    vertex[U] = words[rung + RUNG_WORDS.u] ?? 0;
    this.ink.load(words, rung, rung + RUNG_WORDS.color, vertex);
    for (let at = INK.tint; at < INK.tint + 4; at++) vertex[at] = (vertex[at] ?? 0) * Math.min(2 * wanted, 1);
    if (this.grainWord === undefined) return;
    vertex[INK.inNoise] = words[rung + this.grainWord] ?? 0;
    vertex[INK.inNoise + 1] = words[rung + this.grainWord + 1] ?? 0;
    vertex[NOISE_SPAN] = words[rung + this.grainWord + 3] ?? 0;
  }

  private drawTriangle(): void {
    const { corners, varying, perX, perY, pixel } = this;
    const { width, height } = this.canvas;
    const a = corners[0];
    const b = corners[1];
    const c = corners[2];
    const upper = isAbove(b, a) ? b : a;
    const lower = upper === a ? b : a;
    const top = isAbove(c, upper) ? c : upper;
    const bottom = isAbove(c, lower) ? lower : c;
    const middle = top === c ? upper : bottom === c ? lower : c;

    const topX = top[X] ?? 0;
    const topY = top[Y] ?? 0;
    const middleX = middle[X] ?? 0;
    const middleY = middle[Y] ?? 0;
    const bottomX = bottom[X] ?? 0;
    const bottomY = bottom[Y] ?? 0;
    const area = (middleX - topX) * (bottomY - topY) - (bottomX - topX) * (middleY - topY);
    if (area === 0 || !Number.isFinite(area)) return;

    let hasSlopes = false;
    const endRow = Math.min(Math.ceil(bottomY - 0.5), height);
    for (let row = Math.max(Math.ceil(topY - 0.5), 0); row < endRow; row++) {
      // Each edge is followed from its upper end, so two triangles that share it split its pixels exactly.
      const y = row + 0.5;
      const long = topX + ((bottomX - topX) * (y - topY)) / (bottomY - topY);
      const short =
        y < middleY
          ? topX + ((middleX - topX) * (y - topY)) / (middleY - topY)
          : middleX + ((bottomX - middleX) * (y - middleY)) / (bottomY - middleY);
      const first = Math.max(Math.ceil(Math.min(long, short) - 0.5), 0);
      const end = Math.min(Math.ceil(Math.max(long, short) - 0.5), width);
      for (let column = first; column < end; column++) {
        for (let nth = 0; nth < varying.length; nth++) {
          const at = varying[nth] ?? 0;
          const start = top[at] ?? 0;
          if (!hasSlopes) {
            const toMiddle = (middle[at] ?? 0) - start;
            const toBottom = (bottom[at] ?? 0) - start;
            perX[at] = (toMiddle * (bottomY - topY) - toBottom * (middleY - topY)) / area;
            perY[at] = (toBottom * (middleX - topX) - toMiddle * (bottomX - topX)) / area;
          }
          pixel[at] = start + (perX[at] ?? 0) * (column + 0.5 - topX) + (perY[at] ?? 0) * (y - topY);
        }
        hasSlopes = true;
        this.shade((row * width + column) * 4);
      }
    }
  }

  private shade(at: number): void {
    const { ink, pixel } = this;
    const across = pixel[ACROSS] ?? 0;
    const ahead = pixel[AHEAD] ?? 0;
    const half = pixel[HALF] ?? 0;
    const v = across / (2 * half - 1);
    const depth = half - Math.sqrt(across * across + ahead * ahead);
    const inside = unit(depth / Math.max((pixel[SOFTNESS] ?? 0) * half, 1));
    const cover = inside * inside * (3 - 2 * inside);
    ink.red = ink.green = ink.blue = ink.alpha = 1;
    if (this.ribbons.isTextured) {
      ink.u = ink.left + fract(pixel[U] ?? 0) * ink.width - 0.5;
      ink.v = ink.top + (v + 0.5) * ink.height - 0.5;
      ink.sample();
    }
    ink.red *= cover;
    ink.green *= cover;
    ink.blue *= cover;
    ink.alpha *= cover;
    if (this.grainWord !== undefined)
      pixel[INK.inNoise + 1] = (pixel[INK.inNoise + 1] ?? 0) + v * (pixel[NOISE_SPAN] ?? 0);
    if (ink.alpha > 0) ink.lay(at);
  }
}

const isAbove = (a: Float64Array, b: Float64Array): boolean => (a[Y] ?? 0) < (b[Y] ?? 0);
