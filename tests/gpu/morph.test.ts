import { expect, onTestFinished, test, vi } from 'vitest';
import { createRuntime } from '#shared/runtime/index';
import { isMorphing, morph } from '#shared/runtime/morph/index';
import { flow, from, node, once, system } from '../support/effects';
import { EVERY_PART } from '../support/every-part';
import { pixelAt } from '../support/images';
import { eased, lightIn, middleOf, onEachMorphing, squares } from '../support/morphing';
import { DT, expectNear, mean, range } from '../support/numbers';
import { compiledOf, particlesOf } from '../support/runtime';

onEachMorphing(({ load, start, run, pictureOf }) => {
  test('each particle keeps its place and velocity, and the new forces act from the next step', async () => {
    const instance = await start(squares({ spread: 50, vel: [30, -10], emitter: once(300) }), 20);
    const before = await particlesOf(instance);
    morph(instance, await load(squares({ at: [500, 500], g: [0, 600], emitter: once(300) })), { seconds: 1 });
    const after = await particlesOf(instance);
    for (const name of ['x', 'y', 'vx', 'vy']) expect(after[name]).toEqual(before[name]);

    // Past the morph's end, which changes nothing either.
    run(90);
    const later = await particlesOf(instance);
    const fallen = -10 * 1.5 + 600 * DT * DT * ((90 * 91) / 2);
    expectNear(
      later.x,
      before.x.map((x) => x + 45),
      0.01,
    );
    expectNear(
      later.y,
      before.y.map((y) => y + fallen),
      0.01,
    );
    expect(isMorphing(instance)).toBe(false);
  });

  test('colour, size and brightness ease from the snapshot, also from the middle of a morph', async () => {
    const instance = await start(squares({ color: [1, 0, 0, 1], size: 4 }), 1);
    const centre = async () => pixelAt(await pictureOf(instance), 32, 16, 16).slice(0, 3);
    morph(instance, await load(squares({ color: [0, 0, 3, 0.5], size: 20 })), { seconds: 1 });
    expectNear(await centre(), [1, 0, 0], 2e-3);
    run(20);
    const share = eased(1 / 3);
    expectNear(
      await centre(),
      [1 - share, 0, 3 * share].map((part) => part * (1 - share / 2)),
      4e-3,
    );
    run(10);
    // Half way: (0.5, 0, 1.5) at an alpha of 0.75, over 12 × 12 pixels.
    expectNear(lightIn(await pictureOf(instance)), [54, 0, 162], 0.3);

    morph(instance, await load(squares({ color: [0, 1, 0, 0.25], size: 4 })), { seconds: 0.5 });
    expectNear(lightIn(await pictureOf(instance)), [54, 0, 162], 0.3);
    run(15);
    // (0.25, 0.5, 0.75) at an alpha of 0.5, over 8 × 8.
    expectNear(lightIn(await pictureOf(instance)), [8, 16, 24], 0.1);
    run(15);
    expectNear(lightIn(await pictureOf(instance)), [0, 4, 0], 0.02);
  });

  test('between large and faint, and small and bright, the light never exceeds the mean of the two', async () => {
    const instance = await start(squares({ color: [1, 1, 1, 0.05], size: 22 }), 1);
    morph(instance, await load(squares({ size: 2 })), { seconds: 1 });
    run(30);
    expectNear(lightIn(await pictureOf(instance))[0], (0.05 * 22 ** 2 + 2 ** 2) / 2, 0.05);
  });

  test('joiners start from living particles, part from them, and fade in', async () => {
    const instance = await start(squares({ spread: 8, vel: [0, 6], emitter: once(3), size: 2 }), 1);
    const before = await particlesOf(instance);
    morph(instance, await load(squares({ at: [900, 0], emitter: once(9), size: 2 })), { seconds: 0.2 });
    const { x, y, vx, vy } = await particlesOf(instance);
    expect([x, y]).toEqual([range(9, (at) => before.x[at % 3]), range(9, (at) => before.y[at % 3])]);
    const nudges = range(9, (at) => Math.hypot(vx[at], vy[at] - 6));
    expect(nudges.map((speed) => speed > 0 && speed <= 24)).toEqual(range(9, (at) => at >= 3));
    for (const share of [0, 0.5, 1]) {
      expectNear(lightIn(await pictureOf(instance))[0], 4 * (3 + 6 * share), 0.05);
      run(6);
    }
  });

  test('leavers coast and fade, and the instance finishes only when they are gone', async () => {
    const instance = await start(squares({ at: [-10.25, 0], vel: [15, 0], emitter: once(5) }), 1);
    const events = [];
    for (const event of ['morphed', 'finished']) instance.on(event, () => events.push(event));
    morph(instance, await load(squares({ g: [0, 900], emitter: once(0) })), { seconds: 0.8 });
    run(24);
    const picture = await pictureOf(instance);
    expectNear([lightIn(picture)[0], middleOf(picture)], [5 * 16 * 0.5, -10 + 15 * 0.4], 0.05);
    expect([(await instance.readCounts()).alive, events]).toEqual([0, []]);
    run(26);
    expect([lightIn(await pictureOf(instance))[0], events]).toEqual([0, ['morphed', 'finished']]);
  });

  test('those that stay are spread among all, and no two come from one', async () => {
    const instance = await start(squares({ spread: 100, emitter: once(251 * 4) }), 1);
    const before = await particlesOf(instance);
    morph(instance, await load(squares({ emitter: once(200) })));
    const origins = (await particlesOf(instance)).x.map((x) => before.x.indexOf(x));
    expect(new Set(origins.filter((index) => index >= 0)).size).toBe(200);
    expectNear(mean(origins), 502, 50);
  });

  test('a particle that dies during the morph leaves its old share to coast and fade', async () => {
    const instance = await start(squares({ at: [-8.25, 0], vel: [15, 0], emitter: once(40) }), 1);
    const dying = squares({ lifeSec: from('span.out'), color: [1, 1, 1, 0], emitter: once(40) });
    dying.systems[0].nodes.span = node('gen.randomRange', { min: 0.05, max: 0.7 });
    morph(instance, await load(dying), { seconds: 0.8 });
    for (const step of [12, 24, 36]) {
      run(12);
      const picture = await pictureOf(instance);
      expectNear(lightIn(picture)[0] / (40 * 16), 1 - eased(step / 48), 0.02);
      expectNear(middleOf(picture), -8 + step / 4, 0.01);
    }
  });

  test('a spring pulls toward home while the morph lasts, and no longer', async () => {
    const instance = await start(squares({ at: [-200, 0] }), 1);
    const nodes = { home: node('output.initHome', { pos: [100, 40] }) };
    morph(instance, await load(squares({ nodes })), { seconds: 1 });
    // x″ = ω² (home − x) − 2ω x′, with ω = 48 t (1 − t), in steps a hundred times as fine.
    let [away, speed] = [1, 0];
    const aways = range(6000, (fine) => {
      const rate = 48 * (fine / 6000) * (1 - fine / 6000);
      speed += (-rate * rate * away - 2 * rate * speed) / 6000;
      return (away += speed / 6000);
    });
    for (const step of [20, 40, 60]) {
      run(20);
      const { x, y } = await particlesOf(instance);
      // The engine's method is of the first order, so it may be a step's move behind.
      expectNear(
        [(100 - x[0]) / 300, (40 - y[0]) / 40],
        range(2, () => aways[step * 100 - 1]),
        0.04,
      );
    }
    expect(Math.abs(away)).toBeLessThan(0.02);
    const { vx } = await particlesOf(instance);
    run(10);
    expect((await particlesOf(instance)).vx).toEqual(vx);
  });

  test('a particle that the new effect puts elsewhere glides there', async () => {
    const instance = await start(squares({ at: [-8, 0] }), 1);
    const nodes = { put: node('output.writePosition', { pos: [8, 0] }) };
    morph(instance, await load(squares({ nodes })), { seconds: 1 });
    run(1);
    expectNear(middleOf(await pictureOf(instance)), -8, 0.02);
    run(29);
    expectNear(middleOf(await pictureOf(instance)), 0, 0.02);
  });

  test('a steady flow takes over as many as it holds when full, and goes on at its rate', async () => {
    const instance = await start(squares({ spread: 5, emitter: once(100) }), 1);
    morph(instance, await load(squares({ at: [300, 0], lifeSec: 0.5, emitter: flow(120) })));
    const { x } = await particlesOf(instance);
    expect(x.filter((each) => Math.abs(each) <= 5)).toHaveLength(60);
    run(15);
    const later = await particlesOf(instance);
    expect([later.x.length, later.x.filter((each) => each === 300).length]).toEqual([60, 30]);
  });

  test('local space and another step rate leave the velocity in the world as it was', async () => {
    const instance = await start(squares({ vel: [30, 0], emitter: once(1, { space: 'local' }) }), 1);
    run(10, 60, (sec) => instance.moveTo(120 * sec, 0));
    const [x] = (await particlesOf(instance)).x;
    morph(instance, await load(squares({ effect: { stepRate: 30 } })));
    run(15, 30);
    expectNear((await particlesOf(instance)).x, [x + 150 * 0.5], 0.01);
  });

  test('no picture changes at a switch between other textures, blends, children and ribbons', async () => {
    const view = { scale: 0.25, background: [0.2, 0.3, 0.4, 1] };
    const smoke = squares({ spread: 40, emitter: once(30), size: 24, blend: 'normal', color: '#80402080' });
    const instance = await start(EVERY_PART, 20);
    const everyPart = instance.effect;
    for (const next of [await load(smoke), everyPart, await load(squares({ size: 40 })), everyPart]) {
      const before = await pictureOf(instance, view);
      morph(instance, next, { seconds: 0.3 });
      expectNear(await pictureOf(instance, view), before, 4e-3);
      run(8);
      expect(await pictureOf(instance, view)).not.toEqual(before);
    }
    run(10);
    expect(instance.picture().layers).toHaveLength(2);
  });

  test('into linear light, what fades keeps its colour and its order', async () => {
    const nodes = {
      nth: node('input.spawnIndex'),
      ramp: node('gen.gradient', { t: from('nth.out') }, { gradient: ['#800000', '#0000ff'] }),
    };
    const covering = { blend: 'normal', onTop: 'oldest', emitter: once(2), color: from('ramp.out'), nodes };
    const instance = await start(squares(covering), 1);
    morph(instance, await load(squares({ emitter: once(0), effect: { light: 'linear' } })));
    const decoded = ((128 / 255 + 0.055) / 1.055) ** 2.4;
    expectNear(pixelAt(await pictureOf(instance), 32, 16, 16), [decoded, 0, 0, 1], 2e-3);
  });

  test('morphs give the same bits twice, however frames are cut into updates', async () => {
    const [first, second] = [await load(squares({ spread: 60, emitter: once(50) })), await load(EVERY_PART)];
    const play = async (fps, seed = 3) => {
      const instance = first.play({ seed });
      for (const next of [second, first, second]) {
        run(fps / 5, fps, () => instance.picture());
        morph(instance, next, { seconds: 0.5 });
      }
      run(fps / 5, fps);
      const state = [await particlesOf(instance), await particlesOf(instance, 'children')];
      const picture = await pictureOf(instance, { scale: 0.25 });
      instance.destroy();
      return { state, light: lightIn(picture).map((sum) => sum.toFixed(3)) };
    };
    const expected = await play(60);
    for (const fps of [60, 10, 145]) expect(await play(fps)).toEqual(expected);
    expect(await play(60, 4)).not.toEqual(expected);
  });

  test('it starts from nothing, survives its old effect, and a restart or a destroy ends it', async () => {
    const instance = await start(squares({ lifeSec: 0.1 }), 10);
    const [old, morphed] = [instance.effect, vi.fn()];
    instance.on('morphed', morphed);
    expect(instance.state).toBe('finished');
    morph(instance, await load(squares({ at: [4, 0] })), { seconds: 1 });
    old.destroy();
    run(30);
    const picture = await pictureOf(instance);
    expectNear([lightIn(picture)[0], middleOf(picture)], [8, 4], 0.02);
    instance.restart();
    run(1);
    expect([lightIn(await pictureOf(instance))[0], morphed.mock.calls.length]).toEqual([16, 1]);

    const others = [await load(squares()), instance.effect];
    for (const turn of range(20)) morph(instance, others[turn % 2]);
    expect(instance.picture().layers).toHaveLength(9);
    expectNear(lightIn(await pictureOf(instance))[0], 16, 0.02);
    instance.destroy();
    expect(isMorphing(morph(instance, others[0]))).toBe(false);
  });

  test('what a morph left is gone before a ninth drops it', async () => {
    const instance = await start(squares(), 1);
    const empty = [await load(squares({ emitter: once(0) })), await load(squares({ emitter: once(0) }))];
    for (const turn of range(9)) {
      morph(instance, empty[turn % 2], { seconds: 2 });
      run(5);
      // From the fifth on, each turn takes a third more of it.
      const left = (1 - eased((turn + 1) / 24)) * Math.min(Math.max((6 - turn) / 3, 0), 1);
      expectNear(lightIn(await pictureOf(instance))[0], 16 * left, 0.03);
    }
  });

  test('a wrong length, knob or runtime is refused, and changes nothing', async () => {
    const instance = await start(squares(), 1);
    const [{ effect }, next] = [instance, await load(squares())];
    const other = await createRuntime({ backend: 'cpu' });
    onTestFinished(() => other.destroy());
    const foreign = await other.load(compiledOf(system()));
    expect(() => morph(instance, next, { seconds: NaN })).toThrow('Give a number from 0 to 60.');
    expect(() => morph(instance, next, { knobs: { heat: 1 } })).toThrow('There is no knob "heat".');
    expect(() => morph(instance, foreign)).toThrow('another runtime');
    expect([instance.effect, isMorphing(instance)]).toEqual([effect, false]);
  });
});
