import { expect, test } from 'vitest';
import { onEachBackend, spritesOf, stateOf } from '../support/backends';
import { burst, effectOf, flow, from, launch, node, once, system } from '../support/effects';
import { imageOf } from '../support/images';
import { correlation, expectNear, mean, range, std } from '../support/numbers';
import { birthsOf, expectAll, expectShare, faces, facesAwayFrom, near, shapeSystem } from '../support/shapes';

const TURN = 2 * Math.PI;
const radiusOf = ({ x, y }) => Math.hypot(x, y);
const gapsOf = (values) =>
  values
    .toSorted((a, b) => a - b)
    .map((value, at, all) => value - all[at - 1])
    .slice(1);

/** An L of three squares of 30 px. Its centroid is (25, 25). */
const ELL = [
  [0, 0],
  [60, 0],
  [60, 30],
  [30, 30],
  [30, 60],
  [0, 60],
];

onEachBackend(({ run, play, swap }) => {
  const births = async (...shape) => birthsOf(await run(shapeSystem(...shape), 1));
  const launched = (kind, inputs, options, emitter = once(20_000), steps = 1) => {
    const value = node(kind, inputs, options);
    const nodes =
      kind === 'gen.randomRange'
        ? { value, pair: node('math.mul', { a: from('value.out'), b: [1, 0] }) }
        : { pair: value };
    return run(system({ ...nodes, ...launch(from('pair.out')) }, { emitter, capacity: 20_000 }), steps);
  };

  test('a point faces every way alike', async () => {
    const all = await births('shape.point', { offset: [3, 4] });
    expectAll(all, ({ x, y, dx, dy }) => near(x, 3) && near(y, 4) && near(Math.hypot(dx, dy), 1, 0.002));
    expectShare(all, ({ dx }) => dx > Math.cos(TURN / 6), 1 / 3);
    expectShare(all, ({ dy }) => dy > 0, 1 / 2);
  });

  test('a line is uniform, and faces to the left of its run', async () => {
    const all = await births('shape.line', { start: [0, 0], end: [80, 60] });
    expectAll(
      all,
      (birth) => near(birth.y, 0.75 * birth.x) && birth.x > -0.01 && birth.x < 80.01 && faces(birth, 3, -4),
    );
    expectShare(all, ({ x }) => x < 20, 1 / 4);
  });

  test.each([
    'shape.circle',
    'shape.disc',
    'shape.arc',
    'shape.ring',
    'shape.rectangle',
    'shape.evenRing',
    'shape.grid',
  ])('%s faces away from its centre', async (kind) => expectAll(await births(kind), facesAwayFrom(0, 0)));

  test.each([
    ['shape.line', { start: [5, 5], end: [5, 5] }],
    ['shape.disc', { radius: 0 }],
    ['shape.rectangle', { size: [0, 0] }],
    ['shape.grid', { columns: 1, rows: 1 }],
    [
      'shape.polygon',
      {},
      {
        points: [
          [1, 1],
          [1, 1],
          [1, 1],
        ],
      },
    ],
    [
      'shape.polygon',
      {},
      {
        points: [
          [1, 1],
          [1, 1],
          [1, 1],
        ],
        fill: 'edge',
      },
    ],
    [
      'shape.spline',
      {},
      {
        points: [
          [1, 1],
          [1, 1],
        ],
        ends: 'closed',
      },
    ],
    ['shape.mask'],
  ])('%s of no size is a point with a direction', async (kind, inputs, options) => {
    const all = await births(kind, inputs, options, once(50));
    expect(all).toHaveLength(50);
    expectAll(
      all,
      ({ x, y, dx, dy }) => near(x, all[0].x) && near(y, all[0].y) && near(Math.hypot(dx, dy), 1, 0.002),
    );
  });

  test('an arc is uniform between its ends', async () => {
    const all = await births('shape.arc', { radius: 80, angle: 1, spread: 1.2 });
    const angleOf = ({ x, y }) => Math.atan2(y, x);
    expectAll(all, (birth) => near(radiusOf(birth), 80) && near(angleOf(birth), 1, 0.601));
    expectShare(all, (birth) => angleOf(birth) < 0.7, 1 / 4);
  });

  test.each([
    ['area', (40 ** 2 - 20 ** 2) / (60 ** 2 - 20 ** 2)],
    ['radius', 1 / 2],
  ])('a ring is uniform by %s', async (uniformBy, innerShare) => {
    const all = await births('shape.ring', { innerRadius: 20, outerRadius: 60 }, { uniformBy });
    expectAll(all, (birth) => near(radiusOf(birth), 40, 20.05));
    expectShare(all, (birth) => radiusOf(birth) < 40, innerShare);
    expectShare(all, ({ x, y }) => x > 0 && y < 0, 1 / 4);
  });

  test("a rectangle's edge is uniform by length, and faces out", async () => {
    const all = await births('shape.rectangle', { size: [120, 40] }, { fill: 'edge' });
    expectAll(
      all,
      ({ x, y, dx, dy }) =>
        Math.abs(dx) + Math.abs(dy) === 1 &&
        (dx === 0 ? near(y, 20 * dy) && near(x, 0, 60.01) : near(x, 60 * dx) && near(y, 0, 20.01)),
    );
    expectShare(all, ({ dy, x }) => dy < 0 && x > 30, 30 / 320);
    expectShare(all, ({ dx }) => dx > 0, 40 / 320);
  });

  const windings = [
    ['clockwise', ELL],
    ['anticlockwise', ELL.toReversed()],
  ];

  test.each(windings)('a concave polygon drawn %s is uniform by area', async (_, points) => {
    const all = await births('shape.polygon', {}, { points });
    expectAll(all, ({ x, y }) => near(x, 30, 30.01) && near(y, 30, 30.01) && Math.min(x, y) < 30.01);
    expectAll(all, facesAwayFrom(25, 25));
    for (const [left, top] of [
      [0, 0],
      [15, 15],
      [45, 0],
      [30, 15],
      [0, 45],
    ]) {
      expectShare(all, ({ x, y }) => near(x, left + 7.5, 7.5) && near(y, top + 7.5, 7.5), 1 / 12);
    }
  });

  test.each(windings)('the edge of one drawn %s is uniform by length, and faces out', async (_, points) => {
    const all = await births('shape.polygon', { offset: [10, 0], scale: 2 }, { points, fill: 'edge' });
    const sides = [
      [(birth) => near(birth.y, 0) && faces(birth, 0, -1), 60],
      [(birth) => near(birth.x, 130) && faces(birth, 1, 0), 30],
      [(birth) => near(birth.y, 60) && faces(birth, 0, 1), 30],
      [(birth) => near(birth.x, 70) && faces(birth, 1, 0), 30],
      [(birth) => near(birth.y, 120) && faces(birth, 0, 1), 30],
      [(birth) => near(birth.x, 10) && faces(birth, -1, 0), 60],
    ];
    expectAll(all, (birth) => sides.some(([isOn]) => isOn(birth)));
    for (const [isOn, length] of sides) expectShare(all, isOn, length / 240);
  });

  test.each([
    ['open', 0],
    ['closed', 50],
  ])('a polyline that is %s is uniform by length, and keeps its corners', async (ends, closingPx) => {
    // prettier-ignore
    const points = [[0, 0], [40, 0], [40, 30]];
    const all = await births('shape.polyline', {}, { points, ends });
    const sides = [
      [(birth) => near(birth.y, 0) && faces(birth, 0, -1), 40],
      [(birth) => near(birth.x, 40) && faces(birth, 1, 0), 30],
      [(birth) => near(birth.y, 0.75 * birth.x) && faces(birth, -3, 4), closingPx],
    ];
    expectAll(all, (birth) => sides.some(([isOn]) => isOn(birth)));
    for (const [isOn, length] of sides) expectShare(all, isOn, length / (70 + closingPx));
  });

  test('a spline is uniform by length, however its points are spaced', async () => {
    const all = await births(
      'shape.spline',
      {},
      {
        points: [
          [0, 7],
          [5, 7],
          [20, 7],
          [100, 7],
        ],
      },
    );
    expectAll(all, (birth) => near(birth.y, 7) && faces(birth, 0, -1));
    for (const end of [5, 20, 60]) expectShare(all, ({ x }) => x < end, end / 100);
  });

  test.each([1, -1])('a closed spline through a circle follows it and faces out (way %i)', async (way) => {
    const points = range(24, (at) => [Math.cos, Math.sin].map((part) => 90 * part((way * at * TURN) / 24)));
    const all = await births('shape.spline', {}, { points, ends: 'closed' });
    expectAll(all, (birth) => near(radiusOf(birth), 90) && near(birth.x * birth.dx + birth.y * birth.dy, 90));
    expectShare(all, ({ x, y }) => x > 0 && y > 0, 1 / 4);
  });

  test('an even ring has a place for each particle of each burst', async () => {
    const ring = shapeSystem('shape.evenRing', { radius: 70, angle: 0.5 }, undefined, burst(7, 0.1));
    const all = birthsOf(await run(ring, 10));
    const angles = range(14, (at) => 0.5 + (at * TURN) / 7);
    expectNear(
      all.flatMap(({ x, y }) => [x, y]),
      angles.flatMap((angle) => [70 * Math.cos(angle), 70 * Math.sin(angle)]),
      0.06,
    );
  });

  test('a flow goes round the places of an even ring, or by the golden angle if it has no count', async () => {
    for (const [count, turns] of [
      [5, 1 / 5],
      [0, (Math.sqrt(5) - 1) / 2],
    ]) {
      const all = birthsOf(await run(shapeSystem('shape.evenRing', { count }, undefined, flow(90)), 10));
      expectAll(all, (birth, at) => faces(birth, Math.cos(at * turns * TURN), Math.sin(at * turns * TURN)));
    }
  });

  test.each([
    ['a burst', once(8)],
    ['a flow', flow(48)],
  ])('%s fills a grid row by row, and starts again', async (_, emitter) => {
    const grid = shapeSystem('shape.grid', { size: [40, 10], columns: 3, rows: 2 }, undefined, emitter);
    const places = birthsOf(await run(grid, 10)).flatMap(({ x, y }) => [x, y]);
    expectNear(places, [-20, -5, 0, -5, 20, -5, -20, 5, 0, 5, 20, 5, -20, -5, 0, -5], 0.001);
  });

  const textures = { art: { file: 'art.png' } };
  const masked = (inputs, options = {}) =>
    effectOf(shapeSystem('shape.mask', inputs, { image: 'art', ...options }), { textures });
  const maskBirths = async (image, ...mask) =>
    birthsOf(await run(masked(...mask), 1, { images: new Map([['art.png', image]]) }));

  test.each([
    ['alpha', (strength) => [0, 0, 0, strength]],
    ['brightness', (strength) => [strength, strength, strength, 255]],
  ])('a mask weighs its pixels by %s, and keeps its proportions', async (_, colorOf) => {
    const image = imageOf(4, 2, (column, row) =>
      colorOf(
        [
          [255, 0, 0, 85],
          [10, 0, 170, 0],
        ][row][column],
      ),
    );
    const all = await maskBirths(image, { width: 80, offset: [100, 0] });
    const inPixel =
      (column, row) =>
      ({ x, y }) =>
        near(x, 70 + 20 * column, 10.01) && near(y, 20 * row - 10, 10.01);
    expectAll(all, (birth) => [inPixel(0, 0), inPixel(3, 0), inPixel(2, 1)].some((holds) => holds(birth)));
    expectShare(all, inPixel(0, 0), 3 / 6);
    expectShare(all, inPixel(3, 0), 1 / 6);
    expectShare(all, ({ x }) => x < 65, 1 / 8);
    expectAll(all, facesAwayFrom(100, 0));
  });

  test('a large mask, which is averaged down, keeps its place and its weights', async () => {
    const image = imageOf(900, 450, (column, row) => [0, 0, 0, column < 300 ? 255 : row < 150 ? 51 : 0]);
    const all = await maskBirths(image, { width: 90 });
    expectAll(all, ({ x, y }) => near(x, 0, 45.01) && near(y, 0, 22.51) && (x < -14.8 || y < -7.3));
    expectShare(all, ({ x }) => x < -15, (300 * 450) / (300 * 450 + (600 * 150) / 5));
  });

  test("a mask's edge is uniform by length, and faces out of the shape and into its holes", async () => {
    const image = imageOf(128, 128, (column, row) => {
      const radius = Math.hypot(column - 63.5, row - 63.5);
      return [0, 0, 0, Math.round(255 * Math.min(Math.max(20.5 - Math.abs(radius - 40), 0), 1))];
    });
    const all = await maskBirths(image, { width: 128 }, { fill: 'edge' });
    const outwardness = (birth) => (birth.x * birth.dx + birth.y * birth.dy) / radiusOf(birth);
    expectAll(all, (birth) =>
      [
        [60, 1],
        [20, -1],
      ].some(([radius, way]) => near(radiusOf(birth), radius, 3) && near(outwardness(birth), way, 0.1)),
    );
    expectShare(all, (birth) => radiusOf(birth) < 40, 1 / 4);
    expectShare(all, ({ x, y }) => Math.abs(y) < x * Math.tan(TURN / 16), 1 / 8);
  });

  test('a mask that arrives or changes while the effect plays is used for the next births', async () => {
    const effect = effectOf(shapeSystem('shape.mask', {}, { image: 'art' }, flow(600)), { textures });
    const half = (side) =>
      new Map([['art.png', imageOf(2, 1, (column) => [0, 0, 0, column === side ? 255 : 0])]]);
    const player = await play(effect, 1);
    for (const side of [0, 1]) {
      await swap(player, effect, half(side));
      player.advance(1);
    }
    const sides = birthsOf(await stateOf(player)).map(({ x }) => (Math.abs(x) < 1e-4 ? 0 : Math.sign(x)));
    expect(sides).toEqual([0, -1, 1].flatMap((side) => Array(10).fill(side)));
  });

  test('a cone is uniform in angle and in speed, around a direction of any length', async () => {
    const { vx, vy } = await launched('gen.cone', {
      direction: [30, 40],
      spread: 1,
      speedMin: 50,
      speedMax: 90,
    });
    const angles = vx.map((x, at) => Math.atan2(vy[at], x) - Math.atan2(4, 3));
    const speeds = vx.map((x, at) => Math.hypot(x, vy[at]));
    expectAll(angles, (angle) => near(angle, 0, 0.501));
    expectAll(speeds, (speed) => near(speed, 70, 20.06));
    expectShare(angles, (angle) => angle > 0.25, 1 / 4);
    expectShare(speeds, (speed) => speed < 60, 1 / 4);
    expect(Math.abs(correlation(angles, speeds))).toBeLessThan(4 / Math.sqrt(20_000));
  });

  test('an even cone is a fan, and one with no direction points up', async () => {
    const { vx, vy } = await launched(
      'gen.cone',
      { direction: [0, 0], spread: 1.5 },
      { distribution: 'even' },
      once(3),
    );
    expectNear(
      vx.map((x, at) => Math.atan2(x, -vy[at])),
      [-0.5, 0, 0.5],
      0.002,
    );
  });

  test('even numbers are exactly spaced in each burst', async () => {
    const { vx } = await launched(
      'gen.randomRange',
      { min: 10, max: 50 },
      { distribution: 'even' },
      burst(4, 0.1),
      10,
    );
    expectNear(vx, [15, 25, 35, 45, 15, 25, 35, 45], 1e-4);
  });

  test('even numbers in a flow leave gaps that differ by at most the golden ratio squared', async () => {
    const { vx } = await launched('gen.randomRange', {}, { distribution: 'even' }, flow(600), 50);
    const gaps = gapsOf(vx);
    expect(vx).toHaveLength(500);
    expect(Math.max(...gaps) / Math.min(...gaps)).toBeLessThan(2.62);
    expect(Math.max(...vx) - Math.min(...vx)).toBeGreaterThan(0.99);
  });

  test.each([
    ['a burst', once(400)],
    ['a flow', flow(2400)],
  ])('even points of %s keep apart and cover the box', async (_, emitter) => {
    const { vx, vy } = await launched(
      'gen.randomVec2',
      { max: [20, 20] },
      { distribution: 'even' },
      emitter,
      10,
    );
    const distancesTo = (x, y) =>
      vx.map((each, at) => Math.hypot(each - x, vy[at] - y)).sort((a, b) => a - b);
    // A square grid would have them 1 apart; of uniform points, the nearest two would be about 0.04 apart.
    expectAll(vx, (x, at) => distancesTo(x, vy[at])[1] > 0.6);
    expectAll(range(361), (at) => distancesTo(1 + (at % 19), 1 + Math.floor(at / 19))[0] < 1);
  });

  test('a flicker holds its value for a period, then draws an unrelated one', async () => {
    const flicker = node('gen.flicker', { min: 0.2, max: 0.6, rate: 20 });
    const fade = node('output.writeAlpha', { alpha: from('flicker.out') });
    const player = await play(system({ flicker, fade }, { emitter: once(1000) }));
    const alphasAt = async (step) => {
      await player.advanceTo(step);
      return (await spritesOf(player)).map(({ color }) => color[3]);
    };
    const [first, held, next] = [await alphasAt(3), await alphasAt(5), await alphasAt(6)];
    expect(held).toEqual(first);
    expectAll(next, (alpha) => near(alpha, 0.4, 0.2001));
    expectShare(next, (alpha) => alpha < 0.3, 1 / 4);
    expect(Math.abs(correlation(first, next))).toBeLessThan(4 / Math.sqrt(1000));
  });

  test('bell-shaped numbers follow the Irwin-Hall distribution of three, on each axis', async () => {
    const { vx, vy } = await launched('gen.randomVec2', { max: [3, 3] }, { distribution: 'bell' });
    const single = await launched('gen.randomRange', { max: 3 }, { distribution: 'bell' });
    for (const values of [vx, vy, single.vx]) {
      expectAll(values, (value) => near(value, 1.5, 1.5));
      expectShare(values, (value) => value < 1, 1 / 6);
      expectNear([mean(values), std(values)], [1.5, 0.5], 0.015);
    }
    expect(Math.abs(correlation(vx, vy))).toBeLessThan(4 / Math.sqrt(20_000));
  });
});
