import { bell, chance, clouds, noise, smooth, TAU, unit } from './shading.js';

/** Which of a sheet's four drawings a cell holds. @type {(t: number) => number} */
const variantOf = (t) => Math.round(t * 4);

/** A heap of balls, each `[x, y, z, radius]`. @type {(variant: number) => [number, number, number, number][]} */
const heap = (variant) =>
  Array.from({ length: 22 }, (_, ball) => {
    const reach = Math.sqrt(ball / 21);
    const angle = ball * 2.4 + variant + chance(ball, variant) * 0.9;
    const radius = (0.31 - 0.08 * reach) * (0.75 + 0.5 * chance(ball, variant + 9));
    const distance = 0.64 * reach * (0.85 + 0.15 * chance(ball, variant + 20));
    return [distance * Math.cos(angle), distance * Math.sin(angle), 0.34 * (1 - reach ** 2), radius];
  });
const HEAPS = [0, 1, 2, 3].map(heap);

/** 1 along a leaf-shaped jet that leaves the origin, and 0 at its outline.
 * @type {(x: number, y: number, angle: number, length: number, width: number) => number} */
const jet = (x, y, angle, length, width) => {
  const along = (x * Math.cos(angle) + y * Math.sin(angle)) / length;
  const across = y * Math.cos(angle) - x * Math.sin(angle);
  if (along <= 0 || along >= 1) return 0;
  const girth = Math.sin(Math.PI * along ** 0.62) ** 1.3;
  return unit(girth - Math.abs(across) / width) * (1 - 0.35 * along);
};

/** In all but `billow` and `cracks`, grey is heat, for a gradient map.
 * @type {Record<string, import('./shading.js').Recipe>} */
export const COMBAT = {
  // Lit from the top left, so it should turn only a little.
  billow: {
    sizePx: [128, 128],
    columns: 2,
    rows: 2,
    shade: (x, y, t) => {
      const variant = variantOf(t);
      const u = x + (clouds(x * 3 + variant * 7, y * 3) - 0.5) * 0.16;
      const v = y + (clouds(x * 3, y * 3 + 30 + variant * 7) - 0.5) * 0.16;
      let [light, weights, depth] = [0, 1e-9, -1];
      for (const [ballX, ballY, ballZ, radius] of HEAPS[variant] ?? []) {
        const [nx, ny] = [(u - ballX) / radius, (v - ballY) / radius];
        const inset = (1 - Math.hypot(nx, ny)) * radius;
        const nz = Math.sqrt(unit(1 - nx * nx - ny * ny));
        const weight = Math.exp((ballZ + nz * radius) * 22) * smooth(-0.04, 0.05, inset);
        light += weight * (0.55 * nz - 0.35 * nx - 0.7 * ny);
        weights += weight;
        depth = Math.max(depth, inset);
      }
      return [0.6 + (0.36 * light) / weights - 0.17 * y - 0.06 * x, smooth(-0.02, 0.06, depth)];
    },
  },
  tongue: {
    sizePx: [128, 96],
    columns: 2,
    rows: 2,
    shade: (x, y, t) => {
      const variant = variantOf(t);
      const along = unit((x + 0.95) / 1.9);
      const sway = Math.sin(along * 6.5 + variant * 1.9) * 0.26 * along;
      const across = y + sway + (noise(x * 2.6 + variant * 9, y * 2.2) - 0.5) * 0.5 * along;
      const fork = variant % 2 ? 0.42 : -0.42;
      const heat = Math.max(jet(x + 0.95, across, 0, 1.9, 0.66), 0.7 * jet(x + 0.75, across, fork, 1.3, 0.3));
      return [heat * 1.15, smooth(0, 0.07, heat)];
    },
  },
  spike: {
    sizePx: [128, 32],
    hasEdges: true,
    shade: (x, y) => {
      const girth = x > 0.45 ? (0.98 - x) / 0.53 : (x + 0.98) / 1.43;
      return [1, Number(Math.abs(y) < 0.9 * unit(girth) ** 1.3)];
    },
  },
  impact: {
    sizePx: [192, 192],
    columns: 2,
    rows: 2,
    hasEdges: true,
    shade: (x, y, t) => {
      const variant = variantOf(t);
      const points = 9 + variant;
      let heat = 0;
      for (let point = 0; point < points; point++) {
        const angle = ((point + 0.6 * chance(point, variant)) / points) * TAU;
        const length = (point % 2 ? 0.42 : 0.72) + 0.26 * chance(point, variant + 5);
        const along = (x * Math.cos(angle) + y * Math.sin(angle)) / length;
        const across = Math.abs(y * Math.cos(angle) - x * Math.sin(angle));
        if (along > 0) heat = Math.max(heat, unit(1 - along) ** 1.5 - across / 0.2);
      }
      return [0.45 + heat * 1.3, Number(heat > 0)];
    },
  },
  // The barrel's mouth is at 0.08 of the width.
  muzzle: {
    sizePx: [192, 128],
    columns: 2,
    rows: 2,
    shade: (x, y, t) => {
      const variant = variantOf(t);
      const [u, v] = [(x + 0.86) * 1.5, y];
      const streaks = clouds(Math.atan2(v, u + 0.5) * 13 + variant * 11, u * 1.6 + 5) - 0.5;
      const jets = [-1, 1].flatMap((side) => [
        jet(u, v, side * (0.95 + 0.2 * chance(side, variant)), 0.8 + 0.2 * chance(variant, side), 0.17),
        jet(u, v, side * 0.36, 1.2 + 0.5 * chance(side, variant + 4), 0.17),
      ]);
      const body = Math.max(jet(u, v, 0, 2.3 + 0.45 * chance(3, variant), 0.36), ...jets);
      const heat = body * 1.15 + streaks * 0.9 * smooth(0, 0.12, body) * unit(0.3 + u);
      return [heat, smooth(0.02, 0.12, heat)];
    },
  },
  cracks: {
    sizePx: [256, 256],
    shade: (x, y) => {
      const radius = Math.hypot(x, y);
      const bend = Math.abs(((radius * 5 + noise(x * 2 + 5, y * 2 + 5) * 2) % 1) - 0.5) * 0.09;
      const place = ((Math.atan2(y, x) + bend / (radius + 0.15)) / TAU + 1) * 11;
      const crack = Math.floor(place) % 11;
      const gap = (Math.abs((place % 1) - 0.3 - 0.4 * chance(crack, 2)) * TAU * radius) / 11;
      const width = 0.04 * (1 - radius / (0.55 + 0.42 * chance(crack, 7)));
      return [1, smooth(0.006, -0.006, gap - width) * smooth(0, 0.004, width) + 0.7 * bell(radius, 0.2)];
    },
  },
};
