// `node build/draw-textures.js` draws the textures in assets/textures. They are white or grey, to be tinted.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { encode } from 'fast-png';
import { ROOT } from './paths.js';

/** @typedef {(x: number, y: number) => [brightness: number, alpha: number]} Shader x and y run from -1 to 1. */

/** @type {(value: number) => number} */
const unit = (value) => Math.min(Math.max(value, 0), 1);

/** @type {(from: number, to: number, value: number) => number} */
const smooth = (from, to, value) => {
  const t = unit((value - from) / (to - from));
  return t * t * (3 - 2 * t);
};

/** @type {(column: number, row: number) => number} */
const lattice = (column, row) => {
  let bits = Math.imul(column, 0x9e3779b1) ^ Math.imul(row, 0x85ebca77);
  bits = Math.imul(bits ^ (bits >>> 15), 0x7feb352d);
  return ((bits ^ (bits >>> 13)) >>> 0) / 2 ** 32;
};

/** @type {(x: number, y: number) => number} */
const noise = (x, y) => {
  const [column, row] = [Math.floor(x), Math.floor(y)];
  const [u, v] = [smooth(0, 1, x - column), smooth(0, 1, y - row)];
  const top = lattice(column, row) * (1 - u) + lattice(column + 1, row) * u;
  const bottom = lattice(column, row + 1) * (1 - u) + lattice(column + 1, row + 1) * u;
  return top * (1 - v) + bottom * v;
};

/** Each octave is turned, which hides the lattice. @type {(x: number, y: number) => number} */
const clouds = (x, y) => {
  let sum = 0;
  for (let weight = 0.52; weight > 0.03; weight /= 2) {
    sum += weight * noise(x, y);
    [x, y] = [1.6 * x + 1.2 * y + 7.3, 1.6 * y - 1.2 * x + 3.1];
  }
  return sum;
};

/** Reaches zero at the edge, so that no sprite shows its square. @type {(x: number, y: number) => number} */
const rim = (x, y) => smooth(1, 0.6, Math.hypot(x, y));

/** @type {Record<string, [sidePx: number, Shader]>} */
const TEXTURES = {
  glow: [128, (x, y) => [1, unit(1 - Math.hypot(x, y)) ** 2.4]],
  paper: [32, (x, y) => [0.92 - 0.08 * (x + y), smooth(1, 0.88, Math.max(Math.abs(x), Math.abs(y)))]],
  star: [
    64,
    (x, y) => {
      /** @type {(along: number, across: number) => number} */
      const ray = (along, across) => unit(1 - Math.abs(along)) ** 1.6 * Math.exp(-((across / 0.075) ** 2));
      return [
        1,
        (ray(x, y) + ray(y, x) + 0.9 * Math.exp(-(x * x + y * y) / 0.05)) * smooth(1, 0.9, Math.hypot(x, y)),
      ];
    },
  ],
  ring: [
    256,
    (x, y) => {
      const radius = Math.hypot(x, y);
      const wake = Math.exp((radius - 0.88) * 11) * (0.55 + 0.9 * clouds(x * 4 + 20, y * 4));
      return [1, wake * smooth(0.97, 0.88, radius)];
    },
  ],
  smoke: [
    128,
    (x, y) => {
      const billow = clouds(x * 2.2 + 4, y * 2.2 + 9);
      const density = smooth(1.05, 0.2, Math.hypot(x, y) + (0.5 - billow) * 0.9);
      return [0.55 + 0.75 * billow, density * rim(x, y)];
    },
  ],
  flame: [
    128,
    (x, y) => {
      const [bentX, bentY] = [
        x + clouds(x * 1.7, y * 1.7 + 5) - 0.5,
        y + clouds(x * 1.7 + 11, y * 1.7) - 0.5,
      ];
      const licks = 1 - Math.abs(2 * clouds(bentX * 2 + 3, bentY * 1.4 + 8) - 1);
      return [1, smooth(0.95, 0.1, Math.hypot(bentX * 1.15, bentY)) * (0.3 + 0.7 * licks ** 3) * rim(x, y)];
    },
  ],
};

for (const [name, [sidePx, shader]] of Object.entries(TEXTURES)) {
  const data = new Uint8Array(sidePx * sidePx * 2);
  for (let pixel = 0; pixel < sidePx * sidePx; pixel++) {
    const [column, row] = [pixel % sidePx, Math.floor(pixel / sidePx)];
    const values = shader((2 * column + 1) / sidePx - 1, (2 * row + 1) / sidePx - 1);
    data.set(
      values.map((value) => Math.round(255 * unit(value))),
      pixel * 2,
    );
  }
  writeFileSync(
    join(ROOT, 'assets/textures', `${name}.png`),
    encode({ width: sidePx, height: sidePx, channels: 2, data }),
  );
}
