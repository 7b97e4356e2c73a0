import { expect, test } from 'vitest';
import { findField, HOME } from '#shared/compiler/layout';
import { Probe } from '#shared/compiler/probe';
import { onEachBackend } from '../support/backends';
import {
  bornAt,
  effectOf,
  expression,
  force,
  from,
  launch,
  node,
  once,
  programOf,
  system,
} from '../support/effects';
import { DT, expectNear } from '../support/numbers';

const homeAt = (pos) => ({ home: node('output.initHome', { pos }) });
const SPRING = force('spring', 'field.springHome', { stiffness: 40 });

async function homesOf(player) {
  const { main } = await player.readParticles();
  return [...main.column(HOME, 0), ...main.column(HOME, 1)];
}

test('a home is stored only where one is given or read', () => {
  const stores = (nodes) => !!findField(programOf(effectOf(system(nodes))).systems[0].layout, HOME);
  expect([{}, homeAt([1, 2]), SPRING].map(stores)).toEqual([false, true, true]);
});

test("the preview's force field points to the first particle's home", () => {
  const instant = { step: 1, stepRate: 60, seed: 1, emitter: [100, 0], previousEmitter: [100, 0] };
  const acceleration = new Probe(system({ ...homeAt([3, 4]), ...SPRING }), {}).acceleration();
  expect(acceleration(instant, [100, 10])).toEqual([40 * 3, 40 * -6]);
});

onEachBackend(({ run, play }) => {
  test('the spring swings a particle about its home, which is an offset from the emitter', async () => {
    const { x, y } = await run(
      system({ ...homeAt([30, -20]), ...SPRING }, { emitter: once(1, { position: [100, 0] }) }),
      45,
    );
    // From rest, the semi-implicit step gives cos((n + 1/2) w) / cos(w / 2), where sin(w / 2) = sqrt(k) dt / 2.
    const turn = 2 * Math.asin((Math.sqrt(40) * DT) / 2);
    const left = Math.cos(45.5 * turn) / Math.cos(turn / 2);
    expectNear([...x, ...y], [130 - 30 * left, -20 + 20 * left], 1e-3);
  });

  test('without Start home, each particle has its birthplace, and keeps it as the emitter moves', async () => {
    const nodes = {
      grid: node('shape.grid', { size: [40, 0], columns: 3, rows: 1 }),
      ...bornAt(from('grid.pos')),
      ...launch([0, 90]),
      ...SPRING,
    };
    const player = await play(system(nodes, { emitter: once(3) }), 1);
    player.moveTo([500, 0]);
    player.advance(10);
    expectNear(await homesOf(player), [-20, 0, 20, 0, 0, 0], 1e-4);
  });

  test('in local space a home goes along with the emitter, also in a jump', async () => {
    const player = await play(system(homeAt([5, 6]), { emitter: once(1, { space: 'local' }) }), 1);
    player.moveTo([60, 0]);
    player.advance(10);
    player.jumpTo([60, 300]);
    player.advance(1);
    expectNear(await homesOf(player), [65, 306], 1e-3);
  });

  test('Move home is in force from the end of the step, and an expression reads it', async () => {
    const nodes = {
      ...homeAt([5, 6]),
      walk: expression('out next = home + vec2(2, -1);'),
      move: node('output.writeHome', { pos: from('walk.next') }),
    };
    expectNear(await homesOf(await play(system(nodes), 10)), [25, -4], 1e-4);
  });
});
