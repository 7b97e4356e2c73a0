import { expect, test, vi } from 'vitest';
import { withKnobValues } from '#shared/pack/knob-values';
import { gpu, onEachBackend, spritesOf, stateOf } from '../support/backends';
import { burst, effectOf, flow, launch, life, once, system, tint } from '../support/effects';

const knob = { knob: 'k' };
const keyed = (type, ...keys) => ({
  knobs: { k: { type, value: keys[0][1], keys: keys.map(([time, value, ease]) => ({ time, value, ease })) } },
});

onEachBackend(({ play, run, swap, backend }) => {
  test('a keyed rate gives the sum of its values at the start of each step, and then ends', async () => {
    const effect = effectOf(
      system({}, { emitter: flow(knob) }),
      keyed('f32', [0, 0], [1, 3600, 'hold'], [1.5, 0]),
    );
    const player = await play(effect, 1);
    expect(player.emissionOver).toBe(false);
    await player.advanceTo(60);
    expect((await stateOf(player)).born).toBe((59 * 60) / 2);
    await player.advanceTo(100);
    expect((await stateOf(player)).born).toBe((59 * 60) / 2 + 1800);
    expect(player.emissionOver).toBe(true);
    expect((await run(withKnobValues(effect, { k: 60 }), 100)).born).toBe(100);
  });

  test('each burst takes the count of its instant, also when it waits for the dead', async () => {
    const keys = keyed('f32', [0, 10], [1, 50]);
    expect((await run(effectOf(system({}, { emitter: burst(knob, 0.5) }), keys), 61)).born).toBe(
      10 + 30 + 50,
    );
    const emitter = once(knob, { repeat: 'whenDead', pause: 0 });
    expect((await run(effectOf(system(life(0.5), { emitter }), keys), 31)).born).toBe(10 + 30);
  });

  test('a keyed position carries the emitter, and spreads births along the way', async () => {
    const emitter = flow(120, { position: knob });
    const { x } = await run(effectOf(system({}, { emitter }), keyed('vec2', [0, [0, 0]], [1, [600, 0]])), 30);
    expect(x).toHaveLength(60);
    x.forEach((each, index) => expect(each).toBeCloseTo(5 * (index + 1), 2));
  });

  test('a keyed colour is drawn as it is at the instant shown', async () => {
    const player = await play(
      effectOf(system(tint(knob)), keyed('color', [0, '#ff0000', 'quad.in'], [1, '#0000ff'])),
      30,
    );
    expect((await spritesOf(player))[0].color).toEqual([0.75, 0, 0.25, 1]);
    expect((await spritesOf(player, 0.5))[0].color[2]).toBeCloseTo((29.5 / 60) ** 2, 6);
  });

  test('a set value replaces the keys, outlives an edit, can be given back, and makes no GPU object', async () => {
    const effect = effectOf(
      system(launch(knob), { emitter: flow(60) }),
      keyed('vec2', [0, [1, 0]], [0.01, [2, 0]]),
    );
    const player = await play(effect, 1);
    const makers = backend === gpu ? ['createBuffer', 'createBindGroup', 'createShaderModule'] : [];
    const spies = makers.map((name) => vi.spyOn(gpu.device, name));
    player.holdKnobs({ k: [7, 0] });
    player.advance(1);
    const calls = spies.flatMap((spy) => spy.mock.calls);
    for (const spy of spies) spy.mockRestore();
    expect(calls).toEqual([]);
    await swap(player, effect);
    player.advance(1);
    player.holdKnobs({});
    player.advance(1);
    expect((await stateOf(player)).vx).toEqual([1, 7, 7, 2]);
  });

  test('in a loop, keys that come full circle repeat and others hold their last', async () => {
    const reds = async (...keys) => {
      const player = await play(effectOf(system(tint(knob)), keyed('color', ...keys)), 75, { loopSteps: 60 });
      return (await spritesOf(player))[0].color[0];
    };
    expect(await reds([0, '#000'], [0.5, '#f00'], [1, '#000'])).toBe(0.5);
    expect(await reds([0, '#000'], [5, '#f00'])).toBe(1);
  });
});
