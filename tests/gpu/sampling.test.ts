import { expect, test } from 'vitest';
import { RUNG_LAYOUT, RUNG_WORDS } from '#shared/compiler/ribbon-layout';
import { SPRITE_LAYOUT, SPRITE_WORDS } from '#shared/compiler/sprite-layout';
import { onEachBackend } from '../support/backends';
import { bornAt, flow, from, launch, life, node, once, system } from '../support/effects';
import { range } from '../support/numbers';

/** Particle n of the burst sits at x = n. */
const row = (count, nodes = {}) =>
  system(
    {
      grid: node('shape.grid', { size: [count - 1, 0], columns: count, rows: 1 }),
      ...bornAt(from('grid.pos')),
      ...nodes,
    },
    { emitter: once(count, { position: [(count - 1) / 2, 0] }), capacity: count },
  );

const drawnXs = ({ records }) =>
  range(records.length / SPRITE_LAYOUT.strideWords, (at) => at * SPRITE_LAYOUT.strideWords)
    .filter((at) => records[at + SPRITE_WORDS.size] > 0)
    .map((at) => Math.round(records[at + SPRITE_WORDS.center]) + 0);

onEachBackend(({ play }) => {
  test('a sample of a large pool is bounded, and spread over all of it', async () => {
    const player = await play(row(2560), 1);
    const { main: drawn } = await player.sampleDrawn(['main'], 128);
    expect(drawn.sprites.weight).toBe(20);
    expect(drawnXs(drawn.sprites)).toEqual(range(128, (at) => at * 20));

    const { records, weight } = (await player.sampleParticles(['main'], 128)).main;
    expect([records.count, weight]).toEqual([128, 20]);
    const xs = records.quantity('x');
    for (const quarter of [0, 1, 2, 3]) {
      expect(xs.filter((x) => Math.floor((x + 0.5) / 640) === quarter)).toHaveLength(32);
    }
  });

  test('a sample of ribbons holds whole ribbons', async () => {
    const player = await play(row(40, { ...launch([0, 60]), trail: node('output.ribbon') }), 4);
    const { rungs } = (await player.sampleDrawn(['main'], 1)).main;
    const { records, weight } = (await player.sampleDrawn(['main'], 4 * rungs)).main.ribbons;
    const xs = [...records.filter((_, word) => word % RUNG_LAYOUT.strideWords === RUNG_WORDS.center)];
    expect(weight).toBe(10);
    expect(xs.map((x) => Math.round(x) + 0)).toEqual([0, 10, 20, 30].flatMap((x) => Array(rungs).fill(x)));
  });

  test('a sample of a small pool is all of the living, and none of the dead', async () => {
    // One birth at the end of each step, which moves a pixel a step and lives for 20.5.
    const player = await play(system({ ...launch([60, 0]), ...life(20.5 / 60) }, { emitter: flow(60) }), 23);
    const { alive } = (await player.readCounts()).main;
    const { records, weight } = (await player.sampleParticles(['main'], 128)).main;
    expect([records.count, weight]).toEqual([alive, 1]);
    expect(alive).toBeLessThan(23);
    for (const lifeSec of records.lifeSec()) expect(lifeSec).toBeCloseTo(20.5 / 60, 4);
    expect(drawnXs((await player.sampleDrawn(['main'], 128)).main.sprites)).toHaveLength(alive);
  });
});
