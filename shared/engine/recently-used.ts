/** As `getOrInsert`, in a map that keeps only the `most` entries that were last asked for. */
export function recentlyUsed<Key, Value>(
  map: Map<Key, Value>,
  most: number,
  key: Key,
  make: () => Value,
): Value {
  const value = map.get(key) ?? make();
  // A map lists its keys in the order in which they came.
  map.delete(key);
  map.set(key, value);
  for (const oldest of map.keys()) {
    if (map.size <= most) break;
    map.delete(oldest);
  }
  return value;
}
