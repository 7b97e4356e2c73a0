export interface Task {
  /** The memory that it holds while it runs, in the unit of `mostWeight`. */
  readonly weight: number;
  /** `throwIfStopped` throws once another task has failed. */
  run(throwIfStopped: () => void): Promise<void>;
}

export interface Room {
  readonly mostTasks: number;
  /** A task that weighs more runs alone. */
  readonly mostWeight: number;
}

/** Starts tasks in order, as many at once as there is room for. All have ended before the first failure is thrown. */
export async function sideBySide(
  tasks: Iterable<Task> | AsyncIterable<Task>,
  { mostTasks, mostWeight }: Room,
): Promise<void> {
  const underWay = new Set<Promise<void>>();
  const failures: unknown[] = [];
  let heldWeight = 0;
  const throwIfStopped = (): void => {
    if (failures.length > 0) throw failures[0];
  };
  try {
    for await (const task of tasks) {
      while (underWay.size > 0 && (underWay.size >= mostTasks || heldWeight + task.weight > mostWeight))
        await Promise.race(underWay);
      throwIfStopped();
      heldWeight += task.weight;
      const running = task
        .run(throwIfStopped)
        .catch((error: unknown) => void failures.push(error))
        .finally(() => {
          heldWeight -= task.weight;
          underWay.delete(running);
        });
      underWay.add(running);
    }
  } catch (error) {
    failures.push(error);
  }
  await Promise.all(underWay);
  throwIfStopped();
}
