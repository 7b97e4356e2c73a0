/** A pool is compacted once one in this many of its used slots is dead. */
export const DEAD_SHARE = 8;

/** `capacity` counts the living, and the dead keep their slots until they are compacted away. */
export const slotsFor = (capacity: number): number => Math.ceil((capacity * DEAD_SHARE) / (DEAD_SHARE - 1));
