import { SIDE_PX } from './probe-effects';

export const LAMPS = Array.from({ length: 24 }, (_, index) => ({
  x: 26 + 9 * (index % 6),
  y: 20 + 10 * Math.floor(index / 6),
  knobs: {
    color: [0.5 * (index % 2), 0.1 + 0.1 * (index % 5), 0.2, 1],
    strength: 0.3 + 0.2 * (index % 4),
    radius: 9 + 6 * (index % 3),
  },
}));

/** The share of a Gaussian about `at` that lies within 6 of `middle`, by the midpoint rule. */
function shareWithin(at, middle, sigma) {
  let sum = 0;
  for (let along = -5.95; along < 6; along += 0.1)
    sum += Math.exp(-0.5 * ((middle + along - at) / sigma) ** 2);
  return (0.1 * sum) / (sigma * Math.sqrt(2 * Math.PI));
}

/** The lamps in turn: a square, the mean of its two Gaussians as docs/nodes/look.md has them, and perhaps a sprite. */
export function lampsByMaths() {
  const places = Array.from({ length: SIDE_PX }, (_, pixel) => (pixel + 0.5) / 2);
  const pixels = new Float32Array(4 * SIDE_PX ** 2).map((_, at) => (at % 4 === 3 ? 255 : 0));
  LAMPS.forEach(({ x, y, knobs: { color, strength, radius } }, index) => {
    const lobes = [radius / 9, radius / 3].map((sigma) =>
      [x, y].map((middle) => places.map((at) => shareWithin(at, middle, sigma))),
    );
    for (let at = 0; at < SIDE_PX ** 2; at++) {
      const [column, row] = [at % SIDE_PX, Math.floor(at / SIDE_PX)];
      const distance = Math.max(Math.abs(places[column] - x), Math.abs(places[row] - y));
      const glow = lobes.reduce(
        (sum, [across, down]) => sum + (strength / 2) * across[column] * down[row],
        0,
      );
      for (let channel = 0; channel < 3; channel++) {
        const own = 255 * color[channel];
        const lit = Math.min((distance < 6 ? own : pixels[4 * at + channel]) + own * glow, 255);
        pixels[4 * at + channel] = index % 3 === 2 && distance < 2 ? [0, 0, 255][channel] : lit;
      }
    }
  });
  return pixels;
}
