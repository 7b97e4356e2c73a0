import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { onEachBackend, stateOf } from '../support/backends';
import { flow, force, from, launch, life, node, once, randomLife, spray, system } from '../support/effects';
import { DT, expectNear, mean, range } from '../support/numbers';

async function hashOf(player) {
  const hash = createHash('sha256');
  for (const particles of Object.values(await player.readParticles())) {
    for (const bits of particles.bits()) hash.update(bits);
  }
  return hash.digest('hex');
}

const busy = system(
  { ...randomLife(0.1, 0.9), ...spray(200), ...force('eddies', 'field.turbulence') },
  { capacity: 9000, emitter: flow(20_000) },
);

onEachBackend(({ play, run, swap }) => {
  test('three runs with births, deaths and overflow give one hash, and another seed another', async () => {
    const players = [await play(busy, 120), await play(busy, 120), await play(busy, 120)];
    const { alive, born, overflowCount } = await stateOf(players[0]);
    expect(born).toBeGreaterThan(alive);
    expect(overflowCount).toBeGreaterThan(0);
    expect(born + overflowCount).toBe(40_000);
    const hashes = await Promise.all(players.map(hashOf));
    expect(new Set(hashes).size).toBe(1);
    expect(await hashOf(await play(busy, 120, { seed: 2 }))).not.toBe(hashes[0]);
  });

  test('a restart, and steps taken one at a time, give the same bits', async () => {
    const player = await play(busy, 50);
    const first = await hashOf(player);
    player.restart();
    for (let step = 0; step < 50; step++) player.advance(1);
    expect(await hashOf(player)).toBe(first);
  });

  test('a full pool admits and drops exactly as a plain list does', async () => {
    const [capacity, rate, lifeSec] = [700, 3330, 0.31];
    const player = await play(
      system({ ...life(lifeSec), ...launch([1, 0]) }, { capacity, emitter: flow(rate) }),
    );
    let [living, born] = [[], 0];
    for (let step = 1; step <= 200; step++) {
      const [before, after] = [step - 1, step].map((steps) => Math.floor((rate * steps) / 60));
      const admitted = range(
        Math.min(after - before, capacity - living.length),
        (index) => before + 1 + index,
      );
      born += admitted.length;
      living = [...living, ...admitted].filter((number) => step * DT - number / rate < lifeSec);
      if (step % 25 !== 0) continue;
      await player.advanceTo(step);
      const state = await stateOf(player);
      expect(state).toMatchObject({ alive: living.length, born, overflowCount: after - born });
      const ages = living.map((number) => step * DT - number / rate);
      expectNear(state.age, ages, 1e-6);
      expectNear(state.x, ages, 1e-5);
    }
  });

  test('compaction keeps the order of birth, and each particle whole', async () => {
    const nodes = { ...randomLife(0.05, 1), ...launch([100, 0]) };
    const { age, x, alive } = await run(system(nodes, { capacity: 40_000, emitter: flow(60_000) }), 100);
    // The mean life is 0.525 s.
    expectNear(alive, 31_500, 400);
    expect(age.every((value, index) => index === 0 || value < age[index - 1])).toBe(true);
    expectNear(
      x,
      age.map((value) => 100 * value),
      1e-3,
    );
  });

  test('a million particles run', async () => {
    const nodes = { ...spray(100), ...force('g', 'field.gravity', { g: [0, 600] }) };
    const { alive, vy } = await run(system(nodes, { capacity: 1_000_000, emitter: once(1_000_000) }), 10);
    expect(alive).toBe(1_000_000);
    // Five standard errors of a mean of a million draws with a deviation of 58.
    expectNear(mean(vy), 100, 0.3);
  });

  test('a particle whose position is not finite dies, and no other', async () => {
    const blowUp = {
      ratio: node('math.div', { a: [1, 1], b: 0 }),
      push: node('output.addForce', { force: from('ratio.out') }),
    };
    const player = await play([system(blowUp, { id: 'lost' }), system(launch([60, 0]))], 3);
    expect(await player.readCounts()).toMatchObject({ lost: { alive: 0, born: 1 }, main: { alive: 1 } });
  });

  test('killIf ends particles in the step in which it is true', async () => {
    const killing = (cond) => system({ kill: node('output.killIf', { cond }) }, { emitter: once(300) });
    const player = await play(killing(false), 5);
    expect((await stateOf(player)).alive).toBe(300);
    await swap(player, killing(true));
    player.advance(1);
    expect(await stateOf(player)).toMatchObject({ alive: 0, x: [] });
  });
});
