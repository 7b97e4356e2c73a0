/**
 * x and y run from -1 to 1, y down, and t from 0 to 1 through a flipbook. It gives [grey, alpha] or [r, g, b, alpha].
 * @typedef {(x: number, y: number, t: number) => number[]} Shader
 */
/** @typedef {{ sizePx: [number, number], shade: Shader, columns?: number, rows?: number, hasEdges?: boolean }} Recipe */

export const TAU = 2 * Math.PI;

/** @type {(value: number) => number} */
export const unit = (value) => Math.min(Math.max(value, 0), 1);

/** @type {(from: number, to: number, value: number) => number} */
export const smooth = (from, to, value) => {
  const t = unit((value - from) / (to - from));
  return t * t * (3 - 2 * t);
};

/** From 0 to 1, and the same for the same two whole numbers. @type {(column: number, row: number) => number} */
export const chance = (column, row) => {
  let bits = Math.imul(column, 0x9e3779b1) ^ Math.imul(row, 0x85ebca77);
  bits = Math.imul(bits ^ (bits >>> 15), 0x7feb352d);
  return ((bits ^ (bits >>> 13)) >>> 0) / 2 ** 32;
};

/** @type {(x: number, y: number) => number} */
export const noise = (x, y) => {
  const [column, row] = [Math.floor(x), Math.floor(y)];
  const [u, v] = [smooth(0, 1, x - column), smooth(0, 1, y - row)];
  const top = chance(column, row) * (1 - u) + chance(column + 1, row) * u;
  const bottom = chance(column, row + 1) * (1 - u) + chance(column + 1, row + 1) * u;
  return top * (1 - v) + bottom * v;
};

/** Each octave is turned, which hides the lattice. @type {(x: number, y: number) => number} */
export const clouds = (x, y) => {
  let sum = 0;
  for (let weight = 0.52; weight > 0.03; weight /= 2) {
    sum += weight * noise(x, y);
    [x, y] = [1.6 * x + 1.2 * y + 7.3, 1.6 * y - 1.2 * x + 3.1];
  }
  return sum;
};

/** Reaches zero at the edge, so that no sprite shows its square. @type {(x: number, y: number) => number} */
export const rim = (x, y) => smooth(1, 0.6, Math.hypot(x, y));

/** @type {(value: number, width: number) => number} */
export const bell = (value, width) => Math.exp(-((value / width) ** 2));
