import { setImmediate as nextTask } from 'node:timers/promises';
import { localCrew } from '../../support/crew';

export async function afterTasks(count) {
  for (let done = 0; done < count; done++) await nextTask();
}

/** Its members answer out of order. Each call that they get is added to `calls`, as `[name, ...args]`. */
export const unorderedCrew = (size, calls = []) =>
  localCrew(size, (...call) => afterTasks(calls.push(call) % 3));
