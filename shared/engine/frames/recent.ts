import { getOrInsert } from '../../lookup';
import { recentlyUsed } from '../recently-used';

const MOST_KEPT = 32;

/** What was last made from each source. Every edit binds a program anew, and must not work through pixels again. */
export class Recent<Source extends object, Made> {
  private readonly bySource = new WeakMap<Source, Map<string, Made>>();

  /** `recipe` is plain data that says how. */
  get(source: Source, recipe: unknown, make: () => Made): Made {
    const known = getOrInsert(this.bySource, source, () => new Map<string, Made>());
    return recentlyUsed(known, MOST_KEPT, JSON.stringify(recipe), make);
  }
}
