import { describe, expect, test } from 'vitest';
import { FUNCTIONS } from '#shared/maths/functions';
import { onEachBackend, spritesOf, stateOf } from '../support/backends';
import { bornAt, effectOf, expression, from, launch, node, once, system, tint } from '../support/effects';
import { correlation, DT, expectNear, mean, std } from '../support/numbers';

const { PI, E, SQRT1_2 } = Math;
/** WGSL allows its sine and cosine an error of 2^-11, and its arctangent one of 4096 last places. */
const TOLERANCE = 0.002;

/** Each formula with what it comes to, worked out by hand. */
const CASES = {
  arithmetic: [
    ['add(1, 2) + sub(5, 7) * mul(2, 3) + div(1, 4)', -8.75],
    ['radians(90)', PI / 2],
    ['degrees(PI / 4) / 45', 1],
    ['mix(vec2(0, 10), 20, 1.5)', [30, 25]],
    ['vec2(negate(2), oneMinus(0.25))', [-2, 0.75]],
    ['min(vec2(1, 5), 3) + max(vec2(1, 5), vec2(2, 2))', [3, 8]],
    ['saturate(vec4(-1, 0.25, 1, 7))', [0, 0.25, 1, 1]],
    ['vec4(abs(-2), sign(vec2(-3, 0)), sign(0.1))', [2, -1, 0, 1]],
    ['step(1, vec4(0.5, 1, 2, -3))', [0, 1, 1, 0]],
  ],
  precedence: [
    ['1 + 2 * 3 - 8 / 4 / 2', 6],
    ['10 - 4 - 3', 3],
    ['-2 * -(1 + 2) % 4', 2],
    ['-vec2(1, 2).yx.x', -2],
    ['select(0, 1, 1 + 1 < 3 && !(2 > 3))', 1],
    ['vec4(1, vec2(2, 3), 4).wzyx + vec4f(.5e1)', [9, 8, 7, 6]],
    ['#ff800000.abgr', [0, 0, 128 / 255, 1]],
  ],
  rounding: [
    ['round(vec4(0.5, 1.5, 2.5, -2.5))', [1, 2, 3, -2]],
    ['vec4(floor(vec2(1.5, -1.5)), ceil(vec2(1.5, -1.5)))', [1, -2, 2, -1]],
    ['fract(vec2(2.25, -2.25))', [0.25, 0.75]],
    ['mod(vec4(-1, 7, -7, 6), vec4(3, -3, -3, 3))', [2, -2, -1, 0]],
    ['vec2(5, 21) % vec2(0, 7)', [0, 0]],
  ],
  powers: [
    ['pow(-2, vec4(2, 3, -1, 0))', [4, -8, -0.5, 1]],
    ['pow(0, vec4(0, 2, -1, 0.5))', [1, 0, 0, 0]],
    ['pow(vec2(-8, 9), 0.5)', [0, 3]],
    ['sqrt(vec4(9, 0, -4, 0.25))', [3, 0, 0, 0.5]],
    ['log(vec4(1, 0, -4, 10))', [0, 0, 0, Math.LN10]],
    ['vec2(exp(1), log(exp(500)) / 88)', [E, 1]],
  ],
  angles: [
    ['vec4(sin(PI / 6), cos(TAU / 6), tan(PI / 4), atan(-1))', [0.5, 0.5, 1, -PI / 4]],
    ['asin(vec4(0.5, -1, 3, 0))', [PI / 6, -PI / 2, PI / 2, 0]],
    ['acos(vec4(0.5, -1, 3, -3))', [PI / 3, PI, 0, PI]],
    ['atan2(vec4(0, 1, -1, -1), vec4(0, 0, 0, -1))', [0, PI / 2, -PI / 2, (-3 * PI) / 4]],
    ['vec2(angle(-vec2(1, 0)), angle(vec2(0)))', [PI, 0]],
    ['vec4(direction(PI / 2), direction(PI / 4, 2))', [0, 1, 2 * SQRT1_2, 2 * SQRT1_2]],
  ],
  ranges: [
    ['remap(vec4(15, 0, 99, 20), 10, 20, 4, 2)', [3, 4, 2, 2]],
    ['extrapolate(vec2(30, 0), 10, 20, 4, 2)', [0, 6]],
    ['remap(vec4(4, 5, 6, 5), 5, vec4(5, 5, 5, 0), 1, 2)', [1, 2, 2, 1]],
    ['extrapolate(vec2(4, 6), 5, 5, 1, 2)', [1, 2]],
    ['clamp(vec4(-5, 0.5, 5, 0), vec4(0, 0, 0, 3), 1)', [0, 0.5, 1, 1]],
    ['smoothstep(vec4(0, 0, 4, 2), vec4(4, 4, 0, 2), vec4(1, 9, 1, 2))', [5 / 32, 1, 27 / 32, 1]],
  ],
  vectors: [
    [
      'vec4(length(vec2(3, -4)), length(-2), distance(vec2(1, 1), vec2(4, 5)), length(vec4(1)))',
      [5, 2, 5, 2],
    ],
    ['vec4(normalize(vec2(3, -4)), normalize(vec2(0)))', [0.6, -0.8, 0, 0]],
    ['vec2(dot(vec2(1, 2), vec2(3, 4)), cross(vec2(1, 2), vec2(3, 4)))', [11, -2]],
    ['vec4(rotate(vec2(2, 1), PI / 2), perpendicular(vec2(2, 1)))', [-1, 2, -1, 2]],
    ['reflect(vec2(3, 4), vec2(0, -5))', [3, -4]],
  ],
  colours: [
    ['rgba(0.1, 0.2, 0.3)', [0.1, 0.2, 0.3, 1]],
    ['hsva(1 / 12, 1, 1)', [1, 0.5, 0, 1]],
    ['hsva(-0.5, 0.5, 0.8, 0.25)', [0.4, 0.8, 0.8, 0.25]],
    ['toHsva(rgba(1, 0, 0.5))', [11 / 12, 1, 1, 1]],
    ['toHsva(rgba(0.2, 0.8, 0.5, 0.3))', [5 / 12, 0.75, 0.8, 0.3]],
    ['toHsva(rgba(0.5, 0, 1))', [0.75, 1, 1, 1]],
    ['toHsva(#000)', [0, 0, 0, 1]],
  ],
};

const TRUTHS = [
  ['less', '<', [true, false, false]],
  ['lessOrEqual', '<=', [true, true, false]],
  ['greater', '>', [false, false, true]],
  ['greaterOrEqual', '>=', [false, true, true]],
  ['equal', '==', [false, true, false]],
  ['notEqual', '!=', [true, false, true]],
];
const asNumbers = (conditions) => `vec4(${conditions.map((each) => `select(0, 1, ${each})`).join(', ')})`;
const PAIRS = ['1 > 2, 1 > 2', '1 > 2, 2 > 1', '2 > 1, 1 > 2', '2 > 1, 2 > 1'];
CASES.comparisons = TRUTHS.map(([name, sign, truths]) => [
  asNumbers([`1 ${sign} 2`, `2 ${sign} 2`, `3 ${sign} 2`, `${name}(1, 2)`]),
  [...truths, truths[0]].map(Number),
]);
CASES.logic = [
  [asNumbers(PAIRS.map((pair) => `and(${pair})`)), [0, 0, 0, 1]],
  [asNumbers(PAIRS.map((pair) => `or(${pair})`)), [0, 1, 1, 1]],
  [asNumbers(PAIRS.map((pair) => `xor(${pair})`)), [0, 1, 1, 0]],
  [asNumbers(['not(true)', '!false', 'true && false', 'true || false']), [0, 1, 0, 1]],
  ['select(vec2(1, 2), 7, 1 < 2) + select(vec2(1, 2), 7, 2 < 1)', [8, 9]],
];

test('every function but the random ones has a case', () => {
  const text = Object.values(CASES).flat(2).join(' ');
  expect(Object.keys(FUNCTIONS).filter((name) => !text.includes(`${name}(`))).toEqual(['noise', 'random']);
});

onEachBackend(({ play, run }) => {
  const colorOf = async (nodes, port) =>
    (await spritesOf(await play(system({ ...bornAt([1, 0]), ...nodes, ...tint(from(port)) }), 1)))[0].color;

  // What is the same for all particles is worked out by the host, so each number is also tied to the particle.
  describe.each([
    ['once a step', (formula) => formula],
    ['for each particle', (formula) => formula.replace(/(?<![\w#.])[\d.]*\d(e\d)?/g, '($& * position.x)')],
  ])('worked out %s', (_, tied) => {
    test.each(Object.values(CASES).flat())('%s', async (formula, expected) => {
      const parts = [expected].flat();
      const source = `let v = ${tied(formula)}; out color = vec4(v${', 0'.repeat(4 - parts.length)});`;
      const color = await colorOf({ code: expression(source) }, 'code.color');
      expectNear(color.slice(0, parts.length), parts, TOLERANCE);
    });
  });

  describe('nodes', () => {
    const pick = (kind, name, inputs) => node(`math.${kind}`, inputs, { function: name });

    test('split, work out and make again', async () => {
      const nodes = {
        turned: pick('vector', 'rotate', { a: [0, -3], angle: PI / 2 }),
        parts: node('math.split', { value: from('turned.out') }),
        cubed: pick('binary', 'pow', { a: from('parts.x'), b: 3 }),
        share: pick('range', 'remap', { x: from('cubed.out'), max: 54 }),
        isLarge: pick('compare', 'greater', { a: from('cubed.out'), b: 20 }),
        isSmall: pick('logic', 'not', { a: from('isLarge.out') }),
        chosen: node('math.select', { cond: from('isSmall.out'), ifFalse: 0.25 }),
        hue: node('math.split', { value: '#0000ff' }, { parts: 'hsva' }),
        root: pick('unary', 'sqrt', { x: 0.81 }),
        made: pick('make', 'rgba', {
          r: from('share.out'),
          g: from('chosen.out'),
          b: from('hue.h'),
          a: from('root.out'),
        }),
      };
      expectNear(await colorOf(nodes, 'made.out'), [0.5, 0.25, 2 / 3, 0.9], TOLERANCE);
    });

    test('work on vectors, and a scalar widens', async () => {
      const nodes = {
        ...bornAt([12, 30]),
        place: node('input.position'),
        less: node('math.sub', { a: from('place.out'), b: { knob: 'two' } }),
        ratio: node('math.div', { a: from('less.out'), b: [5, 7] }),
        scale: node('output.writeScale', { scale: from('ratio.out') }),
      };
      const effect = effectOf(system(nodes), { knobs: { two: { type: 'f32', value: 2 } } });
      expectNear((await spritesOf(await play(effect, 1)))[0].size, [16, 32], 1e-4);
    });
  });

  describe('an expression', () => {
    const pushedBy = (source, inputs) => ({
      code: expression(source, inputs),
      push: node('output.addForce', { force: from('code.force') }),
    });

    test('is a force: a spring swings to the far side in half its period', async () => {
      const spring = pushedBy('in k = 1; out force = -k * position;', { k: (2 * PI) ** 2 });
      const { x } = await run(system({ ...bornAt([50, 0]), ...spring }), 30);
      // The integrator's phase is off by half a step, which at a turning point is 1 - cos(π / 60).
      expectNear(x, [-50], 0.15);
    });

    test("reads the particle's own values", async () => {
      const code = expression(
        'out color = vec4(velocity.y, age / ageNormalized / life, emitterPosition.x, time);',
      );
      const nodes = { code, ...launch([0, 7]), ...tint(from('code.color')) };
      const [{ color }] = await spritesOf(
        await play(system(nodes, { emitter: once(1, { position: [3, 0] }) }), 30),
      );
      expectNear(color, [7, 1, 3, 0.5], 1e-4);
    });

    test('compiles where a newborn makes it 0 / 0 in a branch that is not taken', async () => {
      const nodes = pushedBy(
        'out force = vec2(select(6, age / age, age > 100), log(age * 0) + pow(age, age) * 0);',
      );
      expectNear((await run(system(nodes), 1)).vx, [6 * DT], 1e-5);
    });

    test('draws anew in each call of random, and keeps each draw for life', async () => {
      const code = expression('out at = vec2(random(), random()); out force = random(vec2(2), 4);');
      const nodes = {
        code,
        ...bornAt(from('code.at')),
        push: node('output.addForce', { force: from('code.force') }),
      };
      const player = await play(system(nodes, { emitter: once(4000) }), 1);
      const first = await stateOf(player);
      expectNear([mean(first.x), std(first.y), mean(first.vy) / DT], [0.5, 1 / Math.sqrt(12), 3], 0.04);
      // Five times 1 / sqrt(4,000).
      expectNear([correlation(first.x, first.y), correlation(first.vx, first.vy)], [0, 0], 0.08);
      await player.advanceTo(2);
      expectNear(
        (await stateOf(player)).vx,
        first.vx.map((speed) => 2 * speed),
        1e-5,
      );
    });

    test('reads one pattern in every call of noise', async () => {
      const code = expression(
        'let p = position * 3.3; out color = vec4(noise(p), noise(p), noise(p + 9), 1);',
      );
      const [here, again, elsewhere] = await colorOf({ code }, 'code.color');
      expect(again).toBe(here);
      expect(elsewhere).not.toBe(here);
    });
  });
});
