import { describe, expect, test } from 'vitest';
import { onEachBackend, spritesOf } from '../support/backends';
import { effectOf, from, launch, life, node, once, system, tint } from '../support/effects';
import { expectNear } from '../support/numbers';

/** CSS's cubic-bezier, by walking the parameter finely instead of inverting it. */
function cssBezier(x1, y1, x2, y2) {
  const at = (s, a, b) => 3 * a * s + (3 * b - 6 * a) * s ** 2 + (1 + 3 * a - 3 * b) * s ** 3;
  return (t) => {
    let s = 0;
    while (s < 1 && at(s, x1, x2) < t) s += 1e-5;
    return at(s, y1, y2);
  };
}

// Shows a number as a sprite's angle, which nothing clamps.
const shown = (kind, inputs, options) => ({
  ...life(1),
  ramp: node(kind, inputs, options),
  turn: node('output.writeRotation', { rot: from('ramp.out') }),
});
const painted = (kind, inputs, gradient) => ({
  ...life(1),
  ramp: node(kind, inputs, { gradient }),
  ...tint(from('ramp.out')),
});

onEachBackend(({ play, swap, run }) => {
  const spriteOf = async (subject, steps = 1) => (await spritesOf(await play(subject, steps)))[0];

  /** Compares the sprite with `expected` in every third step of a life of one second. */
  async function expectOverLife(nodes, read, expected, tolerance) {
    const player = await play(system(nodes));
    for (let step = 1; step < 60; step += 3) {
      await player.advanceTo(step);
      expectNear([read((await spritesOf(player))[0])].flat(), [expected(step / 60)].flat(), tolerance);
    }
  }
  const expectCurve = (curve, expected, tolerance, inputs = {}) =>
    expectOverLife(shown('gen.curveOverLife', inputs, { curve }), (s) => s.rotation, expected, tolerance);
  const expectGradient = (gradient, expected) =>
    expectOverLife(painted('gen.gradientOverLife', {}, gradient), (s) => s.color, expected, 1e-4);

  describe('a curve', () => {
    test('joins keys in any order with lines, holds its ends, and is scaled and offset', () =>
      expectCurve(
        [
          [0.75, -1],
          [0.25, 1],
          [0.5, 3],
        ],
        (t) => 10 + 2 * (t < 0.25 ? 1 : t < 0.5 ? 8 * t - 1 : t < 0.75 ? 11 - 16 * t : -1),
        1e-4,
        { scale: 2, offset: 10 },
      ));

    test('with one key is constant', () => expectCurve([[0.3, 7]], () => 7, 1e-6));

    // A chord of 1/256 misses these by less than 0.001.
    test.each([
      [0.25, 0.1, 0.25, 1],
      [0.68, -0.6, 0.32, 1.6],
      [0, 1, 1, 0],
    ])('is cubic-bezier(%d, %d, %d, %d) with those handles', (x1, y1, x2, y2) =>
      expectCurve(
        [
          [0, 0, { out: [x1, y1] }],
          [1, 1, { in: [x2 - 1, y2 - 1] }],
        ],
        cssBezier(x1, y1, x2, y2),
        1e-3,
      ),
    );

    test('holds a handle inside its own segment', () =>
      expectCurve(
        [
          [0, 0, { out: [9, 0] }],
          [0.5, 1, { in: [2, -0.5] }],
          [1, 0],
        ],
        (t) => (t < 0.5 ? cssBezier(1, 0, 1, 0.5)(2 * t) : 2 - 2 * t),
        1e-3,
      ));

    test('follows any input between its start and end', async () => {
      const curve = [
        [0, 2],
        [1, 6],
      ];
      const valueAt = async (t, start, end) =>
        (await spriteOf(system(shown('gen.curve', { t, start, end }, { curve })))).rotation;
      const values = [];
      for (const inputs of [
        [150, 100, 300],
        [150, 300, 100],
        [-5, 0, 1],
        [1, 0, 1],
        [4, 5, 5],
        [6, 5, 5],
      ])
        values.push(await valueAt(...inputs));
      expectNear(values, [3, 5, 2, 6, 2, 6], 1e-5);
    });

    test('drives motion, scaled by a knob', async () => {
      const nodes = {
        ramp: node(
          'gen.curve',
          { t: 0.25, scale: { knob: 'aim' } },
          {
            curve: [
              [0, 0],
              [0.5, 1],
            ],
          },
        ),
        ...launch(from('ramp.out')),
      };
      const knobs = { aim: { type: 'vec2', value: [120, -40] } };
      const { x, y } = await run(effectOf(system(nodes), { knobs }), 60);
      expectNear([x[0], y[0]], [60, -20], 1e-3);
    });
  });

  test.each([
    ['quart.out', (t) => 1 - (1 - t) ** 4],
    ['cubic.inOut', (t) => (t < 0.5 ? 4 * t ** 3 : 1 - 4 * (1 - t) ** 3)],
  ])('the ease %s follows any input', (ease, eased) => {
    const inputs = { t: from('age.out'), start: 0.25, end: 0.75, from: 1, to: 3 };
    const nodes = { age: node('input.age'), ...shown('gen.ease', inputs, { ease }) };
    const expected = (t) => 1 + 2 * eased(Math.min(Math.max(2 * t - 0.5, 0), 1));
    return expectOverLife(nodes, (s) => s.rotation, expected, 1e-4);
  });

  describe('a gradient', () => {
    test('blends stops in any order, brighter than white too', () =>
      expectGradient(
        [
          [1, '#0000ff'],
          [0, [4, 0, 0, 1]],
          [0.5, '#0f0'],
        ],
        (t) => (t < 0.5 ? [4 - 8 * t, 2 * t, 0, 1] : [0, 2 - 2 * t, 2 * t - 1, 1]),
      ));

    test('keeps its colour through a fade to and from transparent black', () =>
      expectGradient(['#ff0', '#0000', '#0ff'], (t) =>
        t < 0.5 ? [1, 1, 0, 1 - 2 * t] : [0, 1, 1, 2 * t - 1],
      ));

    test('blends as premultiplied colours do', () =>
      expectGradient(
        [
          [1, 0, 0, 1],
          [0, 0, 1, 0.5],
        ],
        (t) => {
          const alpha = 1 - t / 2;
          return [(1 - t) / alpha, 0, t / 2 / alpha, alpha];
        },
      ));

    test('with a hard step gives random particles its two colours and none between', async () => {
      const nodes = painted('gen.randomColor', {}, [
        [0.3, '#ff0000'],
        [0.3, '#0000ff'],
      ]);
      const player = await play(system(nodes, { emitter: once(4000) }), 1);
      const colors = async () => (await spritesOf(player)).map(({ color }) => color.join());
      const atBirth = await colors();
      expect(new Set(atBirth)).toEqual(new Set(['1,0,0,1', '0,0,1,1']));
      // Four standard deviations of a binomial share.
      const reds = atBirth.filter((color) => color === '1,0,0,1').length;
      expectNear([reds / 4000], [0.3], 4 * Math.sqrt((0.3 * 0.7) / 4000));
      await player.advanceTo(20);
      expect(await colors()).toEqual(atBirth);
    });

    test('follows any input, and a change to its knob shows without a step', async () => {
      const withKnob = (value) =>
        effectOf(system(painted('gen.gradient', { t: 25, end: 100 }, { knob: 'heat' })), {
          knobs: { heat: { type: 'gradient', value } },
        });
      const player = await play(withKnob(['#000', '#fff']), 1);
      expectNear((await spritesOf(player))[0].color, [0.25, 0.25, 0.25, 1], 1e-6);
      await swap(player, withKnob(['#f00', '#0f0', '#00f']));
      expectNear((await spritesOf(player))[0].color, [0.5, 0.5, 0, 1], 1e-6);
    });
  });
});
