import { expect, test } from 'vitest';
import { StepClock } from '#shared/engine/step-clock';
import { onEachBackend, stateOf } from '../support/backends';
import { bornAt, burst, effectOf, flow, from, launch, life, node, once, system } from '../support/effects';
import { DT, expectNear, gapsOf, range } from '../support/numbers';

onEachBackend(({ play, run, swap }) => {
  test.each([30, 60, 144])('no fraction of a particle is lost at %i frames a second', async (fps) => {
    const player = await play([
      system({}, { id: 'slow', emitter: flow(0.5) }),
      system({}, { id: 'fast', emitter: flow(66) }),
    ]);
    const clock = new StepClock();
    for (let frame = 0; frame < 10 * fps; frame++) player.advance(clock.stepsOwed(1 / fps, 60));
    expect(await player.readCounts()).toMatchObject({ slow: { born: 5 }, fast: { born: 660 } });
  });

  test('a fast jet has no clumps', async () => {
    const { x } = await run(system(launch([600, 0]), { emitter: flow(120) }), 60);
    expectNear(gapsOf(x.toReversed()), Array(119).fill(5), 0.01);
  });

  test('a fast emitter leaves an even trail', async () => {
    const player = await play(system({}, { emitter: flow(120) }));
    for (let frame = 1; frame <= 20; frame++) {
      player.moveTo([frame * 30, 0]);
      player.advance(3);
    }
    expectNear(
      (await stateOf(player)).x,
      range(120, (index) => 5 * (index + 1)),
      0.01,
    );
  });

  test('after a jump, every new particle is born at the new place', async () => {
    const player = await play(system({}, { emitter: flow(600, { rateOverDistance: 1 }) }), 5);
    player.jumpTo([500, 0]);
    player.advance(5);
    expect((await stateOf(player)).x).toEqual([...Array(50).fill(0), ...Array(50).fill(500)]);
  });

  test('playing again elsewhere does not smear', async () => {
    const player = await play(system({}, { emitter: flow(600) }), 5);
    player.moveTo([500, 0]);
    player.restart();
    player.advance(2);
    expect((await stateOf(player)).x).toEqual(Array(20).fill(500));
  });

  test('rateOverDistance spaces particles by distance, whatever the speed', async () => {
    const player = await play(system({}, { emitter: flow(0, { rateOverDistance: 0.25 }) }));
    for (const x of [3, 50, 50, 51, 200]) {
      player.moveTo([x, 0]);
      player.advance(1);
    }
    expectNear(
      (await stateOf(player)).x,
      range(50, (index) => 4 * (index + 1)),
      0.001,
    );
  });

  test.each([1, 63, 64, 65, 255, 256, 257])('a burst of %i gives exactly that', async (count) => {
    const { alive, born, x } = await run(system(launch([60, 0]), { emitter: once(count) }), 2);
    expect({ alive, born }).toEqual({ alive: count, born: count });
    expectNear(x, Array(count).fill(2), 1e-5);
  });

  test('bursts fire at time 0 and at each multiple of the interval, within a step too', async () => {
    const { age } = await run(system({}, { emitter: burst(2, 0.007) }), 3);
    expectNear(
      age,
      range(16, (index) => 3 * DT - Math.floor(index / 2) * 0.007),
      1e-6,
    );
  });

  test('a burst finds the room that the one before it left', async () => {
    const state = await run(system(life(0.5), { capacity: 10, emitter: burst(10, 0.5) }), 100);
    expect(state).toMatchObject({ alive: 10, born: 40, overflowCount: 0 });
  });

  test('delay shifts all births, and duration ends them', async () => {
    const player = await play(system({}, { emitter: flow(10, { delay: 0.255, duration: 0.5 }) }), 45);
    expect(player.emissionOver).toBe(false);
    await player.advanceTo(60);
    expect(player.emissionOver).toBe(true);
    expectNear(
      (await stateOf(player)).age,
      range(5, (index) => 1 - 0.255 - (index + 1) / 10),
      1e-6,
    );
  });

  test.each([
    [1, 60],
    [0.55, 33],
    [0.1, 6],
    [0.51, 31],
    [0.001, 1],
  ])('a life of %f s ends in step %i', async (lifeSec, lastStep) => {
    const player = await play(system(life(lifeSec)), lastStep - 1);
    if (lastStep > 1) expect((await stateOf(player)).alive).toBe(1);
    player.advance(1);
    expect(await stateOf(player)).toMatchObject({ alive: 0, born: 1, x: [] });
  });

  test('another step rate changes the step, not the time', async () => {
    const effect = effectOf(system(launch([10, 0]), { emitter: flow(3) }), { stepRate: 25 });
    expectNear((await run(effect, 25)).x, [20 / 3, 10 / 3, 0], 1e-4);
  });

  test('a change of rate counts from when it is made', async () => {
    const player = await play(system({}, { emitter: flow(10) }), 60);
    await swap(player, system({}, { emitter: flow(100) }));
    player.advance(30);
    expect((await stateOf(player)).born).toBe(60);
  });

  test('a node read at birth sees the instant of the birth', async () => {
    const nodes = {
      time: node('input.time'),
      place: node('math.mul', { a: from('time.out'), b: [100, 0] }),
      ...bornAt(from('place.out')),
    };
    expectNear(
      (await run(system(nodes, { emitter: flow(100) }), 6)).x,
      range(10, (index) => index + 1),
      1e-4,
    );
  });
});
