import { expect, test } from 'vitest';
import { EmissionClock } from '#shared/engine/emission-clock';
import { StepClock } from '#shared/engine/step-clock';

const flowOf = (eventsPerSec) => ({
  mode: 'flow',
  eventsPerSec,
  eventsPerPx: 0,
  groupSize: 1,
  delaySec: 0,
  durationSec: Infinity,
});

test('the eighth hour is as exact as the first', () => {
  const clock = new EmissionClock(60);
  const schedule = flowOf(0.7);
  let owed = 0;
  for (let step = 1; step <= 8 * 3600 * 60; step++) {
    const { count, firstLead } = clock.tick(step, schedule, 0);
    owed += count;
    // Particle n is born at n / 0.7 s, which is 600 n / 7 steps.
    const isWrong = owed !== Math.floor((7 * step) / 600);
    if (isWrong || (count > 0 && Math.abs(step - firstLead - (600 * owed) / 7) > 1e-6)) {
      expect.fail(`step ${step} has ${owed} births and the lead ${firstLead}`);
    }
  }
  expect(owed).toBe(20_160);
});

test('a stall is not caught up in one clump', () => {
  expect(new StepClock().stepsOwed(30, 60)).toBe(6);
});

test('steps and lag together always equal the time shown', () => {
  const clock = new StepClock();
  let steps = 0;
  for (let frame = 1; frame <= 500; frame++) {
    steps += clock.stepsOwed(1 / 144, 60);
    expect(steps - clock.lag).toBeCloseTo((frame * 60) / 144, 5);
  }
});
