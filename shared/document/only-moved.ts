import { isRecord } from './format-json';
import type { Effect } from './schema';

/** Whether an edit did no more than move nodes. It looks only into what the edit replaced. */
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
  const isNode = path.length === 4 && path[2] === 'nodes';
  const keysOf = (record: object): string[] => Object.keys(record).filter((key) => !isNode || key !== 'at');
  const [keys, others] = [keysOf(before), keysOf(after)];
  return (
    keys.length === others.length &&
    keys.every((key, at) => key === others[at] && isSame(before[key], after[key], [...path, key]))
  );
}
