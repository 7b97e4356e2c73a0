import { expect } from 'vitest';
import { bornAt, from, launch, node, once, system } from './effects';

export const TURN = 2 * Math.PI;
export const radiusOf = ({ x, y }) => Math.hypot(x, y);

/** A system whose particles leave a shape along its direction, at 1 px/s. */
export const shapeSystem = (kind, inputs = {}, options = undefined, emitter = once(20_000)) =>
  system(
    { shape: node(kind, inputs, options), ...bornAt(from('shape.pos')), ...launch(from('shape.dir')) },
    { emitter, capacity: 20_000 },
  );

/** Where the particles of a `shapeSystem` were born, and their directions. */
export const birthsOf = ({ x, y, vx, vy, age }) =>
  x.map((_, at) => ({ x: x[at] - vx[at] * age[at], y: y[at] - vy[at] * age[at], dx: vx[at], dy: vy[at] }));

/** The share of `items` that pass `test` is `chance`, to within four standard errors. */
export function expectShare(items, test, chance) {
  const error = Math.sqrt((chance * (1 - chance)) / items.length);
  expect(Math.abs(items.filter(test).length / items.length - chance)).toBeLessThanOrEqual(4 * error);
}

export function expectAll(items, test) {
  expect(items.length).toBeGreaterThan(0);
  expect(items.find((item, index) => !test(item, index))).toBeUndefined();
}

/** WGSL allows its sine and cosine an error of 2^-11, which is 0.05 px at a radius of 100. */
export const near = (a, b, tolerance = 0.06) => Math.abs(a - b) <= tolerance;

export const faces = ({ dx, dy }, x, y) =>
  near(dx, x / Math.hypot(x, y), 0.002) && near(dy, y / Math.hypot(x, y), 0.002);

export const facesAwayFrom = (x, y) => (birth) =>
  Math.hypot(birth.x - x, birth.y - y) < 0.1 || faces(birth, birth.x - x, birth.y - y);
