import { PLAY_LIMITS } from '../document/play-limits';
import type { Side } from '../ir/sample-row';
import { present } from '../lookup';
import { quote } from '../messages';

/** A curve's key or a gradient's stop. */
export interface Placed {
  /** From 0 to 1. */
  readonly at: number;
}

/** Those that share a place keep their order, and make a hard step. */
export const inOrder = <Key extends Placed>(keys: readonly Key[]): Key[] =>
  keys.toSorted((a, b) => a.at - b.at);

export function jumpsOf(sorted: readonly Placed[]): number[] {
  return sorted.filter(({ at }, index) => at === sorted[index - 1]?.at).map(({ at }) => at);
}

/** The keys on either side of `t`. Beyond an end, both are the key at that end. */
export function keysAround<Key extends Placed>(sorted: readonly Key[], t: number, side: Side): [Key, Key] {
  const next = sorted.findIndex(({ at }) => (side === 'after' ? at > t : at >= t));
  const [left, right] = next < 0 ? [-1, -1] : [Math.max(next - 1, 0), next];
  return [present(sorted.at(left)), present(sorted.at(right))];
}

export function placeProblem(at: unknown): string | undefined {
  return typeof at === 'number' && at >= 0 && at <= 1
    ? undefined
    : `has the place ${quote(at)}. Use a number from 0 to 1.`;
}

/** How to put right a list of keys, as a sentence, or undefined if it is valid. */
export function fixForList(
  list: unknown,
  noun: 'key' | 'stop',
  spelling: string,
  problemWith: (entry: unknown) => string | undefined,
): string | undefined {
  if (!Array.isArray(list) || list.length === 0) return `Write ${spelling}.`;
  if (list.length > PLAY_LIMITS.keys) {
    return `It has ${list.length} ${noun}s, past the limit of ${PLAY_LIMITS.keys}. Remove some.`;
  }
  for (const [index, entry] of list.entries()) {
    const problem = problemWith(entry);
    if (problem) return `Its ${noun} ${index + 1} ${problem}`;
  }
  return undefined;
}
