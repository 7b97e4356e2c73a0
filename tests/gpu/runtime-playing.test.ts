import { expect, test, vi } from 'vitest';
import { become } from '#shared/runtime/become';
import {
  effectOf,
  flow,
  from,
  launch,
  life,
  node,
  once,
  randomLife,
  spray,
  system,
} from '../support/effects';
import { onEachRuntime, particlesOf } from '../support/runtime';

const plain = (emitter, lifeSec = 100, rest = {}) => system(life(lifeSec), { emitter, ...rest });
const knob = (name) => ({ knob: name });
const child = (lifeSec, on = 'death') =>
  system(
    { kin: node('output.deathBurst', { countMin: 2, countMax: 2 }, { on }), ...life(lifeSec) },
    { id: 'child', emitter: { parent: 'main' } },
  );

onEachRuntime(({ runtime, load, play, run, pictureOf }) => {
  /** In how many steps it says that it has finished. None may be alive then. */
  const stepsToFinish = async (instance, most = 60) => {
    const finished = vi.fn();
    instance.on('finished', finished);
    let steps = 0;
    for (; steps < most && finished.mock.calls.length === 0; steps++) run(1);
    expect((await instance.readCounts()).alive).toBe(0);
    run(3);
    expect(finished).toHaveBeenCalledOnce();
    return steps;
  };

  test('a stall plays a tenth of a second, and a bad time plays nothing', async () => {
    const fire = await play(plain(flow(60)));
    for (const seconds of [NaN, -1, -Infinity, undefined, 'soon', 0]) runtime.update(seconds);
    expect(fire.time).toBe(0);
    for (const seconds of [30, Infinity, 1 / 60]) fire.update(seconds);
    expect((await fire.readCounts()).born).toBe(13);
  });

  test('a picture between two steps lies between them', async () => {
    const shot = await play(system(launch([480, 0])));
    runtime.update(1.25 / 60);
    const alphas = (await pictureOf(shot)).filter((_, index) => index % 4 === 3);
    const weighted = alphas.reduce((sum, alpha, index) => sum + alpha * ((index % 32) - 15.5), 0);
    expect(weighted / alphas.reduce((sum, alpha) => sum + alpha)).toBeCloseTo(10, 1);
  });

  test('pause holds it, stop drops the births that were due, and play goes on after either', async () => {
    const fire = await play(plain(flow(60)));
    const seen = [];
    for (const action of ['play', 'pause', 'play', 'stop', 'play', 'restart']) {
      fire[action]();
      run(2);
      seen.push(`${fire.state} ${(await fire.readCounts()).alive}`);
    }
    expect(seen).toEqual(['playing 2', 'paused 2', 'playing 4', 'stopping 4', 'playing 6', 'playing 2']);
  });

  test.each([
    ['one burst', plain(once(3), 0.25), 15],
    ['a delay', plain(once(3, { delay: 0.1 }), 0.25), 21],
    ['a flow with a duration', plain(flow(60, { duration: 0.1 }), 0.25), 21],
    ['a head start', plain(once(3, { prewarm: 0.1 }), 0.25), 9],
    ['timed plays', plain(once(3, { repeat: 'timed', plays: 2, pause: 0.2 }), 0.1), 18],
    ['plays when all are dead', plain(once(3, { repeat: 'whenDead', plays: 3, pause: 0 }), 0.1), 18],
    ['children at death', [plain(once(3), 0.25), child(0.1)], 21],
    ['children at birth', [plain(once(3), 0.1), child(0.25, 'birth')], 16],
    ['random lives', system({ ...spray(1), ...randomLife(0.1, 0.25) }, { emitter: once(200) }), 15],
  ])('with %s, it finishes once, in the step of the last death', async (_, subject, steps) => {
    expect(await stepsToFinish(await play(subject, { seed: 1 }))).toBe(steps);
  });

  test('the end follows the lives that a knob gave', async () => {
    const knobs = { span: { type: 'f32', value: 0.05 } };
    const fire = await play(effectOf(plain(flow(60, { duration: 0.1 }), knob('span')), { knobs }));
    fire.params.set('span', 0.5);
    run(1);
    fire.params.reset();
    expect(await stepsToFinish(fire)).toBe(30);
  });

  test('after stop the living have their children, and a burst or play brings it back', async () => {
    const family = await play([plain(flow(60), 0.1), child(0.1)]);
    run(3);
    family.stop();
    expect(await stepsToFinish(family)).toBe(12);
    expect((await family.readCounts()).systems.child.born).toBe(6);
    family.burst(1);
    expect(await stepsToFinish(family)).toBe(12);
    family.play();
    run(2);
    expect([family.state, (await family.readCounts()).born]).toEqual(['playing', 2]);
  });

  test('a rate that a knob has turned to nothing is not the end', async () => {
    const jet = await play(
      effectOf(plain(flow(knob('rate'))), { knobs: { rate: { type: 'f32', value: 0 } } }),
    );
    run(3);
    jet.params.set('rate', 120);
    run(3);
    expect((await jet.readCounts()).alive).toBe(6);
  });

  test('a life that the host cannot know is waited for, and then ends', async () => {
    const nodes = {
      count: node('input.spawnCount'),
      span: node('math.div', { a: from('count.out'), b: 30 }),
    };
    const fire = await play(system({ ...nodes, ...life(from('span.out')) }, { emitter: once(3) }));
    run(5);
    expect(fire.state).toBe('playing');
    await vi.waitFor(() => (run(3), expect(fire.state).toBe('finished')), { timeout: 60_000, interval: 5 });
  });

  test.each([5, 1e9])('particles that would live %d s, but are killed, end it at once', async (lifeSec) => {
    const fire = await play(system({ ...life(lifeSec), kill: node('output.killIf', { cond: true }) }));
    run(4);
    // Readings take turns with the device, so two of these outlast one that the update began.
    for (let turn = 0; turn < 2; turn++) await runtime.backend.finished();
    run(1);
    expect(fire.state).toBe('finished');
  });

  test('listeners may destroy, restart or throw, and the others still hear', async () => {
    const effect = await load(plain(once(1), 1 / 60));
    const [thrower, destroyed, restarted, doomed] = [1, 2, 3, 4].map(() => effect.play());
    const heard = [];
    thrower.on('finished', () => JSON.parse('?'));
    destroyed.on('finished', () => (destroyed.destroy(), doomed.destroy()));
    restarted.on('finished', () => (heard.push('restarted'), restarted.restart()));
    restarted.on('finished', () => heard.push('removed'))();
    doomed.on('finished', () => heard.push('doomed'));
    expect(() => run(1)).toThrow(SyntaxError);
    run(1);
    expect(heard).toEqual(['restarted', 'restarted']);
    expect(effect.instances).toEqual([thrower, restarted]);
    expect(() => thrower.on('finish', () => {})).toThrow('Use "finished"');
  });

  test('the counts arrive by asking for them', async () => {
    const full = await play(plain(once(12), 100, { capacity: 10 }));
    run(1);
    expect(full.liveCount).toBe(runtime.kind === 'cpu' ? 10 : 0);
    await vi.waitFor(() => expect([full.liveCount, full.overflowCount]).toEqual([10, 2]), 60_000);
    full.restart();
    expect([full.liveCount, full.overflowCount]).toEqual([0, 0]);
  });

  test('a target without pixels is refused before it reaches the device', () => {
    for (const side of [0, NaN, 1.5])
      expect(() => runtime.createTarget(8, side)).toThrow('whole numbers above 0');
  });

  test('use after destroy is harmless, or a clear error', async () => {
    const effect = await load(plain(flow(60)));
    const fire = effect.play();
    run(1);
    const counting = fire.readCounts();
    effect.destroy();
    for (const method of ['play', 'pause', 'stop', 'restart', 'burst', 'teleport', 'destroy']) fire[method]();
    for (const method of ['update', 'prewarm']) fire[method](1);
    fire.params.reset();
    expect([fire.state, fire.liveCount, (await fire.readCounts()).alive]).toEqual(['destroyed', 0, 0]);
    expect((await counting).alive).toBe(1);
    expect((await pictureOf(fire)).every((value) => value === 0)).toBe(true);
    expect(() => effect.play()).toThrow('was destroyed');
  });

  test('a knob reaches every system of one instance, and no other', async () => {
    const knobs = {
      wind: { type: 'vec2', value: [60, 0] },
      rate: { type: 'f32', value: 60 },
    };
    const blown = (id) => system(launch(knob('wind')), { id, emitter: flow(knob('rate')) });
    const effect = await load(effectOf([blown('main'), blown('other')], { knobs }));
    const [plainOne, tuned] = [effect.play(), effect.play({ knobs: { rate: 120 } })];
    const wind = [0, 5];
    tuned.params.set('wind', wind);
    wind[1] = 99;
    run(1);
    tuned.params.reset('wind');
    run(1);
    for (const id of ['main', 'other']) {
      expect((await particlesOf(tuned, id)).vy).toEqual([5, 5, 0, 0]);
      expect((await particlesOf(plainOne, id)).vx).toEqual([60, 60]);
    }
    expect([tuned.params.get('wind'), tuned.params.get('rate')]).toEqual([[60, 0], 120]);
  });

  test("a gradient knob recolours one instance's systems at once, even while paused", async () => {
    const knobs = { palette: { type: 'gradient', value: ['#ff0000', '#ff0000'] } };
    const nodes = {
      ramp: node('gen.gradientOverLife', {}, { gradient: knob('palette') }),
      tint: node('output.writeColor', { color: from('ramp.out') }),
    };
    const dots = ['main', 'other'].map((id) => system({ ...nodes, ...life(2 / 60) }, { id }));
    const effect = await load(effectOf(dots, { knobs }));
    const [red, tuned] = [effect.play(), effect.play({ knobs: { palette: ['#0f0'] } })];
    run(1);
    tuned.pause();
    const colorOf = async (instance) => {
      const [r, g, b, alpha] = (await pictureOf(instance)).slice((16 * 32 + 16) * 4);
      return [r, g, b].map((part) => Math.round((part / alpha) * 20) / 20);
    };
    expect(await colorOf(tuned)).toEqual([0, 1, 0]);
    tuned.params.set('palette', ['#00ff00', '#0000ff']);
    expect([await colorOf(tuned), await colorOf(red)]).toEqual([
      [0, 0.5, 0.5],
      [1, 0, 0],
    ]);
    expect(tuned.params.get('palette')).toEqual(['#00ff00', '#0000ff']);
    tuned.params.reset('palette');
    expect(await colorOf(tuned)).toEqual([1, 0, 0]);
  });

  test('it becomes another effect with its particles, and then belongs to that one', async () => {
    const [before, after] = [
      await load(plain(once(3))),
      await load(system(launch([1, 0]), { emitter: once(3) })),
    ];
    const fire = before.play({ position: [7, 0] });
    run(2);
    await become(fire, after);
    before.destroy();
    run(1);
    expect((await particlesOf(fire)).x).toEqual([7, 7, 7]);
    expect(after.instances).toEqual([fire]);
  });
});
