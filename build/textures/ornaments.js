import { bell, noise, smooth, unit } from './shading.js';

/** Each finger of a splash: its angle from the root, how far it reaches, and the radius of the bead at its tip. */
const FINGERS = /** @type {const} */ ([
  [-0.36, 1.18, 0.06],
  [-0.15, 1.58, 0.075],
  [0.06, 1.8, 0.085],
  [0.3, 1.38, 0.07],
]);

/** Each lobe of a maple leaf: its angle from the stalk's end, and its length. */
const LOBES = /** @type {const} */ ([
  [0, 1.32],
  [0.78, 1.1],
  [1.62, 0.76],
]);

/** @type {(x: number, y: number) => number} Above 1 inside the splash. Fingers and beads run together, as water does. */
const waterDepth = (x, y) =>
  FINGERS.reduce((depth, [angle, reach, bead]) => {
    const along = (x + 0.95) * Math.cos(angle) + y * Math.sin(angle);
    const across =
      y * Math.cos(angle) - (x + 0.95) * Math.sin(angle) - 0.05 * Math.sin(along * 3 + angle * 9);
    const share = unit(along / reach);
    const halfWidth = 0.022 + 0.14 * Math.sin(Math.PI * share ** 0.7) ** 2;
    const finger = halfWidth / Math.hypot(along - share * reach, across);
    return depth + finger ** 3 + (bead / Math.hypot(along - reach, across)) ** 3;
  }, 0);

/** @type {Record<string, import('./shading.js').Recipe>} */
export const ORNAMENTS = {
  disc: { sizePx: [128, 128], hasEdges: true, shade: (x, y) => [1, Number(Math.hypot(x, y) < 0.94)] },
  twinkle: {
    sizePx: [128, 128],
    hasEdges: true,
    shade: (x, y) => {
      const isSolid = Math.abs(x / 0.96) ** 0.54 + Math.abs(y / 0.96) ** 0.54 < 1;
      return [1, Number(isSolid) + 0.4 * unit(1 - Math.hypot(x, y) / 0.8) ** 2];
    },
  },
  rays: {
    sizePx: [256, 256],
    shade: (x, y) => {
      const [radius, angle] = [Math.hypot(x, y), Math.atan2(y, x)];
      const beam = smooth(-0.1, 0.55, Math.sin(angle * 11 + 0.9 * Math.sin(angle * 4)));
      const reach = 0.68 + 0.32 * noise(Math.cos(angle) * 3 + 8, Math.sin(angle) * 3 + 5);
      return [
        1,
        0.85 * Math.max(beam, bell(radius, 0.2)) * unit(1 - radius / reach) ** 1.3 + 0.6 * bell(radius, 0.24),
      ];
    },
  },
  splash: {
    sizePx: [192, 192],
    hasEdges: true,
    shade: (x, y) => {
      const depth = waterDepth(x, y);
      const isLit = waterDepth(x + 0.025, y - 0.035) < 1;
      return [isLit ? 1 : 0.42 + 0.42 * smooth(-0.7, 0.9, x), Number(depth > 1) * smooth(-0.98, -0.6, x)];
    },
  },
  maple: {
    sizePx: [128, 128],
    hasEdges: true,
    shade: (x, y) => {
      const lobes = LOBES.map(([angle, length]) => {
        const along = ((x + 0.38) * Math.cos(angle) + Math.abs(y) * Math.sin(angle)) / length;
        const across = Math.abs(Math.abs(y) * Math.cos(angle) - (x + 0.38) * Math.sin(angle)) / length;
        const teeth = 0.8 + 0.32 * ((along * 4.4) % 1);
        const halfWidth = Math.min(0.1 + 0.27 * along, 0.5 * (1 - along)) * teeth;
        return { isInside: along > 0 && across < halfWidth, vein: along > 0 ? bell(across, 0.02) : 0 };
      });
      const isStalk = x > -0.96 && x < -0.3 && Math.abs(y - 0.3 * (x + 0.38) ** 2) < 0.03;
      const vein = Math.max(Number(isStalk), ...lobes.map((lobe) => lobe.vein));
      const light = (y < 0 ? 0.86 : 0.74) + 0.16 * Math.hypot(x + 0.38, y) - 0.26 * vein;
      return [light, Number(isStalk || lobes.some(({ isInside }) => isInside))];
    },
  },
};
