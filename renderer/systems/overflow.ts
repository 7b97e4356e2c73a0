import type { Diagnostic, Fix } from '#shared/compiler/diagnostic';
import { mostCapacity } from '#shared/document/capacity';
import type { Effect, System } from '#shared/document/schema';
import { DEFAULT_CAPACITY } from '#shared/document/settings';
import type { SystemCounts } from '#shared/engine/running-system';

/** Counts the births that were dropped at a system's present capacity. The engine counts from the restart. */
export class DropCounter {
  private capacity: number | undefined;
  /** The engine may still be playing with this smaller capacity. */
  private formerCapacity: number | undefined;
  private forgiven = 0;

  count(capacity: number, { alive, overflowCount }: Pick<SystemCounts, 'alive' | 'overflowCount'>): number {
    if (capacity !== this.capacity) {
      this.formerCapacity = capacity > (this.capacity ?? Infinity) ? this.capacity : undefined;
      this.capacity = capacity;
    }
    if (overflowCount < this.forgiven) this.forgiven = 0;
    if (alive > (this.formerCapacity ?? Infinity)) this.formerCapacity = undefined;
    if (this.formerCapacity !== undefined) this.forgiven = overflowCount;
    return overflowCount - this.forgiven;
  }
}

/**
 * The compiler's fix, where it foresees the overflow. It cannot foresee bounces or a dragged emitter; then the
 * fix has room for all that were dropped, which would have held every birth so far.
 */
export function overflowFix(
  effect: Effect,
  { id, capacity = DEFAULT_CAPACITY }: System,
  diagnostics: readonly Diagnostic[],
  dropped: number,
): Fix | undefined {
  const foreseen = diagnostics.find(({ system, code }) => system === id && code === 'overflow');
  if (foreseen || dropped === 0) return foreseen?.fix;
  const enough = Math.min(2 ** Math.ceil(Math.log2(capacity + dropped)), mostCapacity(effect.systems, id));
  return enough > capacity ? { kind: 'setCapacity', system: id, capacity: enough } : undefined;
}
