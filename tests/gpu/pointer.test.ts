import { expect, onTestFinished, test } from 'vitest';
import { Pointer } from '#shared/engine/pointer';
import { pointerOf } from '#shared/runtime/index';
import { readsPointer } from '#shared/timeline/hand';
import { Scrubber } from '#shared/timeline/scrubber';
import { cpu, onEachBackend, stateOf } from '../support/backends';
import { bornAt, effectOf, force, from, launch, node, once, programOf, system } from '../support/effects';
import { DT, expectNear, mean } from '../support/numbers';
import { onEachRuntime, particlesOf } from '../support/runtime';

const bump = (distance, reach) => Math.max(1 - (distance / reach) ** 2, 0) ** 2;

/** Held at (30, 40), 50 px from the origin. Its velocity after a step is that step's kick, plus `vel`. */
const pinned = (kind, inputs, vel = [0, 0], count = 1) =>
  system(
    {
      ...bornAt([30, 40]),
      pin: node('output.writePosition', { pos: [30, 40] }),
      still: node('output.setVelocity', { vel }),
      ...force('field', kind, inputs),
    },
    { emitter: once(count) },
  );
const along = (outward, around) => [0.6 * outward - 0.8 * around, 0.8 * outward + 0.6 * around];

const READER = system({
  pointer: node('input.pointer'),
  pack: node(
    'math.expression',
    { present: from('pointer.present'), hold: from('pointer.hold') },
    { source: 'in present = 0; in hold = 0; out pair = vec2(present, hold);' },
  ),
  pin: node('output.writePosition', { pos: from('pointer.position') }),
  pace: node('output.setVelocity', { vel: from('pack.pair') }),
});

onEachBackend(({ play }) => {
  async function pointedAt(subject, mode = 'push') {
    const player = await play(subject, 1);
    const pointer = (player.pointer = new Pointer());
    pointer.mode = mode;
    pointer.moveTo(0, 0);
    const after = async (steps) => (player.advance(steps), stateOf(player));
    const forceAfter = async (steps) => {
      const { vx, vy } = await after(steps);
      return [vx[0] / DT, vy[0] / DT];
    };
    return { player, pointer, after, forceAfter };
  }

  test('moving pushes, attracts, swirls or does nothing, and only while the pointer is there', async () => {
    const { pointer, forceAfter } = await pointedAt(
      pinned('field.pointerMove', { radius: 100, strength: 800 }),
    );
    const size = 800 * bump(50, 100);
    const forces = { attract: along(-size, 0), swirl: along(0, size), none: [0, 0], push: along(size, 0) };
    for (const [mode, expected] of Object.entries(forces)) {
      pointer.mode = mode;
      expectNear(await forceAfter(1), expected, 0.01);
    }
    pointer.press();
    expectNear(await forceAfter(60), [0, 0], 0.01);
    pointer.leave();
    expectNear(await forceAfter(30), [0, 0], 0);
  });

  test('it sweeps with the smoothed velocity, and acts where a particle is seen', async () => {
    const inputs = { radius: 100, strength: 0, sweep: 2, offset: [6, -40] };
    const { player, pointer, forceAfter } = await pointedAt(pinned('field.pointerMove', inputs));
    player.advance(1);
    pointer.moveTo(6, 0);
    const speed = 120 * (1 - Math.exp((-3 * DT) / 0.05));
    expectNear(await forceAfter(3), [2 * speed * bump(30, 100), 0], 0.01);
  });

  test('a shockwave is a ring that runs out and fades, and the last four add up', async () => {
    const inputs = { strength: 1000, speed: 120, width: 30, duration: 2 };
    const { pointer, forceAfter } = await pointedAt(pinned('field.pointerShock', inputs));
    const wave = (steps) => 1000 * bump(50 - 2 * steps, 30) * (1 - (steps * DT) / 2);
    expectNear(await forceAfter(20), [0, 0], 0);
    pointer.click();
    expectNear(await forceAfter(5), [0, 0], 0);
    expectNear(await forceAfter(15), along(wave(20), 0), 0.02);
    for (let click = 0; click < 3; click++) pointer.click();
    pointer.leave();
    expectNear(await forceAfter(14), along(wave(34) + 3 * wave(14), 0), 0.05);
    pointer.moveTo(0, 0);
    pointer.click();
    expectNear(await forceAfter(1), along(3 * wave(15), 0), 0.05);
  });

  test('a well pulls toward each orbit, swirls and brakes, in any mode', async () => {
    const well = (inputs, count) =>
      pinned(
        'field.pointerWell',
        { radius: 200, strength: 900, swirl: 300, brake: 3, ...inputs },
        [60, 0],
        count,
      );
    const held = async (subject) => {
      const { pointer, after } = await pointedAt(subject, 'none');
      pointer.press();
      const { vx, vy } = await after(60);
      // By now the velocity that it brakes is the same in each step.
      const unbraked = (speed, given) => (speed - given) / DT / bump(50, 200) + 3 * speed;
      return vx.map((x, at) => [unbraked(x, 60), unbraked(vy[at], 0)]);
    };
    expectNear((await held(well({ core: 10, spread: 0 })))[0], along(-900, 300), 0.05);
    expectNear((await held(well({ core: 100, spread: 0 })))[0], along(450, 150), 0.05);
    // The swirl inside an orbit is 300 × 50 ÷ its radius, which gives that radius away.
    const orbits = (await held(well({ core: 100, spread: 60 }, 2000))).map(
      ([x, y]) => 15_000 / (0.6 * y - 0.8 * x),
    );
    expectNear([Math.min(...orbits), mean(orbits), Math.max(...orbits)], [100, 130, 160], 1.5);
  });

  test('a hold starts after a quarter of a second, rises in half of one and falls in a quarter', async () => {
    const { pointer, after } = await pointedAt(READER);
    pointer.moveTo(7, -9);
    pointer.press();
    const seen = async (steps) => {
      const { x, y, vx, vy } = await after(steps);
      return [...x, ...y, ...vx, ...vy];
    };
    expectNear(await seen(15), [7, -9, 1, 0], 0);
    expectNear(await seen(15), [7, -9, 1, 0.5], 1e-6);
    expectNear(await seen(60), [7, -9, 1, 1], 0);
    pointer.leave();
    expectNear(await seen(6), [7, -9, 0, 0.6], 1e-6);
  });

  test('a short press is a click, a long one is not, and a restart forgets clicks', async () => {
    const { player, pointer, after } = await pointedAt(
      system({
        pointer: node('input.pointer'),
        pack: node(
          'math.expression',
          { sec: from('pointer.clickAge') },
          { source: 'in sec = 0; out pair = vec2(sec);' },
        ),
        pin: node('output.writePosition', { pos: from('pointer.clickPosition') }),
        pace: node('output.setVelocity', { vel: from('pack.pair') }),
      }),
    );
    const pressFor = async (steps) => {
      pointer.moveTo(steps, 0);
      pointer.press();
      player.advance(steps);
      pointer.release();
      const { x, vx } = await after(6);
      return [...x, ...vx];
    };
    expectNear(await pressFor(16), [0, 1e6], 0);
    expectNear(await pressFor(15), [15, 0.1], 1e-6);
    player.restart();
    expect((await after(1)).vx).toEqual([1e6]);
  });
});

onEachRuntime(({ play, run }) => {
  test('each instance has its own pointer, whose move is spread over the steps of a frame', async () => {
    const sum = system({
      ...launch([0, 0]),
      pointer: node('input.pointer'),
      sum: node('output.addForce', { force: from('pointer.position') }),
    });
    const [touched, other] = [await play(sum), await play(sum)];
    pointerOf(touched).moveTo(0, 0);
    run(1);
    pointerOf(touched).moveTo(240, 0);
    run(1, 15);
    expectNear((await particlesOf(touched)).vx, [(60 + 120 + 180 + 240) * DT], 1e-4);
    expect((await particlesOf(other)).vx).toEqual([0]);
  });
});

test('a place that is no number, or an unknown mode, is refused and changes nothing', () => {
  const pointer = new Pointer();
  expect(() => pointer.moveTo(NaN, 0)).toThrow('two finite numbers');
  expect(() => (pointer.mode = 'shove')).toThrow('push, attract, swirl, none');
  expect([pointer.isPresent, pointer.mode]).toEqual([false, 'push']);
});

test('in the preview a click between two frames counts, and a seek undoes it', async () => {
  const program = programOf(
    effectOf(system({ ...bornAt([30, 0]), ...force('shock', 'field.pointerShock') })),
  );
  expect([program, programOf(effectOf(system()))].map(readsPointer)).toEqual([true, false]);
  const scrubber = await Scrubber.create(cpu, program, new Map());
  onTestFinished(() => scrubber.destroy());
  const conditions = { seed: 1, originWorldPx: [0, 0], heldKnobs: {} };
  const xAfter = async (presses) => {
    scrubber.point({ atWorldPx: [0, 0], mode: 'push', isPressed: false, presses, releasedAtWorldPx: [0, 0] });
    scrubber.play(5, conditions);
    return (await stateOf(scrubber.player)).x[0];
  };
  expect(await xAfter(3)).toBe(30);
  expect(await xAfter(4)).toBeGreaterThan(31);
  await scrubber.seek(20, conditions);
  expect((await stateOf(scrubber.player)).x).toEqual([30]);
});

const resting = { atWorldPx: [0, 0], mode: 'push', isPressed: false, presses: 0 };
const clicked = { ...resting, presses: 1, releasedAtWorldPx: [30, 40] };
const pressed = { ...resting, atWorldPx: [30, 40], isPressed: true, presses: 1 };
test.each([
  ['moved on', [{ ...clicked, atWorldPx: [-70, 5] }]],
  ['left', [{ ...clicked, atWorldPx: undefined }]],
  ['pressed again', [{ ...clicked, isPressed: true, presses: 2 }]],
  ['been seen pressed, and left', [pressed, { ...clicked, atWorldPx: undefined }]],
  ['been seen pressed, and pressed again', [pressed, { ...clicked, isPressed: true, presses: 2 }]],
])(
  'in the preview a click lands where it was made, though by the next frame the mouse has %s',
  async (_, hands) => {
    const marker = system({
      ...bornAt([0, 0]),
      pointer: node('input.pointer'),
      pin: node('output.writePosition', { pos: from('pointer.clickPosition') }),
    });
    const scrubber = await Scrubber.create(cpu, programOf(effectOf(marker)), new Map());
    onTestFinished(() => scrubber.destroy());
    for (const hand of [resting, ...hands]) {
      scrubber.point(hand);
      scrubber.play(2, { seed: 1, originWorldPx: [0, 0], heldKnobs: {} });
    }
    expect(await stateOf(scrubber.player)).toMatchObject({ x: [30], y: [40] });
  },
);
