import { recentlyUsed } from './recently-used';

/** A value that is at hand, or on its way. An edit that needs nothing new must not wait for a promise. */
export type Eventually<T> = T | Promise<T>;

export function whenAll<T extends object>(parts: { [Key in keyof T]: Eventually<T[Key]> }): Eventually<T> {
  const entries = Object.entries<unknown>(parts);
  if (!entries.some(([, part]) => part instanceof Promise)) return parts as T;
  const settled = Promise.all(entries.map(async ([key, part]) => [key, await part] as const));
  return settled.then((all) => Object.fromEntries(all) as T);
}

export function whenReady<T, Result>(value: Eventually<T>, use: (value: T) => Result): Eventually<Result> {
  return value instanceof Promise ? value.then(use) : use(value);
}

/** Room for every stage of the largest effect. Live editing makes new code all day, so old code has to go. */
export const MOST_KEPT = 512;

/** Remembers what was compiled from each text. Whoever uses a result keeps it alive after it is forgotten here. */
export class CompiledCache<T> {
  private readonly byRecency = new Map<string, Eventually<T>>();

  get(key: string, compile: () => Promise<T>): Eventually<T> {
    return recentlyUsed(this.byRecency, MOST_KEPT, key, () => this.start(key, compile));
  }

  private async start(key: string, compile: () => Promise<T>): Promise<T> {
    const result = await compile();
    if (this.byRecency.has(key)) this.byRecency.set(key, result);
    return result;
  }
}
