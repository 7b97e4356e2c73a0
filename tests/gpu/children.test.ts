import { expect, test } from 'vitest';
import { benchOn, cpu, onEachBackend, spritesOf, stateOf } from '../support/backends';
import {
  bornAt,
  flow,
  force,
  from,
  launch,
  life,
  node,
  once,
  randomLife,
  spray,
  system,
  tint,
} from '../support/effects';
import { DT, expectNear, mean, range, std } from '../support/numbers';

const parent = (nodes, rest = {}) => system(nodes, { id: 'parent', ...rest });
const child = (nodes = {}, rest = {}, emitter = {}) =>
  system(nodes, { emitter: { parent: 'parent', ...emitter }, ...rest });
const bursting = (count, inputs = {}, on = 'death') => ({
  burst: node('output.deathBurst', { countMin: count, countMax: count, ...inputs }, { on }),
});

const chain = [
  system(
    { ...randomLife(0.1, 0.2), ...spray(40), ...bursting(2) },
    { capacity: 900, emitter: { parent: 'sparks' } },
  ),
  system(
    { ...randomLife(0.1, 0.3), ...spray(90), ...bursting(0, { countMax: 6, inheritVelocity: 0.5 }) },
    { id: 'sparks', capacity: 700, emitter: { parent: 'parent' } },
  ),
  parent({ ...randomLife(0.1, 0.6), ...spray(200) }, { emitter: flow(2000) }),
];

onEachBackend(({ play, run, swap }) => {
  test("with no burst node, each death gives one child, in that step, at the parent's place, with age 0", async () => {
    const player = await play(
      [child({}, {}, { position: [0, 5] }), parent({ ...life(0.5), ...launch([60, 0]) })],
      29,
    );
    expect((await stateOf(player)).born).toBe(0);
    player.advance(1);
    const { x, ...state } = await stateOf(player);
    expect(state).toMatchObject({ born: 1, y: [5], vx: [0], age: [0] });
    expectNear(x, [30], 1e-4);
  });

  test('children come in the order of their parents, and those that do not fit are counted', async () => {
    const row = {
      index: node('input.spawnIndex'),
      place: node('math.mul', { a: from('index.out'), b: [1, 0] }),
    };
    const parents = parent(
      { ...row, ...bornAt(from('place.out')), ...life(0.01) },
      { capacity: 9000, emitter: once(9000) },
    );
    const { x, overflowCount } = await run([parents, child(bursting(3), { capacity: 26_000 })], 2);
    expect(x).toEqual(range(26_000, (index) => Math.floor(index / 3)));
    expect(overflowCount).toBe(1000);
  });

  test('the count is even over the whole numbers from the fewest to the most', async () => {
    const nodes = {
      ...bursting(2, { countMax: 5 }),
      count: node('input.spawnCount'),
      speed: node('math.mul', { a: from('count.out'), b: [1, 0] }),
      ...launch(from('speed.out')),
    };
    const { vx } = await run(
      [parent(life(0.01), { emitter: once(4000) }), child(nodes, { capacity: 20_000 })],
      1,
    );
    const events = [2, 3, 4, 5].map((count) => vx.filter((value) => value === count).length / count);
    expect(events.reduce((sum, each) => sum + each)).toBe(4000);
    // Five times the deviation of 4,000 draws at one in four.
    expectNear(events, Array(4).fill(1000), 137);
  });

  test('siblings and cousins all have random numbers of their own', async () => {
    const { vx } = await run(
      [parent(life(0.01), { emitter: once(40) }), child({ ...bursting(50), ...spray(3) })],
      1,
    );
    expect(new Set(vx).size).toBeGreaterThan(1995);
    expectNear([mean(vx), std(vx)], [0, Math.sqrt(3)], 0.2);
  });

  test('on birth, a parent that dies at once still has its children', async () => {
    expect(
      (await run([parent(life(0.001), { emitter: flow(600) }), child(bursting(2, {}, 'birth'))], 6)).born,
    ).toBe(120);
  });

  test('on collision, only impacts above the speed count, and resting never does', async () => {
    const ball = parent({
      ...launch([30, 0]),
      ...force('g', 'field.gravity', { g: [0, 900] }),
      floor: node('output.collidePlane', { point: [0, 200], restitution: 0.5, friction: 0 }),
    });
    // It lands at about 600, 300, 150 and 75 px/s.
    const splashes = (minImpact) =>
      run([ball, child(bursting(1, { minImpact, inheritVelocity: 1 }, 'collision'))], 300);
    const hard = await splashes(200);
    expect(hard.born).toBe(2);
    expectNear([...hard.vx, ...hard.vy], [30, 30, -300, -150], 10);
    expect((await splashes(0)).born).toBeLessThan(8);
  });

  test("a trail is even in time and space, and ends with its parent's life", async () => {
    const trail = { trail: node('output.parentTrail', { rate: 150 }) };
    const { x, age } = await run([parent({ ...life(0.21), ...launch([600, 0]) }), child(trail)], 30);
    expectNear(
      x,
      range(31, (index) => 4 * (index + 1)),
      1e-3,
    );
    expectNear(
      age,
      range(31, (index) => 0.5 - (index + 1) / 150),
      1e-5,
    );
  });

  test("the parent's colour, size and attributes are kept for the child's whole life", async () => {
    const rocket = parent(
      {
        ...life(0.5),
        fade: node('gen.colorOverLife', { from: '#ffffff', to: [0.25, 0.5, 2, 0] }),
        ...tint(from('fade.out')),
        grow: node('gen.scaleOverLife', { from: 1, to: 3 }),
        scale: node('output.writeScale', { scale: from('grow.out') }),
        charge: node('output.initAttribute', { value: [6, -12] }, { name: 'charge' }),
      },
      { sprite: { size: [2, 5] } },
    );
    const spark = child(
      {
        was: node('input.parent'),
        ...tint(from('was.color')),
        scale: node('output.writeScale', { scale: from('was.size') }),
        charge: node('input.parentAttribute', {}, { name: 'charge', type: 'vec2' }),
        ...launch(from('charge.out')),
      },
      { sprite: { size: 1 } },
    );
    const [{ color, size, center }] = await spritesOf(await play([spark, rocket], 90));
    expectNear([...color, ...size, ...center], [0.25, 0.5, 2, 1, 6, 15, 6, -12], 1e-3);
  });

  test('a parent that is killed early hands on the look that it had then', async () => {
    const rocket = parent({
      ...life(2),
      ...launch([60, 0]),
      fade: node('gen.colorOverLife', { from: '#ff0000', to: '#0000ff' }),
      ...tint(from('fade.out')),
      edge: node('output.killRegion', { min: [-29.5, -9], max: [29.5, 9] }),
    });
    const spark = child({ was: node('input.parent'), ...tint(from('was.color')) });
    const [{ color }] = await spritesOf(await play([spark, rocket], 40));
    expectNear(color, [0.75, 0, 0.25, 1], 1e-3);
  });

  test('a child in world space inherits the motion that carried a parent in local space', async () => {
    const carried = parent(life(0.5), { emitter: { ...once(1), space: 'local' } });
    const velocityIn = async (space) => {
      const player = await play([carried, child(bursting(1, { inheritVelocity: 1 }), {}, { space })], 0);
      player.moveTo([60, 0]);
      player.advance(30);
      return (await stateOf(player)).vx;
    };
    expectNear([...(await velocityIn('world')), ...(await velocityIn('local'))], [120, 0], 1e-2);
  });

  test("a child's delay and duration say which events count", async () => {
    const parents = parent(life(0.001), { emitter: flow(60) });
    const { age } = await run(
      [parents, child(bursting(1, {}, 'birth'), {}, { delay: 0.5, duration: 0.05 })],
      60,
    );
    expectNear(age, [29 * DT, 28 * DT, 27 * DT], 1e-5);
  });

  test('a parent that is lost has no children', async () => {
    const lost = { ratio: node('math.div', { a: [1, 1], b: 0 }), ...launch(from('ratio.out')) };
    expect(await run([parent(lost), child()], 3)).toMatchObject({ born: 0, overflowCount: 0 });
  });

  test('a chain with overflow gives the same bits each time, and the same particles as on the CPU', async () => {
    const [first, second] = [await run(chain, 60), await run(chain, 60)];
    expect(first.overflowCount).toBeGreaterThan(0);
    expect(second).toEqual(first);
    const onCpu = await benchOn(cpu).run(chain, 60);
    expect(first).toMatchObject({ born: onCpu.born, overflowCount: onCpu.overflowCount });
    expectNear(first.x, onCpu.x, 1e-3);
  });

  test('a chain can be deep', async () => {
    const link = (depth) =>
      system({ ...life(DT), ...bornAt([1, 0]) }, { id: `s${depth + 1}`, emitter: { parent: `s${depth}` } });
    const player = await play([...range(12, link).reverse(), system(life(DT), { id: 's0' })], 12);
    expect((await stateOf(player, 's12')).x).toEqual([12]);
  });

  test('a system becomes a child, and its parent changes shape, while both play', async () => {
    const rocket = { ...life(0.5), ...launch([60, 0]) };
    const player = await play([parent(rocket), system(bornAt([-9, 0]))], 10);
    await swap(player, [
      child(bursting(2)),
      parent({ ...rocket, heavy: node('output.initMass') }, { capacity: 9 }),
    ]);
    player.advance(20);
    expectNear((await stateOf(player)).x, [-9, 30, 30], 1e-4);
  });
});
