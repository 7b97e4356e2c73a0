export type InTurn = <T>(task: () => Promise<T>) => Promise<T>;

/** Runs each task once those before it have ended, however they did. */
export function takingTurns(): InTurn {
  let last: Promise<unknown> = Promise.resolve();
  return (task) => {
    const done = last.then(task);
    last = done.catch(() => undefined);
    return done;
  };
}
