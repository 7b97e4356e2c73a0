import { expect, test } from 'vitest';
import { benchOn, cpu, gpu, stateOf } from '../support/backends';
import { bornAt, flow, from, life, node, once, randomLife, spray, system } from '../support/effects';
import { gapsOf } from '../support/numbers';
import { onEachRuntime, particlesOf } from '../support/runtime';

const plain = (emitter, rest = {}) => system(life(rest.lifeSec ?? 100), { emitter, capacity: rest.capacity });
const sprayed = (emitter) => system({ ...spray(40), ...randomLife(0.2, 1) }, { emitter });

onEachRuntime(({ runtime, load, play, run, pictureOf }) => {
  test.each([30, 60, 144])('no fraction of a particle is lost at %i frames a second', async (fps) => {
    const [slow, fast] = [await play(plain(flow(0.5))), await play(plain(flow(66)))];
    run(10 * fps, fps);
    expect([(await slow.readCounts()).born, (await fast.readCounts()).born]).toEqual([5, 660]);
  });

  test.each([30, 60, 144, 47])(
    'a target at 600 px/s leaves births 5 px apart at %i frames a second',
    async (fps) => {
      const [ship, trail] = [{ x: 0, y: 0 }, await play(plain(flow(120)))];
      trail.follow(ship);
      run(fps, fps, (timeSec) => (ship.x = 600 * timeSec));
      const { x } = await particlesOf(trail);
      expect(x).toHaveLength(120);
      // Its speed is known once it has been seen to move twice. From then on, birth n is where it was at n / 120 s.
      for (const gap of gapsOf(x.slice(10))) expect(Math.abs(gap - 5)).toBeLessThan(0.01);
      expect(x.at(-1)).toBeCloseTo(600, 2);
    },
  );

  test.each([
    ['teleport', (trail) => (trail.unfollow(), trail.teleport(500, 0))],
    ['teleport with the target', (trail, ship) => (trail.teleport(500, 0), (ship.x = 500))],
    ['teleport, then moveTo', (trail) => (trail.teleport(), trail.moveTo(500, 0))],
    ['restart, then moveTo', (trail) => (trail.restart(), trail.moveTo(500, 0))],
    ['restart at a position', (trail) => (trail.unfollow(), trail.restart({ position: [500, 0] }))],
    ['following another target', (trail) => trail.follow(() => [500, 0], { jumpPx: Infinity })],
    ['a target that jumps', (trail, ship) => (trail.follow(ship), (ship.x = 500))],
  ])('%s leaves nothing on the way', async (_, jump) => {
    const [ship, trail] = [{ x: 0, y: 0 }, await play(plain(flow(600, { rateOverDistance: 1 })))];
    trail.follow(ship, { jumpPx: Infinity });
    run(7, 144);
    jump(trail, ship);
    run(12, 144);
    const { x } = await particlesOf(trail);
    expect(x.filter((each) => each !== 0)).toEqual(x.slice(x.indexOf(500)).map(() => 500));
    expect(x.filter((each) => each === 500).length).toBeGreaterThanOrEqual(50);
  });

  test('a first placement is no move, and moveTo spreads births however far it goes', async () => {
    const trail = await play(plain(flow(240)));
    trail.moveTo(50, 0);
    run(1);
    trail.moveTo(450, 0);
    run(1);
    expect((await particlesOf(trail)).x.map(Math.round)).toEqual([50, 50, 50, 50, 150, 250, 350, 450]);
  });

  test('prewarming 5 s gives the frame at 5 s, from the option, the method and the file', async () => {
    const effect = await load(sprayed(flow(30)));
    const [played, byOption, byMethod] = [{}, { prewarm: 5 }, {}].map((each) =>
      effect.play({ seed: 3, ...each }),
    );
    const byFile = await play(sprayed(flow(30, { prewarm: 5 })), { seed: 3 });
    for (let frame = 0; frame < 50; frame++) played.update(0.1);
    byMethod.prewarm(5);
    const expected = await pictureOf(played);
    expect(expected.some((value) => value > 0.5)).toBe(true);
    for (const each of [byOption, byMethod, byFile]) expect(await pictureOf(each)).toEqual(expected);
  });

  test.each([63, 64, 65, 257])('a burst of %i gives exactly that', async (count) => {
    const [scheduled, called] = [await play(plain(once(count))), await play(plain(flow(0)))];
    called.burst(count);
    run(1);
    for (const each of [scheduled, called]) expect((await particlesOf(each)).age).toHaveLength(count);
  });

  test('100 instances draw 100', async () => {
    const effect = await load({ ...plain(once(1), { capacity: 1 }), sprite: { size: 3 } });
    const place = (index) => [(index % 10) * 4 + 1.5, Math.floor(index / 10) * 4 + 1.5];
    const all = Array.from({ length: 100 }, (_, index) => effect.play({ position: place(index) }));
    run(1);
    const pixels = await pictureOf(all, { center: [20, 20] }, [40, 40]);
    const alphaAt = ([x, y]) => pixels[(Math.floor(y) * 40 + Math.floor(x)) * 4 + 3];
    expect(all.filter((_, index) => alphaAt(place(index)) > 0.3)).toHaveLength(100);
    expect(alphaAt([3, 3])).toBe(0);
  });

  test('two without a seed differ, and two with seed 42 match each other and `simulate`', async () => {
    const effect = await load(sprayed(flow(100)));
    const all = [{}, {}, { seed: 42 }, { seed: 42 }].map((options) => effect.play(options));
    all.push(effect.play({ seed: all[0].seed }));
    run(72, 144);
    const [first, second, seeded, twin, replay] = await Promise.all(all.map((each) => particlesOf(each)));
    expect(first.vx).not.toEqual(second.vx);
    expect(replay).toEqual(first);
    expect(twin).toEqual(seeded);
    const player = await benchOn(runtime.kind === 'gpu' ? gpu : cpu).play(sprayed(flow(100)), 30, {
      seed: 42,
    });
    expect(await stateOf(player)).toMatchObject(seeded);
  });

  test('a burst takes the next birth numbers, and what does not fit overflows', async () => {
    const effect = await load({ ...sprayed(once(4)), capacity: 10 });
    const [reference, called] = [await play(sprayed(once(10)), { seed: 1 }), effect.play({ seed: 1 })];
    called.burst();
    called.burst(5);
    run(3);
    expect(await called.readCounts()).toMatchObject({ alive: 10, born: 10, overflowCount: 3 });
    expect(await particlesOf(called)).toEqual(await particlesOf(reference));
  });

  test('room that a death makes is free for a burst only from the next step', async () => {
    const full = await play(plain(once(8), { capacity: 8, lifeSec: 2 / 60 }));
    run(1);
    full.burst(8);
    run(1);
    expect(await full.readCounts()).toMatchObject({ alive: 0, overflowCount: 8 });
    full.burst(8);
    run(1);
    expect(await full.readCounts()).toMatchObject({ alive: 8, born: 16 });
  });

  test('bursts in one frame each have their own place and count, and leave the flow alone', async () => {
    const nodes = {
      nth: node('input.spawnCount'),
      place: node('math.mul', { a: [0, 1], b: from('nth.out') }),
      ...bornAt(from('place.out')),
    };
    const hits = await play(system(nodes, { emitter: flow(60, { position: [1, 0] }) }));
    hits.burst(2, { position: [100, 0] });
    hits.teleport(200, 0);
    hits.burst(3);
    hits.teleport(0, 0);
    run(1);
    const { x, y, age } = await particlesOf(hits);
    expect(x).toEqual([1, 101, 101, 201, 201, 201]);
    expect(y).toEqual([1, 2, 2, 3, 3, 3]);
    expect(age.map((sec) => Math.round(sec * 60))).toEqual([0, 1, 1, 1, 1, 1]);
  });

  test('a burst goes to one system or to all roots, and its children are born once', async () => {
    const onBirth = { kin: node('output.deathBurst', { countMin: 2, countMax: 2 }, { on: 'birth' }) };
    const family = await play([
      plain(flow(60)),
      { ...plain(flow(0)), id: 'other' },
      system(onBirth, { id: 'child', emitter: { parent: 'main' } }),
    ]);
    family.burst(5, { system: 'other' });
    family.burst(3);
    run(2);
    expect((await family.readCounts()).systems).toMatchObject({
      main: { born: 5 },
      other: { born: 8 },
      child: { born: 10 },
    });
    expect(() => family.burst(1, { system: 'child' })).toThrow('These do: "main", "other"');
    for (const count of [-1, NaN, Infinity])
      expect(() => family.burst(count)).toThrow('Give a number from 0');
  });
});
