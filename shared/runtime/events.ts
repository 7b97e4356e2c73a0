/** Listeners by the name of their event. */
export class Listeners<Name extends string> {
  private readonly byName: Map<string, Set<() => void>>;

  constructor(...names: Name[]) {
    this.byName = new Map(names.map((name) => [name, new Set()]));
  }

  /** Returns a function that removes it. */
  add(name: Name, listener: () => void): () => void {
    const listeners = this.byName.get(name);
    if (!listeners)
      throw new TypeError(`There is no event "${name}". Use "${[...this.byName.keys()].join('", "')}".`);
    listeners.add(listener);
    return () => this.remove(name, listener);
  }

  remove(name: Name, listener: () => void): void {
    this.byName.get(name)?.delete(listener);
  }

  emit(name: Name): void {
    forAll([...(this.byName.get(name) ?? [])], (listener) => listener());
  }

  clear(): void {
    for (const listeners of this.byName.values()) listeners.clear();
  }
}

/** A game's callback that throws must not cost the others their turn, so the first error waits until the end. */
export function forAll<T>(items: Iterable<T>, act: (item: T) => void): void {
  const errors: unknown[] = [];
  for (const item of items) {
    try {
      act(item);
    } catch (error) {
      errors.push(error);
    }
  }
  if (errors.length > 0) throw errors[0];
}
