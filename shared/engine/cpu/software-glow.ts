import { present } from '../../lookup';
import { BRIGHTEST_SOURCE, type GlowPass, type GlowPlan } from '../glow';
import { Scratch } from '../glow-scratch';
import type { Canvas } from './ink';

/** Pictures are drawn one at a time on a thread, so all of them share these. */
const scratch = new Scratch((width, height) => ({
  width,
  height,
  pixels: new Float32Array(width * height * 4),
  destroy: (): void => {},
}));

/** Blurs the light of `canvas`, and returns what adds it back, by the same rules as shaders/glow.wgsl. */
export function gatherGlow(canvas: Canvas, { passes, lobes, weight, backdropAlpha }: GlowPlan): () => void {
  const pictures = scratch.fit(passes);
  const pictureOf = (pass: number): Canvas => (pass < 0 ? canvas : present(pictures[pass], 'a pass'));
  passes.forEach((pass, index) => {
    pictureOf(index).pixels.fill(0);
    (pass.kind === 'halve' ? halve : blur)(pictureOf(pass.from), pictureOf(index), pass);
  });
  return () => {
    for (const { from, pixelsPerTexel } of lobes)
      addStretched(pictureOf(from), canvas, pixelsPerTexel, weight);
    const { pixels } = canvas;
    for (let at = 3; at < pixels.length; at += 4)
      pixels[at] = backdropAlpha + (pixels[at] ?? 0) * (1 - backdropAlpha);
  };
}

function halve({ width, height, pixels }: Canvas, into: Canvas, { threshold, backdrop }: GlowPass): void {
  const [backRed, backGreen, backBlue] = backdrop;
  const sums = into.pixels;
  for (let row = 0, at = 0; row < height; row++) {
    for (let column = 0; column < width; column++, at += 4) {
      const shows = 1 - (pixels[at + 3] ?? 0);
      const red = bounded((pixels[at] ?? 0) - backRed * shows);
      const green = bounded((pixels[at + 1] ?? 0) - backGreen * shows);
      const blue = bounded((pixels[at + 2] ?? 0) - backBlue * shows);
      const peak = Math.max(red, green, blue);
      if (peak <= threshold) continue;
      const share = (1 - threshold / peak) / 4;
      const to = ((row >> 1) * into.width + (column >> 1)) * 4;
      sums[to] = (sums[to] ?? 0) + red * share;
      sums[to + 1] = (sums[to + 1] ?? 0) + green * share;
      sums[to + 2] = (sums[to + 2] ?? 0) + blue * share;
    }
  }
}

const bounded = (light: number): number => (light > 0 ? Math.min(light, BRIGHTEST_SOURCE) : 0);

/** It spreads each texel's light rather than gathering it, because most texels have none. */
function blur(
  { width, height, pixels }: Canvas,
  into: Canvas,
  { axis, sigmaTexels, reachTexels }: GlowPass,
): void {
  const bell = Float64Array.from({ length: 2 * reachTexels + 1 }, (_, at) =>
    Math.exp(-0.5 * ((at - reachTexels) / sigmaTexels) ** 2),
  );
  const total = bell.reduce((sum, weight) => sum + weight);
  const weights = bell.map((weight) => weight / total);
  const isAcross = axis[0] > 0;
  const [stride, length] = isAcross ? [4, width] : [4 * width, height];
  const sums = into.pixels;
  for (let row = 0, at = 0; row < height; row++) {
    for (let column = 0; column < width; column++, at += 4) {
      const red = pixels[at] ?? 0;
      const green = pixels[at + 1] ?? 0;
      const blue = pixels[at + 2] ?? 0;
      if (red + green + blue === 0) continue;
      const place = isAcross ? column : row;
      const last = Math.min(reachTexels, length - 1 - place);
      for (let offset = -Math.min(reachTexels, place); offset <= last; offset++) {
        const weight = weights[offset + reachTexels] ?? 0;
        const to = at + offset * stride;
        sums[to] = (sums[to] ?? 0) + red * weight;
        sums[to + 1] = (sums[to + 1] ?? 0) + green * weight;
        sums[to + 2] = (sums[to + 2] ?? 0) + blue * weight;
      }
    }
  }
}

function addStretched(
  lobe: Canvas,
  { width, height, pixels }: Canvas,
  pixelsPerTexel: number,
  weight: number,
): void {
  const texels = lobe.pixels;
  const line = new Float32Array((lobe.width + 1) * 4);
  for (let row = 0; row < height; row++) {
    const y = Math.min(Math.max((row + 0.5) / pixelsPerTexel - 0.5, 0), lobe.height - 1);
    const upper = (y | 0) * lobe.width * 4;
    const lower = Math.ceil(y) * lobe.width * 4;
    const down = y - (y | 0);
    for (let at = 0; at < lobe.width * 4; at++) {
      line[at] = ((texels[upper + at] ?? 0) * (1 - down) + (texels[lower + at] ?? 0) * down) * weight;
    }
    for (let column = 0, at = row * width * 4; column < width; column++, at += 4) {
      const x = Math.min(Math.max((column + 0.5) / pixelsPerTexel - 0.5, 0), lobe.width - 1);
      const left = (x | 0) * 4;
      const across = x - (x | 0);
      for (let part = 0; part < 3; part++) {
        const light = (line[left + part] ?? 0) * (1 - across) + (line[left + 4 + part] ?? 0) * across;
        pixels[at + part] = (pixels[at + part] ?? 0) + light;
      }
    }
  }
}
