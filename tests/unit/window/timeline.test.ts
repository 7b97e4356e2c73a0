import { expect, test } from 'vitest';
import { takeCensus } from '#shared/timeline/census';
import { barEdit, lockOf } from '../../../renderer/timeline/bar-edits';
import { barOf, burstsOf, repeatsOf } from '../../../renderer/timeline/emitter-lane';
import { snapped, ticksOf, zoomedAbout } from '../../../renderer/timeline/time-view';
import { burst, effectOf, flow, life, once, programOf, system } from '../../support/effects';
import { newCpuBackend } from '../support/cpu';
import { edited } from '../support/editing';

function laneOf(emitter, knobs = {}) {
  const effect = effectOf(system(life(0.5), { emitter }), { knobs });
  const program = programOf(effect);
  const [main] = program.systems;
  const dragged = (part, sec) => edited(effect, barEdit('main', barOf(main, program), part, sec));
  return { effect, program, main, dragged };
}

test('zooming keeps the time under the pointer, ticks are round, and magnets beat the grid', () => {
  expect(zoomedAbout({ startSec: 2, spanSec: 8 }, 2, 4)).toEqual({ startSec: 3, spanSec: 4 });
  expect(ticksOf({ startSec: 0.25, spanSec: 0.4 }, 300)).toEqual([0.3, 0.4, 0.5, 0.6]);
  expect([snapped(1.234, 0.01, [1.28, 5]), snapped(1.234, 0.01, [5])]).toEqual([1.28, 1.25]);
});

test('each part of a bar changes its own settings, with prewarming allowed for', () => {
  const { dragged } = laneOf(flow(10, { delay: 1, duration: 2, prewarm: 0.5 }));
  const timing = (part, sec) => dragged(part, sec).systems[0].emitter;
  expect(timing('whole', 2)).toMatchObject({ delay: 2.5, duration: 2 });
  expect(timing('start', 2)).toMatchObject({ delay: 2.5, duration: 0.5 });
  expect(timing('end', 0)).toMatchObject({ delay: 1, duration: 0 });
  expect(timing('whole', -9)).not.toHaveProperty('delay');
});

test('a bound delay moves its knob within its range, and a keyed one is locked', () => {
  const emitter = flow(10, { delay: { knob: 'k' }, duration: 3 });
  const k = { type: 'f32', value: 1, max: 2 };
  const trimmed = laneOf(emitter, { k }).dragged('start', 3.5);
  expect([trimmed.knobs.k.value, trimmed.systems[0].emitter]).toEqual([2, { ...emitter, duration: 2 }]);
  const { effect } = laneOf(emitter, { k: { ...k, keys: [{ time: 0, value: 1 }] } });
  expect([lockOf(effect, 'main', 'whole'), lockOf(effect, 'main', 'end')]).toEqual([
    expect.stringContaining('keys of k'),
    undefined,
  ]);
});

test('bursts and timed repeats are marked where they fire', () => {
  const { main, program } = laneOf(
    burst(5, 0.5, { delay: 1, duration: 1, repeat: 'timed', pause: 1, plays: 3 }),
  );
  expect(burstsOf(main, program, 4)).toEqual([1, 1.5, 3, 3.5]);
  expect(repeatsOf(main, program, [0, 20])).toEqual([3, 5]);
});

test('a census counts the living after each step, and so shows the repeats that wait for the dead', async () => {
  const { main, program } = laneOf(once(7, { repeat: 'whenDead', pause: 0.5 }));
  const backend = newCpuBackend();
  const request = { program, images: new Map(), seed: 1, steps: 150 };
  const alive = (await takeCensus(backend, request)).get('main')!;
  expect([0, 1, 29, 30, 60, 61].map((step) => alive[step])).toEqual([0, 7, 7, 0, 0, 7]);
  expect(repeatsOf(main, program, [0, 2.5], alive)).toEqual([1, 2]);
  expect((await takeCensus(backend, request, () => false)).get('main')).toHaveLength(1);
});
