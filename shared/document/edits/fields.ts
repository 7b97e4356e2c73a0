/** Sets a field, or removes it when `value` is undefined, which JSON cannot hold. */
export function setField<T extends object, K extends keyof T>(
  target: T,
  key: K,
  value: T[K] | undefined,
): void {
  if (value === undefined) Reflect.deleteProperty(target, key);
  else target[key] = value;
}

/** Sets a field of the optional object `owner[group]`, which exists only while it holds something. */
export function setGrouped<T extends object>(owner: T, group: keyof T, key: string, value: unknown): void {
  if (value === undefined && !Object.hasOwn(owner[group] ?? {}, key)) return;
  const fields = { ...owner[group] } as Record<string, unknown>;
  setField(fields, key, value);
  setField(owner, group, Object.keys(fields).length > 0 ? (fields as T[keyof T]) : undefined);
}

/** `structuredClone` refuses the draft of an edit. */
export const copyOf = <T>(data: T): T => JSON.parse(JSON.stringify(data)) as T;

/** The record with one key under another name, in the same place. */
export function withKeyRenamed<T>(record: Record<string, T>, from: string, to: string): Record<string, T> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key === from ? to : key, value]));
}
