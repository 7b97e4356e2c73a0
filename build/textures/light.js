import { bell, clouds, noise, rim, smooth, unit } from './shading.js';

/** @type {(along: number, across: number, width: number) => number} */
const ray = (along, across, width) => unit(1 - Math.abs(along)) ** 1.6 * bell(across, width);

/** @type {Record<string, import('./shading.js').Recipe>} */
export const LIGHT = {
  glow: { sizePx: [128, 128], shade: (x, y) => [1, unit(1 - Math.hypot(x, y)) ** 2.4] },
  spark: {
    sizePx: [64, 64],
    shade: (x, y) => [
      1,
      (bell(Math.hypot(x, y), 0.22) * 1.3 + 0.35 * unit(1 - Math.hypot(x, y)) ** 2) * rim(x, y),
    ],
  },
  star: {
    sizePx: [64, 64],
    shade: (x, y) => [
      1,
      (ray(x, y, 0.075) + ray(y, x, 0.075) + 0.9 * Math.exp(-(x * x + y * y) / 0.05)) *
        smooth(1, 0.9, Math.hypot(x, y)),
    ],
  },
  burst: {
    sizePx: [256, 256],
    shade: (x, y) => {
      const radius = Math.hypot(x, y) + 1e-6;
      const reach = 0.3 + 0.7 * noise((x / radius) * 9 + 30, (y / radius) * 9 + 12) ** 2;
      return [1, unit(1 - radius / reach) ** 1.4 + bell(radius, 0.16)];
    },
  },
  flare: {
    sizePx: [256, 64],
    shade: (x, y) => [
      1,
      (ray(x, y, 0.1) + 0.9 * bell(Math.hypot(x * 4, y), 0.42)) * smooth(1, 0.7, Math.abs(y)),
    ],
  },
  streak: {
    sizePx: [128, 32],
    shade: (x, y) => {
      const body = smooth(-1, 0.7, x) * Math.sqrt(unit(1 - unit((x - 0.7) / 0.3) ** 2));
      return [1, body * bell(y, 0.05 + 0.4 * body) * smooth(1, 0.8, Math.abs(y))];
    },
  },
  ring: {
    sizePx: [256, 256],
    shade: (x, y) => {
      const radius = Math.hypot(x, y);
      const wake = Math.exp((radius - 0.88) * 11) * (0.55 + 0.9 * clouds(x * 4 + 20, y * 4));
      return [1, wake * smooth(0.97, 0.88, radius)];
    },
  },
  halo: {
    sizePx: [256, 256],
    shade: (x, y) => {
      const gap = Math.hypot(x, y) - 0.78;
      return [1, (bell(gap, 0.02) + 0.35 * bell(gap, 0.09)) * smooth(0.22, 0.15, gap)];
    },
  },
  crescent: {
    sizePx: [256, 256],
    shade: (x, y) => {
      const [outer, inner] = [Math.hypot(x, y), Math.hypot(x + 0.34, y)];
      const body = smooth(0.92, 0.89, outer) * smooth(0.92, 1.22, inner);
      return [1, body * (0.8 + 0.5 * noise(outer * 46, Math.atan2(y, x) * 1.2 + 9))];
    },
  },
  bolt: {
    sizePx: [256, 96],
    shade: (x, y) => {
      const ends = smooth(1, 0.8, Math.abs(x));
      /** @type {(salt: number) => number} Straight pieces, large and small. */
      const jag = (salt) =>
        [3.1, 7.3, 17].reduce((sum, pace) => {
          const at = Math.floor(x * pace);
          const [from, to] = [noise(at, salt + Math.round(pace)), noise(at + 1, salt + Math.round(pace))];
          return sum + ((from + (to - from) * (x * pace - at) - 0.5) * 2.4) / pace;
        }, 0);
      const main = y - jag(3) * ends;
      const fork = main - jag(40) * 0.9 * smooth(-0.4, 0, x);
      const light = bell(main, 0.05) + 0.4 * bell(main, 0.2) + 0.6 * bell(fork, 0.03) * smooth(0.8, 0, x);
      return [1, light * ends * smooth(1, 0.8, Math.abs(y))];
    },
  },
};
