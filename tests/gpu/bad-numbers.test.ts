import { expect, test } from 'vitest';
import { EMITTER_RANGES, GLOW_RANGES } from '#shared/document/setting-ranges';
import { CATALOG } from '#shared/nodes/catalog';
import { morph } from '#shared/runtime/morph/index';
import { onEachBackend, stateOf } from '../support/backends';
import {
  ALL_COUNT,
  APART,
  crowd,
  faultsOf,
  GLOW,
  GRAPHS,
  HEALTHY_COUNT,
  HUGE,
  IMAGES,
  isSame,
  isSound,
  KNOBS,
  mayCross,
  NOT_FINITE,
  outputs,
  POISONS,
  rightHalf,
  sceneOf,
  SIZE,
  withSwitches,
} from '../support/bad-numbers';
import { bake, distance } from '../support/baking';
import {
  effectOf,
  expression,
  flow,
  force,
  from,
  life,
  node,
  once,
  spray,
  system,
  tint,
} from '../support/effects';
import { onEachRuntime } from '../support/runtime';

const OF_A_CHILD = { 'output.deathBurst': { on: 'birth' }, 'output.parentTrail': {} };

const firstOf = (count, { x, y, vx, vy }) => [x, y, vx, vy].flatMap((list) => list.slice(0, count));

test('the graphs here hold every output node', () => {
  const kinds = Object.values(GRAPHS).flatMap((nodes) => Object.values(nodes).map(({ kind }) => kind));
  const lacking = [...CATALOG.values()].filter(
    ({ kind, role }) => role === 'output' && !kinds.includes(kind),
  );
  expect(lacking.map(({ kind }) => kind)).toEqual(Object.keys(OF_A_CHILD));
});

onEachBackend(({ play, pictureOf }) => {
  /** Gives what plays the effect from its start, with these knobs held. */
  async function trialsOf(effect, steps = 4) {
    const player = await play(effect, 0, { images: IMAGES });
    return async (knobs, id = 'main') => {
      player.holdKnobs(knobs);
      player.restart();
      player.advance(steps);
      const [pixels, state] = await Promise.all([pictureOf(player, { size: SIZE }), stateOf(player, id)]);
      return { pixels, state };
    };
  }

  test.each(Object.keys(GRAPHS))('no number in any input of %s reaches other particles', async (name) => {
    const { nodes, ports } = withSwitches(GRAPHS[name]);
    const trial = await trialsOf(sceneOf(crowd(nodes), { glow: GLOW }));
    const alone = await trial({ count: HEALTHY_COUNT });
    expect(Math.max(...alone.pixels)).toBeGreaterThan(0.1);

    const faults = await faultsOf(ports, POISONS, async (knobs, port, what) => {
      const { pixels, state } = await trial(knobs);
      if (!isSound(pixels)) return 'a pixel is not finite';
      if (!firstOf(ALL_COUNT, state).every(Number.isFinite)) return 'a living particle is not finite';
      if (!isSame(firstOf(HEALTHY_COUNT, state), firstOf(HEALTHY_COUNT, alone.state))) return 'others move';
      if (!mayCross(name, port, what) && !isSame(rightHalf(pixels), rightHalf(alone.pixels)))
        return 'the other half changes';
    });
    expect(faults).toEqual([]);
  });

  test('a flock flies as if its lost members had never been born', async () => {
    const { nodes, ports } = withSwitches({
      ...APART,
      side: expression('out pos = vec2(spawnIndex, 0);'),
      ...force('flock', 'field.flock'),
      ...outputs({ writePosition: { pos: from('stay.pos') } }),
      stay: expression('out pos = position;'),
    });
    const trial = await trialsOf(sceneOf(crowd(nodes)));
    const alone = await trial({ count: HEALTHY_COUNT });
    expect(firstOf(HEALTHY_COUNT, (await trial({})).state)).not.toEqual(firstOf(HEALTHY_COUNT, alone.state));

    const faults = await faultsOf(
      ports,
      Object.entries({ ...NOT_FINITE, ...HUGE }),
      async (knobs, name, what) => {
        const lives = name === 'output.initLife.life' && ['infinity', 'huge'].includes(what);
        const { state } = await trial(knobs);
        return !lives && !isSame(firstOf(HEALTHY_COUNT, state), firstOf(HEALTHY_COUNT, alone.state));
      },
    );
    expect(faults).toEqual([]);
  });

  test.each(Object.entries(OF_A_CHILD))(
    'a bad parent takes no room from the children of %s',
    async (kind, options) => {
      const inputs = kind === 'output.parentTrail' ? { rate: 60 } : { countMin: 2, countMax: 2 };
      const { nodes, ports } = withSwitches({ event: node(kind, inputs, options) }, 'place.x < 0');
      for (const each of Object.values(nodes).filter((each) => each.kind === 'math.expression')) {
        each.options.source = `in place: vec2; ${each.options.source}`;
        each.in.place = from('parent.position');
      }
      // Here the bad come first, and would be served first.
      const parents = crowd({ ...APART, side: expression('out pos = vec2(spawnIndex * 9 - 30, 0);') });
      const children = { id: 'child', capacity: 64, capped: true, emitter: { parent: 'main' } };
      const trial = await trialsOf(
        sceneOf([parents, system({ ...nodes, parent: node('input.parent') }, children)]),
      );
      const onRight = ({ state }) => state.x.filter((x) => x > 0);
      const expected = onRight(await trial({}, 'child'));
      expect(expected.length).toBeGreaterThanOrEqual(2 * HEALTHY_COUNT);

      const faults = await faultsOf(ports, Object.entries(NOT_FINITE), async (knobs) => {
        return !isSame(onRight(await trial(knobs, 'child')), expected);
      });
      expect(faults).toEqual([]);
    },
  );

  test('a ribbon whose length is not a number ends with its particle', async () => {
    const { nodes, ports } = withSwitches(GRAPHS.ribbons);
    const player = await play(sceneOf(crowd(nodes)), 0, { images: IMAGES });
    player.holdKnobs({ port: ports.indexOf('output.ribbon.length'), poison: NOT_FINITE['not a number'] });
    // A life of 1 s, and a ribbon of 0.4 s.
    await player.advanceTo(90);
    expect((await player.readRibbons(0)).main).toHaveLength(0);
  });

  test('light past the range of a 16-bit float stays in its place, also under smoke', async () => {
    const blinding = system(tint([1e30, 1e30, 1e30, 1]), {
      blend: 'add',
      emitter: once(200),
      sprite: { size: 4 },
    });
    const smoke = system(tint([0, 0, 0, 50]), { id: 'smoke', sprite: { size: 40 } });
    const effect = effectOf([blinding, smoke], { glow: { strength: 20, radius: 2 } });
    const pixels = await pictureOf(await play(effect, 1), { size: SIZE });
    expect(isSound(pixels)).toBe(true);
    expect(pixels.filter((_, at) => (at >> 2) % SIZE[0] < 8).every((value) => value === 0)).toBe(true);
  });

  test('no value of a setting stalls the emitter or spoils another system', async () => {
    const ranges = { ...EMITTER_RANGES, ...GLOW_RANGES, size: { default: [6, 6] }, fps: { default: 12 } };
    const typeOf = (value) => (value.length ? 'vec2' : 'f32');
    const knobs = Object.entries(ranges).map(([name, { default: value }]) => [
      name,
      { type: typeOf(value), value },
    ]);
    const bound = (...names) => Object.fromEntries(names.map((name) => [name, { knob: name }]));
    const timing = bound(
      'position',
      'delay',
      'duration',
      'pause',
      'plays',
      'pathScale',
      'pathSpeed',
      'pathOffset',
    );
    const emitting = (id, mode, ...settings) =>
      crowd(spray(40), {
        id,
        capacity: 16,
        capped: true,
        emitter: { mode, repeat: 'timed', path: 'eight', ...timing, ...bound(...settings) },
        sprite: { texture: 'frames', blendFrames: true, ...bound('size', 'fps') },
      });
    const systems = [
      crowd(spray(40), { emitter: flow(100) }),
      emitting('flow', 'flow', 'rate', 'rateOverDistance'),
      emitting('burst', 'burst', 'count', 'interval'),
    ];
    const glow = bound(...Object.keys(GLOW_RANGES));
    const trial = await trialsOf(sceneOf(systems, { knobs: Object.fromEntries(knobs), glow }));
    const { state: expected } = await trial({});

    for (const [name, { type }] of knobs) {
      for (const part of [3e38, -3e38, 1e-38, 0, -1]) {
        const value = type === 'vec2' ? [part, part] : part;
        const { pixels, state } = await trial({ strength: 1, [name]: value });
        expect([isSound(pixels), state], `${name} at ${part}`).toEqual([true, expected]);
      }
    }
  });
});

// The survey and the framing are the same code for both back ends, so this runs on the CPU alone.
test('an export is framed as if what cannot be drawn were not there', async () => {
  const { nodes, ports } = withSwitches({
    ...APART,
    ...life(0.1),
    ...outputs({ writeColor: {}, writeAlpha: {}, writeScale: {} }),
  });
  const baked = (held) => {
    const knobs = Object.entries(KNOBS).map(([name, knob]) => [
      name,
      { ...knob, value: held[name] ?? knob.value },
    ]);
    return bake(effectOf(crowd(nodes, { sprite: { size: 6 } }), { knobs: Object.fromEntries(knobs) }), {
      frames: 2,
    });
  };
  const alone = await baked({ count: HEALTHY_COUNT });
  const faults = await faultsOf(
    ports,
    Object.entries({ ...NOT_FINITE, ...HUGE }),
    async (knobs, name, what) => {
      // A long life and a bright colour are no faults.
      if (/life/.test(name) || (what in HUGE && /color|alpha/.test(name))) return false;
      return distance((await baked(knobs)).frames[1], alone.frames[1]) > 0;
    },
  );
  expect(faults).toEqual([]);
});

onEachRuntime(({ load, run, pictureOf }) => {
  test('a morph from or to bad particles shows the healthy as it would without them', async () => {
    const { nodes, ports } = withSwitches({
      ...APART,
      ...outputs({ writeColor: {}, writeScale: {}, dissolve: {} }),
    });
    const effect = await load(sceneOf(crowd(nodes)), IMAGES);
    const halfWay = async (knobs, nextKnobs) => {
      const instance = effect.play({ seed: 1, knobs });
      run(2);
      morph(instance, effect, { seconds: 0.1, knobs: nextKnobs });
      run(3);
      const pixels = await pictureOf(instance, {}, SIZE);
      instance.destroy();
      return pixels;
    };
    const healthy = { port: -1 };
    const expected = rightHalf(await halfWay(healthy, healthy));
    expect(Math.max(...expected)).toBeGreaterThan(0.1);

    for (const [port, name] of ports.entries()) {
      if (!/Color|Scale|dissolve/.test(name)) continue;
      for (const poison of Object.values(NOT_FINITE)) {
        for (const pixels of [
          await halfWay({ port, poison }, healthy),
          await halfWay(healthy, { port, poison }),
        ])
          expect([isSound(pixels), isSame(rightHalf(pixels), expected)], name).toEqual([true, true]);
      }
    }
  });
});
