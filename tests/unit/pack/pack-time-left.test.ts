import { expect, test } from 'vitest';
import { timeLeft } from '#shared/pack/time-left';

test('the time left follows from the pace so far', () => {
  expect([timeLeft(0.5, 0.2), timeLeft(0.25, 10), timeLeft(0.1, 60), timeLeft(0.01, 50)]).toEqual([
    undefined,
    '30 s left',
    'about 9 min left',
    'about 1 h 23 min left',
  ]);
});
