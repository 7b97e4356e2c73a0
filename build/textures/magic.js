import { bell, chance, clouds, smooth, TAU, unit } from './shading.js';

const LETTERS = [18, 22, 17, 6, 19];

/** @type {(x: number, y: number, ends: [number, number, number, number]) => number} */
const gapToLine = (x, y, [ax, ay, bx, by]) => {
  const [dx, dy] = [bx - ax, by - ay];
  const along = unit(((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy));
  return Math.hypot(x - ax - dx * along, y - ay - dy * along);
};

/** The gap to a made-up letter: a stem and three strokes, within ±1.
 * @type {(x: number, y: number, letter: number) => number} */
const gapToRune = (x, y, letter) => {
  const stem = chance(letter, 1) < 0.5 ? 0 : -0.55;
  const strokes = [0, 1, 2].map((stroke) => {
    const from = (stroke - 1) * 0.7;
    const side = stem === 0 && chance(letter, stroke + 2) < 0.5 ? -0.6 : 0.6;
    const to = from + (chance(letter, stroke + 6) < 0.5 - from * 0.7 ? 0.65 : -0.65);
    return stroke === letter % 4 ? 1 : gapToLine(x, y, [stem, from, side, to]);
  });
  return Math.min(gapToLine(x, y, [stem, -0.9, stem, 0.9]), ...strokes);
};

/** A point as seen from the nearest of `count` spokes: `[along, across, spoke]`.
 * @type {(x: number, y: number, count: number) => [number, number, number]} */
const fold = (x, y, count) => {
  const spoke = Math.round((Math.atan2(y, x) / TAU) * count);
  const [cos, sin] = [Math.cos((spoke / count) * TAU), Math.sin((spoke / count) * TAU)];
  return [x * cos + y * sin, y * cos - x * sin, (spoke + count) % count];
};

/** @type {(gap: number, halfWidth: number) => number} */
const ink = (gap, halfWidth) => smooth(halfWidth + 0.004, halfWidth - 0.004, Math.abs(gap));

/** @type {Record<string, import('./shading.js').Recipe>} */
export const MAGIC = {
  // It looks the same after a sixth of a turn, as the sigil does after a quarter, so both can turn in a short loop.
  runes: {
    sizePx: [384, 384],
    shade: (x, y) => {
      const radius = Math.hypot(x, y);
      const [along, across, letter] = fold(x, y, 30);
      const rune =
        gapToRune(across / 0.07, (0.825 - along) / 0.07, LETTERS[letter % LETTERS.length] ?? 0) * 0.07;
      return [
        1,
        ink(radius - 0.97, 0.012) + ink(radius - 0.93, 0.004) + ink(radius - 0.72, 0.007) + ink(rune, 0.009),
      ];
    },
  },
  sigil: {
    sizePx: [256, 256],
    shade: (x, y) => {
      const radius = Math.hypot(x, y);
      const [along, across] = fold(x, y, 4);
      const [diagonal] = fold((x + y) * Math.SQRT1_2, (y - x) * Math.SQRT1_2, 4);
      const squares = (ink(along - 0.64, 0.009) + ink(diagonal - 0.64, 0.009)) * Number(radius < 0.92);
      const moon = Math.hypot(along - 0.64, across);
      const [, tick] = fold(x, y, 32);
      const dial = ink(radius - 0.47, 0.006) + ink(tick, 0.007) * ink(radius - 0.42, 0.025);
      const lines = squares * Number(moon > 0.12) + ink(moon - 0.12, 0.009) + ink(moon, 0.04);
      return [1, lines + dial + ink(radius - 0.92, 0.007) + ink(radius - 0.33, 0.012)];
    },
  },
  // Solid almost to its edge, unlike the glow, and grey by depth for a gradient map.
  orb: { sizePx: [128, 128], shade: (x, y) => [1 - x * x - y * y, smooth(1, 0.78, Math.hypot(x, y))] },
  swirl: {
    sizePx: [256, 256],
    shade: (x, y) => {
      const radius = Math.hypot(x, y) + 1e-6;
      const angle = Math.atan2(y, x) + 2.6 * Math.log(radius);
      const arms = clouds(Math.cos(angle) * 2.6 + 9, Math.sin(angle) * 2.6 + radius * 1.5 + 4);
      return [1, smooth(0.42, 0.8, arms) * smooth(0.05, 0.75, radius) * smooth(1, 0.85, radius)];
    },
  },
  crystal: {
    sizePx: [192, 64],
    hasEdges: true,
    shade: (x, y) => {
      const girth = x > 0.3 ? ((0.98 - x) / 0.68) * 0.9 : 0.25 + ((x + 0.98) / 1.28) * 0.65;
      const across = y / girth;
      if (girth <= 0 || Math.abs(across) > 1) return [0.7, 0];
      const side = across < -0.35 ? 0.82 : across < 0.3 ? 0.58 : 0.3;
      const isTip = x > 0.3 - 0.16 * (1 - Math.abs(across));
      const edges = bell(across + 0.35, 0.07) * 0.4 + smooth(0.82, 1, Math.abs(across)) * 0.25;
      const veins = (clouds(x * 4 + y * 2, y * 2 + 7) - 0.5) * 0.25;
      return [side + (isTip ? 0.17 : 0.16 * x) + edges + veins, smooth(-0.98, -0.75, x)];
    },
  },
  plus: {
    sizePx: [64, 64],
    shade: (x, y) => {
      const [along, across] = fold(x, y, 4);
      const gap = Math.hypot(unit(along - 0.62), unit(Math.abs(across) - 0.14)) - 0.1;
      return [smooth(0.12, -0.06, gap), smooth(0.17, 0.11, gap)];
    },
  },
};
