import { clouds, rim, smooth, unit } from './shading.js';

/** @type {Record<string, import('./shading.js').Recipe>} */
export const VAPOUR = {
  smoke: {
    sizePx: [128, 128],
    shade: (x, y) => {
      const billow = clouds(x * 2.2 + 4, y * 2.2 + 9);
      const density = smooth(1.05, 0.2, Math.hypot(x, y) + (0.5 - billow) * 0.9);
      return [0.55 + 0.75 * billow, density * rim(x, y)];
    },
  },
  flame: {
    sizePx: [128, 128],
    shade: (x, y) => {
      const [bentX, bentY] = [
        x + clouds(x * 1.7, y * 1.7 + 5) - 0.5,
        y + clouds(x * 1.7 + 11, y * 1.7) - 0.5,
      ];
      const licks = 1 - Math.abs(2 * clouds(bentX * 2 + 3, bentY * 1.4 + 8) - 1);
      return [1, smooth(0.95, 0.1, Math.hypot(bentX * 1.15, bentY)) * (0.3 + 0.7 * licks ** 3) * rim(x, y)];
    },
  },
  // It swells and breaks up once, for the play mode `stretch`.
  'smoke-puff': {
    sizePx: [128, 128],
    columns: 4,
    rows: 4,
    shade: (x, y, t) => {
      const size = 0.42 + 0.5 * (1 - (1 - t) ** 2.5);
      const [u, v] = [x / size, y / size];
      /** @type {(lift: number) => number} */
      const billow = (lift) => clouds(u * 1.9 + 14 + t * 0.5, (v + lift) * 1.9 + 3 + t * 0.8);
      const density = smooth(1.05, 0.45, Math.hypot(u, v) + (0.5 - billow(0)) * 0.9);
      const left = smooth(t * 0.95 - 0.35, t * 0.95 + 0.15, billow(0));
      // Lit from above: brighter where the cloud thins upward.
      const light = 0.8 + (billow(0) - billow(-0.12)) * 1.3 - v * 0.14;
      return [light, density * left * (1 - t ** 3) * smooth(1, 0.85, Math.hypot(x, y))];
    },
  },
  // Its last frame leads into its first, for the play mode `loop`.
  'flame-loop': {
    sizePx: [96, 128],
    columns: 4,
    rows: 4,
    shade: (x, y, t) => {
      /** @type {(salt: number) => number} Two layers rise half a loop apart, and each is unseen as it starts again. */
      const rising = (salt) =>
        [t, (t + 0.5) % 1].reduce(
          (sum, phase, layer) =>
            sum +
            Math.sin(Math.PI * phase) * (clouds(x * 1.7 + salt + layer * 7, y * 1.5 + phase * 2.6) - 0.5),
          0,
        );
      const height = unit((0.75 - y) / 1.6);
      const across = x + rising(3) * (0.15 + 1.1 * height);
      const width = 0.72 * (1 - 0.8 * height ** 1.3);
      const body =
        Math.hypot(across / width, (y - 0.45) / (y > 0.45 ? 0.48 : 1.3)) + rising(21) * 1.1 * height;
      const edge = smooth(1, 0.85, Math.max(Math.abs(x), Math.abs(y)));
      return [0.5 + 0.5 * smooth(0.85, 0.25, body), smooth(1, 0.7, body) * edge];
    },
  },
};
