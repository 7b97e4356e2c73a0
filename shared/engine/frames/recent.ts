const MOST_KEPT = 32;

/** What was last made from each source. Every edit binds a program anew, and must not work through pixels again. */
export class Recent<Source extends object, Made> {
  private readonly bySource = new WeakMap<Source, Map<string, Made>>();

  /** `recipe` is plain data that says how. */
  get(source: Source, recipe: unknown, make: () => Made): Made {
    const known = this.bySource.get(source) ?? new Map<string, Made>();
    this.bySource.set(source, known);
    const key = JSON.stringify(recipe);
    const made = known.get(key) ?? make();
    known.delete(key);
    known.set(key, made);
    for (const oldest of known.keys()) if (known.size > MOST_KEPT) known.delete(oldest);
    return made;
  }
}
