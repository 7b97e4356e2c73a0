/** A deep copy of a part of a document. `structuredClone` refuses the draft of an edit. */
export const copyOf = <T>(part: T): T => JSON.parse(JSON.stringify(part)) as T;

/** The record with one key under another name, in the same place. */
export function withKeyRenamed<T>(record: Record<string, T>, from: string, to: string): Record<string, T> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key === from ? to : key, value]));
}
