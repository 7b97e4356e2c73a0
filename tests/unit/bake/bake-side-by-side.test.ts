import { setImmediate as nextTask } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { sideBySide } from '#shared/bake/side-by-side';

async function overlapsOf(weights, room) {
  const [running, seen] = [new Set(), []];
  const tasks = weights.map((weight, index) => ({
    weight,
    async run() {
      seen.push([...running.add(index)].join(''));
      await nextTask();
      running.delete(index);
    },
  }));
  await sideBySide(tasks, room);
  return seen;
}

test('tasks stay within a count', async () => {
  expect(await overlapsOf([0, 0, 0], { mostTasks: 2, mostWeight: 1 })).toEqual(['0', '01', '12']);
});

test('tasks stay within a weight, and one that is too heavy runs alone', async () => {
  const seen = await overlapsOf([4, 6, 3, 11, 1], { mostTasks: 9, mostWeight: 10 });
  expect(seen).toEqual(['0', '01', '12', '3', '4']);
});
