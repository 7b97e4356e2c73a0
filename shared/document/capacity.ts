import { LIMITS } from './limits';
import type { System } from './schema';
import { DEFAULT_CAPACITY } from './settings';

/** The largest capacity that the limits allow a system, beside the others. */
export function mostCapacity(systems: readonly Pick<System, 'id' | 'capacity'>[], id: string): number {
  const others = systems.filter((system) => system.id !== id);
  const taken = others.reduce((sum, { capacity = DEFAULT_CAPACITY }) => sum + capacity, 0);
  return Math.min(LIMITS.capacity, LIMITS.totalCapacity - taken);
}
