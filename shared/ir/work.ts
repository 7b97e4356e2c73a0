/** Stops the compiler from wherever it is, before it has used up the heap. */
export class TooMuchWork extends Error {}

let done = 0;
let most = Infinity;

/** For each expression that is made, and each place on a tape. They take about as much memory. */
export function noteWork(): void {
  if (++done > most) throw new TooMuchWork();
}

/** Runs `task`, and says how much work it noted. */
export function measureWork<T>(allowed: number, task: () => T): [result: T, work: number] {
  [done, most] = [0, allowed];
  try {
    return [task(), done];
  } finally {
    most = Infinity;
  }
}
