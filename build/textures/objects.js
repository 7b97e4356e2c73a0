import { bell, smooth, unit } from './shading.js';

/** @type {(x: number, y: number, corners: [number, number][]) => boolean} For a convex shape, corners clockwise. */
const isInside = (x, y, corners) =>
  corners.every(([ax, ay], index) => {
    const [bx, by] = corners[(index + 1) % corners.length] ?? [ax, ay];
    return (bx - ax) * (y - ay) >= (by - ay) * (x - ax);
  });

/** @type {(x: number, y: number) => number} Below 1 inside a five-pointed star, upright and of radius 1. */
const fivePointed = (x, y) => {
  const sector = (2 * Math.PI) / 5;
  const angle = Math.abs(((Math.atan2(x, -y) + 2.5 * sector + 2 * Math.PI) % sector) - sector / 2);
  return Math.hypot(x, y) * (Math.cos(angle) + 2.3 * Math.sin(angle));
};

/** @type {Record<string, import('./shading.js').Recipe>} */
export const OBJECTS = {
  paper: {
    sizePx: [32, 32],
    shade: (x, y) => [0.92 - 0.08 * (x + y), smooth(1, 0.88, Math.max(Math.abs(x), Math.abs(y)))],
  },
  shard: {
    sizePx: [64, 64],
    hasEdges: true,
    shade: (x, y) => {
      const isSolid = isInside(x, y, [
        [0.95, -0.12],
        [-0.35, 0.5],
        [-0.9, 0.1],
        [-0.5, -0.42],
      ]);
      const isUpper = y < -0.12 + (0.95 - x) * 0.085;
      return [
        x + 0.42 < -0.15 * Math.abs(y) ? 0.78 : isUpper ? 1 - 0.15 * (y + 0.4) : 0.55 + 0.15 * x,
        Number(isSolid),
      ];
    },
  },
  leaf: {
    sizePx: [96, 64],
    hasEdges: true,
    shade: (x, y) => {
      const across = y - 0.22 * (x * x - 0.4);
      const along = unit((x + 0.72) / 1.67);
      const isBlade = Math.abs(across) < 0.74 * Math.sin(Math.PI * along ** 0.75) ** 1.15;
      const isStem = x > -0.95 && x < 0 && Math.abs(across) < 0.045;
      const vein = Math.max(
        bell(across, 0.04),
        0.6 * bell(Math.sin((x - Math.abs(across) * 0.55) * 10), 0.22),
      );
      return [(across < 0 ? 0.98 : 0.8) - 0.3 * vein, Number(isBlade || isStem)];
    },
  },
  petal: {
    sizePx: [64, 64],
    hasEdges: true,
    shade: (x, y) => {
      const along = unit((x + 0.92) / 1.84);
      const isSolid =
        Math.abs(y) < 0.66 * Math.sin(Math.PI * along ** 1.5) ** 0.7 && x < 0.66 + Math.abs(y) * 1.1;
      return [0.68 + 0.32 * smooth(-0.9, 0.4, x) - 0.08 * bell(y, 0.06), Number(isSolid)];
    },
  },
  drop: {
    sizePx: [64, 64],
    hasEdges: true,
    shade: (x, y) => {
      const cosine = Math.max(Math.min(-x / 0.92, 1), -1);
      const halfWidth = 0.7 * Math.sqrt(1 - cosine ** 2) * ((1 - cosine) / 2) ** 0.65;
      const shine = bell(Math.hypot((x - 0.42) / 1.6, y + 0.22), 0.11);
      return [
        0.72 + 0.2 * y + shine,
        Number(Math.abs(y) < halfWidth) * (0.6 + 0.4 * (y / (halfWidth + 1e-6)) ** 2 + shine),
      ];
    },
  },
  bubble: {
    sizePx: [96, 96],
    hasEdges: true,
    shade: (x, y) => {
      const radius = Math.hypot(x, y) / 0.94;
      const shine =
        bell(Math.hypot(x + 0.38, y + 0.44), 0.14) + 0.45 * bell(radius - 0.78, 0.05) * smooth(0.6, 1, x + y);
      return [1, Number(radius < 1) * (0.05 + 0.75 * radius ** 8 + shine * 1.2)];
    },
  },
  snowflake: {
    sizePx: [96, 96],
    hasEdges: true,
    shade: (x, y) => {
      const sector = Math.PI / 3;
      const angle = Math.abs(((Math.atan2(x, y) + 6.5 * sector) % sector) - sector / 2);
      const [along, across] = [Math.hypot(x, y) * Math.cos(angle), Math.hypot(x, y) * Math.sin(angle)];
      /** @type {(root: number, reach: number) => boolean} */
      const isTwig = (root, reach) => across < reach && Math.abs(along - root - across * 0.7) < 0.05;
      const isArm = along < 0.94 && across < 0.042;
      return [1, Number(isArm || isTwig(0.38, 0.22) || isTwig(0.64, 0.16) || along + across * 0.577 < 0.17)];
    },
  },
  heart: {
    sizePx: [160, 160],
    hasEdges: true,
    shade: (x, y) => {
      // An ellipse, sheared upward on each side. The small constant rounds the point and the cleft.
      const side = Math.hypot(x, 0.035);
      const radius = Math.hypot(x / 0.93, (y - 0.2 + 0.92 * side - 0.5 * side ** 2) / 0.68);
      const shine = smooth(0.17, 0.13, Math.hypot((x + y + 1.02) * 1.1, (x - y + 0.08) * 0.5));
      return [
        0.78 - 0.12 * y - 0.16 * smooth(0.7, 1, radius) * unit(0.5 + x + y) + shine,
        Number(radius < 1),
      ];
    },
  },
  // Half a turn, after which it looks the same.
  coin: {
    sizePx: [64, 64],
    columns: 4,
    rows: 3,
    hasEdges: true,
    shade: (x, y, t) => {
      const [facing, edgeOn] = [Math.cos(Math.PI * t), Math.sin(Math.PI * t)];
      const [width, depth] = [Math.abs(facing) + 1e-6, 0.11 * edgeOn];
      /** @type {(light: number, alpha: number) => number[]} */
      const gold = (light, alpha) => [0.35 + 0.7 * light, 0.12 + 0.72 * light, 0.34 * light ** 3, alpha];
      const u = (x + Math.sign(facing) * depth) / width;
      const radius = Math.hypot(u, y) / 0.9;
      if (radius > 1) {
        const isEdge = Math.hypot(Math.max(Math.abs(x) - depth, 0) / width, y) < 0.9;
        return gold(
          0.45 + 0.2 * edgeOn + 0.08 * Math.sin(Math.asin(Math.max(Math.min(y / 0.9, 1), -1)) * 22),
          Number(isEdge),
        );
      }
      const sheen = 0.22 * bell(u + y - 2.4 * t + 0.7, 0.35) - 0.1 * y;
      const relief = radius > 0.84 || fivePointed(u, y) < 0.56 ? 0.95 : radius > 0.76 ? 0.5 : 0.72;
      return gold(relief + sheen, 1);
    },
  },
};
