/** Work that has been started. It is wrapped so that yielding it does not wait for it. */
export interface Started<T> {
  readonly result: Promise<T>;
}

/** The results in order, with at most `most` under way. None is still under way once this has ended. */
export async function* ahead<T>(work: AsyncIterable<Started<T>>, most: number): AsyncGenerator<T> {
  const underWay: Promise<T>[] = [];
  try {
    for await (const { result } of work) {
      // Its failure is thrown when its turn comes, and must not count as unhandled before.
      result.catch(() => undefined);
      underWay.push(result);
      if (underWay.length >= most) yield* underWay.splice(0, 1);
    }
    while (underWay.length > 0) yield* underWay.splice(0, 1);
  } finally {
    await Promise.allSettled(underWay);
  }
}
