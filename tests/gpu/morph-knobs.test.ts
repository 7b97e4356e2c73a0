import { expect, test } from 'vitest';
import { pointerOf } from '#shared/runtime/index';
import { morph } from '#shared/runtime/morph/index';
import { expression, flow, force, from, node, once } from '../support/effects';
import { pixelAt } from '../support/images';
import { eased, lightIn, onEachMorphing, squares } from '../support/morphing';
import { expectNear, range } from '../support/numbers';
import { particlesOf } from '../support/runtime';

// A morph to the instance's own effect, with other values of its knobs.
onEachMorphing(({ load, start, run, pictureOf }) => {
  test('a count adds or sheds particles, and the others go on as they were', async () => {
    const knobs = { count: { type: 'f32', value: 6 } };
    const emitter = once({ knob: 'count' });
    const instance = await start(
      squares({ spread: 10, vel: [6, 0], emitter, size: 2, effect: { knobs } }),
      30,
    );
    const pointer = pointerOf(instance);
    for (const [was, count] of [
      [6, 10],
      [10, 4],
    ]) {
      const [before, { time }] = [await particlesOf(instance), instance];
      morph(instance, instance.effect, { seconds: 0.2, knobs: { count } });
      const after = await particlesOf(instance);
      for (const name of ['x', 'y', 'vx', 'age'])
        expect(after[name].slice(0, 4)).toEqual(before[name].slice(0, 4));
      expect([after.x.length, instance.time, instance.params.get('count')]).toEqual([count, time, count]);
      run(6);
      expectNear(lightIn(await pictureOf(instance, {}, [64, 64]))[0], 2 * (was + count), 0.05);
      run(6);
    }
    expect(pointerOf(instance)).toBe(pointer);
  });

  /** Each counts its seconds in a changing attribute, which is its red. It springs to (index × gap, 0) if `reads`. */
  const counting = (reads) => {
    const nodes = {
      slot: expression('in gap = 1; out home = vec2(spawnIndex * gap, 0);', { gap: { knob: 'gap' } }),
      rest: node('output.initHome', { pos: from('slot.home') }),
      start: node('output.initAttribute', {}, { name: 'seconds' }),
      seconds: node('input.attribute', {}, { name: 'seconds' }),
      clock: expression('in was = 0; out next = was + deltaTime; out red = vec4(was, 0, 0, 1);', {
        was: from('seconds.out'),
      }),
      keep: node('output.updateAttribute', { value: from('clock.next') }, { name: 'seconds' }),
      ...(reads && force('spring', 'field.springHome', { stiffness: 0 })),
    };
    const knobs = {
      count: { type: 'f32', value: 3 },
      gap: { type: 'f32', value: 2 },
      g: { type: 'vec2', value: [0, 0] },
    };
    const look = { color: from('clock.red'), size: 2, at: [-10, 0], vel: [0, 6], g: { knob: 'g' } };
    return squares({ ...look, emitter: once({ knob: 'count' }), nodes, effect: { knobs } });
  };

  test('a count leaves those that stay alone, and joiners take their state and appear on their homes', async () => {
    const instance = await start(counting(true), 30);
    morph(instance, instance.effect, { seconds: 0.5, knobs: { count: 5 } });
    run(15);
    const { x, y } = await particlesOf(instance);
    expectNear([...x, ...y], [-10, -10, -10, 6, 8, 4.5, 4.5, 4.5, 0, 0], 1e-4);
    // All five are 0.75 s old in red. The three are not eased from their snapshot, and the two are half there.
    expectNear(lightIn(await pictureOf(instance))[0], 0.75 * 4 * (3 + 2 / 2), 0.02);
  });

  test('where no home is read, a joiner stays by a donor that is a multiple of 360 before it', async () => {
    const subject = counting(false);
    subject.systems[0].nodes.disc = node('shape.disc', { radius: 500 });
    const instance = await start(subject, 1, { knobs: { count: 400 } });
    morph(instance, instance.effect, { seconds: 0.5, knobs: { count: 800 } });
    run(30);
    const { x } = await particlesOf(instance);
    expectNear(
      x.slice(400),
      range(400, (at) => x[(400 + at) % 360]),
      0.5,
    );
  });

  test('other births give new homes and keep what a life has changed, and other forces only ease', async () => {
    const instance = await start(counting(true), 30);
    morph(instance, instance.effect, { seconds: 0.5, knobs: { gap: 5 } });
    run(31);
    expectNear((await particlesOf(instance)).x, [0, 5, 10], 0.5);
    expectNear(lightIn(await pictureOf(instance))[0], (61 / 60) * 4 * 3, 0.05);
    morph(instance, instance.effect, { knobs: { gap: 5, g: [0, 9] } });
    expect(instance.picture().layers).toHaveLength(1);
  });

  test('those that leave one system stay over the systems under it', async () => {
    const knobs = { count: { type: 'f32', value: 1 } };
    const subject = squares({
      blend: 'normal',
      color: '#ff0000',
      emitter: once({ knob: 'count' }),
      effect: { knobs },
    });
    subject.systems.unshift(...squares({ id: 'ground', blend: 'normal', color: '#0000ff' }).systems);
    const instance = await start(subject, 1);
    morph(instance, instance.effect, { seconds: 1, knobs: { count: 0 } });
    run(30);
    expectNear(pixelAt(await pictureOf(instance), 32, 16, 16), [0.5, 0, 0.5, 1], 2e-3);
  });

  test('the palette and the glow crossfade, and a flow keeps every particle', async () => {
    const knobs = {
      palette: { type: 'gradient', value: ['#ff0000', '#000000'] },
      glow: { type: 'f32', value: 0 },
      size: { type: 'f32', value: 2 },
    };
    const nodes = { ramp: node('gen.gradient', { t: 0 }, { gradient: { knob: 'palette' } }) };
    const effect = { knobs, glow: { strength: { knob: 'glow' } } };
    const subject = { color: from('ramp.out'), size: { knob: 'size' }, emitter: flow(60), lifeSec: 0.5 };
    const instance = await start(squares({ ...subject, nodes, effect }), 40);
    const before = await particlesOf(instance);
    const palette = ['#0000ff', '#000000'];
    morph(instance, instance.effect, { seconds: 1, knobs: { palette, size: 6 } });
    expect(await particlesOf(instance)).toEqual(before);
    run(30);
    expect(instance.picture().layers).toHaveLength(1);
    // 30 squares of 4 × 4.
    expectNear(lightIn(await pictureOf(instance)), [240, 0, 240], 0.5);
    run(30);
    expectNear(lightIn(await pictureOf(instance)), [0, 0, 30 * 36], 0.5);
    expect(instance.params.get('palette')).toEqual(palette);

    morph(instance, instance.effect, { seconds: 1, knobs: { glow: 2 } });
    run(30);
    expect(instance.picture().glow.strength).toBe(1);
    morph(instance, await load(squares()), { seconds: 1 });
    run(30);
    expect(instance.picture().glow.strength).toBe(0.5);
    run(30);
    expect(instance.picture().glow).toBeUndefined();
  });

  test('an emitter eases to its new place, and a knob can be set meanwhile', async () => {
    const knobs = { place: { type: 'vec2', value: [0, 0] } };
    const emitter = flow(60, { position: { knob: 'place' } });
    const instance = await start(squares({ emitter, effect: { knobs } }), 1);
    morph(instance, instance.effect, { seconds: 0.2, knobs: { place: [100, 0] } });
    run(6);
    instance.params.set('place', [200, 0]);
    run(8);
    // Each is born at the end of a step.
    const expected = range(15, (step) => (step <= 6 ? 100 : 200) * eased(Math.min(step / 12, 1)));
    expectNear((await particlesOf(instance)).x, expected, 1e-3);
  });
});
