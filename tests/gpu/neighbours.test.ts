import { expect, test } from 'vitest';
import { compileEffect } from '#shared/compiler/compile';
import { editCost } from '#shared/compiler/edit-cost';
import { onEachBackend, spritesOf, stateOf } from '../support/backends';
import { bake } from '../support/baking';
import {
  bornAt,
  effectOf,
  expression,
  flow,
  force,
  from,
  life,
  node,
  once,
  programOf,
  randomLife,
  system,
  tint,
} from '../support/effects';
import { expectNear, mean, range } from '../support/numbers';

const RADIUS = 40;

const scattered = (place, velocity) => ({
  place: node('gen.randomVec2', { min: place[0], max: place[1] }),
  ...bornAt(from('place.out')),
  pace: node('gen.randomVec2', { min: velocity[0], max: velocity[1] }),
  launch: node('output.initVelocity', { vel: from('pace.out') }),
});
const within = (most) => [
  [-most, -most],
  [most, most],
];

/** Shows what each particle found as its colour and size. */
const showing = (radius = RADIUS) => ({
  near: node('input.neighbours', { radius }),
  pack: expression('in density = 0; in slope = vec2(0, 0); out shown = vec4(density, slope.x, slope.y, 1);', {
    density: from('near.density'),
    slope: from('near.gradient'),
  }),
  ...tint(from('pack.shown')),
  size: node('output.writeScale', { scale: from('near.velocity') }),
});

const shown = (nodes, emitter, rest = {}) =>
  system({ ...showing(), ...nodes }, { emitter, sprite: { size: 1 }, ...rest });

const foundBy = async (player) =>
  (await spritesOf(player)).map(({ color: [density, ...slope], size }) => ({
    density,
    gradient: slope.slice(0, 2),
    velocity: size,
  }));

/** Sums over all the others, with a weight for each pair of coordinates. */
function bruteForce({ x, y, vx, vy }, weightOf) {
  return x.map((_, own) => {
    const weights = (dx, dy) =>
      x.map((_, other) =>
        other === own ? 0 : weightOf(x[own] + dx, x[other], 0) * weightOf(y[own] + dy, y[other], 1),
      );
    const [here, nudge] = [weights(0, 0), 0.001];
    const densityAt = (dx, dy) => Math.PI * RADIUS ** 2 * x.length * mean(weights(dx, dy));
    const slope = (dx, dy) => (densityAt(dx, dy) - densityAt(-dx, -dy)) / (2 * nudge);
    return {
      density: densityAt(0, 0),
      gradient: [slope(nudge, 0), slope(0, nudge)],
      velocity: [vx, vy].map((each) => mean(each.map((value, at) => value * here[at])) / mean(here)),
    };
  });
}

const bSpline = (t) => (Math.abs(t) < 0.5 ? 0.75 - t * t : Math.max(1.5 - Math.abs(t), 0) ** 2 / 2);
const CELL = RADIUS / 2;
/** The root of x³ = x + 1. In each step the grid shifts by its inverse powers. */
const PLASTIC = Math.cbrt((9 + Math.sqrt(69)) / 18) + Math.cbrt((9 - Math.sqrt(69)) / 18);
const gridOfStep = (step) => (own, other, axis) => {
  const [a, b] = [own, other].map((place) => place / CELL + step / PLASTIC ** (axis + 1));
  const cells = range(3, (nth) => Math.round(a) + nth - 1);
  return cells.reduce((sum, cell) => sum + bSpline(a - cell) * bSpline(b - cell), 0) / CELL;
};

const VARIANCE = RADIUS ** 2 / 8;
const gaussian = (a, b) => Math.exp(-((a - b) ** 2) / (2 * VARIANCE)) / Math.sqrt(2 * Math.PI * VARIANCE);

const column = (list, name) => list.flatMap((each) => each[name]);

const flock = (rest = {}, inputs = {}) =>
  system(
    { ...scattered(within(120), within(100)), ...force('birds', 'field.flock', inputs) },
    { emitter: once(400), ...rest },
  );

onEachBackend(({ play, run, swap }) => {
  test('density, gradient and mean velocity are those of a sum over all the living pairs', async () => {
    const nodes = { ...scattered(within(60), within(50)), ...randomLife(0.1, 0.4) };
    const player = await play(shown(nodes, flow(400)), 40);
    const [found, state] = [await foundBy(player), await stateOf(player)];
    expect(state.born).toBeGreaterThan(2 * state.alive);

    // Each weight is rounded to 2^-16.
    const exact = bruteForce(state, gridOfStep(40));
    expectNear(column(found, 'density'), column(exact, 'density'), 0.005);
    expectNear(column(found, 'gradient'), column(exact, 'gradient'), 0.001);
    expectNear(column(found, 'velocity'), column(exact, 'velocity'), 0.05);

    // A Gaussian knows no grid. The peak of the weights is 5% below its own.
    const smooth = bruteForce(state, gaussian);
    const errors = found.map(({ density }, at) => Math.abs(density / smooth[at].density - 1));
    expect(mean(errors)).toBeLessThan(0.05);
  });

  test.each([
    ['near the origin', 0],
    ['far outside the grid', -3e5],
  ])('a particle alone %s finds nothing, not even itself', async (_, at) => {
    const nodes = scattered(
      [
        [at, at],
        [at + 9, at + 9],
      ],
      within(500),
    );
    const [{ density, gradient, velocity }] = await foundBy(await play(shown(nodes, once(1)), 3));
    expectNear([density, ...gradient, ...velocity], [0, 0, 0, 0, 0], 1e-3);
  });

  test('sums past 32 bits are right, above and below zero', async () => {
    const [count, velocity] = [120_000, [-9000, 15_000]];
    const nodes = scattered(within(0), [velocity, velocity]);
    const player = await play(shown(nodes, once(count), { capacity: count }), 1);
    const [density] = (await player.readSprites()).main;
    const [x, y] = velocity.map((each) => each / 60);
    const expected = (count - 1) * Math.PI * RADIUS ** 2 * gridOfStep(1)(x, x, 0) * gridOfStep(1)(y, y, 1);
    expectNear(density / expected, 1, 1e-4);
    await swap(player, shown(nodes, once(count), { capacity: 2 }));
    expectNear((await foundBy(player))[0].velocity, velocity, 0.1);
  });

  test('the ghost of a ribbon is no neighbour', async () => {
    const nodes = {
      index: node('input.spawnIndex'),
      span: expression('in index = 0; out sec = 0.1 + index;', { index: from('index.out') }),
      ...life(from('span.sec')),
      tail: node('output.ribbon', {}, { detail: 'low' }),
    };
    const player = await play(shown(nodes, once(2)), 3);
    expect((await foundBy(player))[1].density).toBeGreaterThan(3);
    player.advance(9);
    expect(column(await foundBy(player), 'density')[1]).toBe(0);
  });

  test('a flock lines up, holds its speed, and favours no place in a cell', async () => {
    const { x, y, vx, vy } = await run(flock(), 300);
    const speeds = vx.map((_, at) => Math.hypot(vx[at], vy[at]));
    expectNear(mean(speeds), 140, 15);
    const agreement = x.map((_, own) => {
      const distances = x.map((_, at) =>
        at === own ? Infinity : Math.hypot(x[at] - x[own], y[at] - y[own]),
      );
      const near = distances.indexOf(Math.min(...distances));
      return (vx[own] * vx[near] + vy[own] * vy[near]) / (speeds[own] * speeds[near]);
    });
    expect(mean(agreement)).toBeGreaterThan(0.9);
    // For 800 even draws, either mean has a standard deviation of 0.025.
    for (const cellPx of [8, 24]) {
      const turns = [...x, ...y].map((place) => (2 * Math.PI * place) / cellPx);
      expect(Math.hypot(mean(turns.map(Math.cos)), mean(turns.map(Math.sin)))).toBeLessThan(0.12);
    }
  });

  test('a flock gives the same bits twice, and through a checkpoint and a change of capacity', async () => {
    const whole = await run(flock(), 40);
    const saved = await (await play(flock(), 15)).save();
    const heir = await play(flock());
    heir.restore(saved);
    heir.advance(10);
    await swap(heir, flock({ capacity: 500 }));
    heir.advance(15);
    expect(await stateOf(heir)).toEqual(whole);
  });
});

test('a radius is a value, and one that differs between particles is warned of', () => {
  const [narrow, wide] = [20, 90].map((radius) => programOf(effectOf(flock({}, { radius }))));
  expect(editCost(narrow, wide)).toBe('uniform');
  const { diagnostics } = compileEffect(
    effectOf(system({ ...showing(from('age.out')), age: node('input.age') })),
  );
  expect(diagnostics).toMatchObject([{ severity: 'warning', node: 'near' }]);
});

test('the loop of a flock is crossfaded, and says why', async () => {
  const birds = flock({ emitter: flow(120) });
  const { notes } = await bake(
    { ...birds, nodes: { ...birds.nodes, ...life(1) } },
    { loop: true, frames: 4, fps: 8 },
  );
  expect(notes.join()).toMatch(/crossfaded.*neighbours/);
});
