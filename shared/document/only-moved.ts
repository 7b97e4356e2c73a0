import { isRecord, own } from '../lookup';
import type { Effect } from './schema';

const SHOWN_ONLY: Record<string, readonly string[]> = {
  nodes: ['at'],
  notes: ['at', 'size', 'color', 'text', 'frame'],
};

/** Whether an edit did no more than move nodes and change notes. It looks only into what the edit replaced. */
export function onlyMoved(before: Effect, after: Effect): boolean {
  return isSame(before, after, []);
}

function isSame(before: unknown, after: unknown, path: readonly string[]): boolean {
  if (before === after) return true;
  if (Array.isArray(before) && Array.isArray(after)) {
    return (
      before.length === after.length && before.every((item, at) => isSame(item, after[at], [...path, '']))
    );
  }
  if (!isRecord(before) || !isRecord(after)) return false;
  const ignored = path.length === 4 ? own(SHOWN_ONLY, path[2] ?? '') : undefined;
  const keysOf = (record: object): string[] => Object.keys(record).filter((key) => !ignored?.includes(key));
  const [keys, others] = [keysOf(before), keysOf(after)];
  return (
    keys.length === others.length &&
    keys.every((key, at) => key === others[at] && isSame(before[key], after[key], [...path, key]))
  );
}
