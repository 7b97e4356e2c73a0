import { describe, expect, test } from 'vitest';
import { createRuntime, InputError } from '#shared/runtime/index';
import { Motion } from '#shared/runtime/motion';
import { compiledOf } from '../../support/compiled';
import { effectOf, flow, system } from '../../support/effects';

const knobs = {
  power: {
    type: 'f32',
    value: 0,
    keys: [
      { time: 0, value: 10 },
      { time: 1, value: 20 },
    ],
  },
  wind: { type: 'vec2', value: [1, 2] },
  box: { type: 'vec4', value: [1, 2, 3, 4] },
  tint: { type: 'color', value: '#ff0000' },
  lit: { type: 'bool', value: true },
  palette: { type: 'gradient', value: ['#000', '#fff'] },
};
const runtime = await createRuntime({ backend: 'cpu', maxFrameSec: 0.5 });
const effect = await runtime.load(compiledOf(effectOf(system({}, { emitter: flow(60) }), { knobs })));

describe('knobs', () => {
  test('each type is set, read and reset', () => {
    const { params } = effect.play();
    const values = {
      wind: [3, 4],
      box: [0, 0, 0, 1],
      tint: [2, 1, 0, 1],
      lit: false,
      palette: [[0.5, '#123']],
    };
    params.set(values);
    for (const [name, value] of Object.entries(values)) expect(params.get(name)).toEqual(value);
    params.get('wind')[0] = 9;
    expect(params.get('wind')).toEqual([3, 4]);
    params.reset();
    for (const name of Object.keys(values)) expect(params.get(name)).toEqual(knobs[name].value);
    expect(params.names).toEqual(Object.keys(knobs));
  });

  test('a keyed knob follows its keys unless it is set', () => {
    const fire = effect.play({ knobs: { power: 3 } });
    fire.update(9);
    expect(fire.params.get('power')).toBe(3);
    fire.params.reset('power');
    expect(fire.params.get('power')).toBe(15);
  });

  test.each([
    ['power', NaN],
    ['power', '1'],
    ['power', undefined],
    ['power', null],
    ['wind', ['1', '2']],
    ['wind', Array(2)],
    ['wind', { x: 1, y: 2 }],
    ['tint', 'red'],
    ['lit', 1],
    ['palette', '#fff'],
    ['palette', []],
    ['palette', [undefined]],
    ['palette', [[2, '#fff']]],
    ['palette', [[0, undefined]]],
    ['Power', 1],
    ['constructor', 1],
  ])('%s cannot be %o, and the error lists the knobs', (name, value) => {
    const { params } = effect.play();
    expect(() => params.set(name, value)).toThrow(InputError);
    expect(() => params.set(name, value)).toThrow('"power" (f32), "wind" (vec2), "box" (vec4)');
  });

  test.each([null, undefined, 3])(
    '%o in place of the values is refused, and the error lists the knobs',
    (values) => {
      const { params } = effect.play();
      expect(() => params.set(values)).toThrow(InputError);
      expect(() => params.set(values)).toThrow(/in an object.*"power" \(f32\)/);
    },
  );

  test('one wrong value sets none, and wrong options leave no instance', () => {
    const { params } = effect.play();
    expect(() => params.set({ lit: false, wind: 1 })).toThrow('Give a vec2');
    expect(params.get('lit')).toBe(true);
    const before = runtime.instances.length;
    for (const options of [
      { knobs: { gust: 1 } },
      { knobs: null },
      { seed: 0.5 },
      { position: [NaN, 0] },
      { prewarm: Infinity },
    ])
      expect(() => effect.play(options)).toThrow(InputError);
    expect(runtime.instances).toHaveLength(before);
  });
});

describe('following', () => {
  /** For each place after the first, a step apart, whether the target is taken to have jumped there. */
  const jumpsOf = (places) => {
    const [motion, target] = [new Motion(), { x: 0, y: 0 }];
    motion.follow(target);
    return places.map((x) => ((target.x = x), motion.next(1, 0).from !== undefined)).slice(1);
  };

  test('a jump is a long move that the speed does not explain', () => {
    expect(jumpsOf([0, 90, 180, 700, 710, 0, 700])).toEqual([false, false, true, false, true, true]);
    expect(jumpsOf([0, 300, 600, 900, 900])).toEqual([true, false, false, false]);
  });

  test('a single move is never carried past its end', () => {
    const motion = new Motion();
    motion.teleport([0, 0]);
    motion.moveTo([100, 0]);
    expect(motion.next(0.4, 0.6).to).toEqual([100, 0]);
  });

  test('it waits where it was while the target is nowhere, and lets go of one that is destroyed', () => {
    const [fire, target] = [effect.play(), { x: 5, y: 6, destroyed: false }];
    fire.follow(target, { offset: [1, 1] });
    const places = [{}, { x: NaN }, { x: 7 }, { x: 9, destroyed: true }].map(
      (change) => (Object.assign(target, change), fire.position[0]),
    );
    expect(places).toEqual([6, 6, 8, 8]);
  });

  test('a function may end its own following', () => {
    const fire = effect.play();
    fire.follow(() => (fire.moveTo(3, 4), [9, 9]));
    expect([fire.position, fire.position]).toEqual(Array(2).fill([3, 4]));
  });

  test('a target that throws does so once, and costs the others no step', () => {
    const [broken, other] = [effect.play(), effect.play()];
    broken.follow(() => null.x);
    expect(() => runtime.update(1 / 60)).toThrow(TypeError);
    runtime.update(1 / 60);
    expect([other.liveCount, broken.liveCount]).toEqual([2, 1]);
  });
});

test('without WebGPU it takes the CPU, unless it was told not to', async () => {
  for (const requestAdapter of [async () => null, () => Promise.reject(new Error('blocked'))]) {
    expect((await createRuntime({ gpu: { requestAdapter } })).kind).toBe('cpu');
    await expect(createRuntime({ gpu: { requestAdapter }, backend: 'gpu' })).rejects.toThrow('not available');
  }
  await expect(createRuntime({ backend: 'webgl' })).rejects.toThrow('Use "auto", "gpu" or "cpu"');
  await expect(runtime.load({ sparkloom: 1 })).rejects.toThrow('not a compiled effect');
  expect(() => runtime.createTarget(8, 8)).toThrow('no painter');
});
