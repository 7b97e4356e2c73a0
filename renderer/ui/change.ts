/** One gesture on a value: any number of `set` calls, shown live, that end as one undo step or as none. */
export interface Change<T> {
  set(value: T): void;
  commit(): void;
  revert(): void;
}

/** What a field is given in place of a setter. It calls this when a gesture starts. */
export type BeginChange<T> = () => Change<T>;

export function changeOnce<T>(begin: BeginChange<T>, value: T): void {
  const change = begin();
  change.set(value);
  change.commit();
}

/** Lets a field for a part, such as one component of a vector, change the whole. */
export function changePart<Part, Whole>(
  begin: BeginChange<Whole>,
  toWhole: (part: Part) => Whole,
): BeginChange<Part> {
  return () => {
    const change = begin();
    return { ...change, set: (part) => change.set(toWhole(part)) };
  };
}

/** For a value that has no history, such as a dialog's setting. */
export function changeDirectly<T>(get: () => T, set: (value: T) => void): BeginChange<T> {
  return () => {
    const start = get();
    return { set, commit: () => {}, revert: () => set(start) };
  };
}
