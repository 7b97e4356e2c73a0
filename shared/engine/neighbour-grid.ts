// Each particle adds itself to the 3 by 3 cells around it, weighted by a quadratic B-spline, and reads them back
// with the same weights, less its own share. The two together are smooth, and close to a Gaussian.

export const CELLS_PER_RADIUS = 2;
/** The grid wraps round, so it covers any world. Particles this many cells apart take each other for neighbours. */
export const GRID_SIDE = 512;
/** The weight of the particles in a cell, and of their velocity each way. */
export const CELL_SUMS = 3;
/** Sums are of whole numbers, so they do not depend on the order in which they are added. */
export const WEIGHT_UNITS = 0x1_0000;
/** Keeps one particle's share within 31 bits, and that of the largest pool within 53. */
export const FASTEST_PX_PER_SEC = 0x4000;
/** Keeps a cell's number within 32 bits. */
export const FARTHEST_CELL = 0x4000_0000;
/** From units of weight in a cell to particles within the radius. */
export const COUNT_PER_UNIT = (Math.PI * CELLS_PER_RADIUS ** 2) / WEIGHT_UNITS;
