import { type Particles, QUANTITIES, type Quantity } from './particles';

/** Over the living; all zero when there are none. `std` is the population's. */
export type Statistics = Record<'mean' | 'std' | 'min' | 'max', Record<Quantity, number>>;

export function statisticsOf(particles: Particles): Statistics {
  const zeros = (): Record<Quantity, number> => ({ x: 0, y: 0, vx: 0, vy: 0, age: 0 });
  const statistics = { mean: zeros(), std: zeros(), min: zeros(), max: zeros() };
  if (particles.count === 0) return statistics;
  for (const name of QUANTITIES) {
    const values = particles.quantity(name);
    const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
    statistics.mean[name] = mean;
    statistics.std[name] = Math.sqrt(
      values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / values.length,
    );
    statistics.min[name] = values.reduce((least, value) => Math.min(least, value));
    statistics.max[name] = values.reduce((most, value) => Math.max(most, value));
  }
  return statistics;
}
