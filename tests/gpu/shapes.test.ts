import { expect, test } from 'vitest';
import { onEachBackend } from '../support/backends';
import { bornAt, burst, flow, from, node, once, system } from '../support/effects';
import { expectNear, mean, range } from '../support/numbers';
import {
  birthsOf,
  expectAll,
  expectShare,
  faces,
  facesAwayFrom,
  near,
  radiusOf,
  shapeSystem,
  TURN,
} from '../support/shapes';

/** An L of three squares of 30 px. Its centroid is (25, 25). */
const ELL = [
  [0, 0],
  [60, 0],
  [60, 30],
  [30, 30],
  [30, 60],
  [0, 60],
];

onEachBackend(({ run }) => {
  const births = async (...shape) => birthsOf(await run(shapeSystem(...shape), 1));

  test('a point is an offset from the emitter', async () => {
    const nodes = { shape: node('shape.point', { offset: [3, 4] }), ...bornAt(from('shape.pos')) };
    const emitter = once(1, { position: [100, 5] });
    expect(await run(system(nodes, { emitter }), 1)).toMatchObject({ x: [103], y: [9] });
  });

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
    ['shape.polygon', {}, { points: Array(3).fill([1, 1]) }],
    ['shape.polygon', {}, { points: Array(3).fill([1, 1]), fill: 'edge' }],
    ['shape.spline', {}, { points: Array(2).fill([1, 1]), ends: 'closed' }],
    ['shape.mask'],
  ])('%s of no size is a point with a direction', async (kind, inputs, options) => {
    const all = await births(kind, inputs, options, once(50));
    expect(all).toHaveLength(50);
    expectAll(
      all,
      ({ x, y, dx, dy }) => near(x, all[0].x) && near(y, all[0].y) && near(Math.hypot(dx, dy), 1, 0.002),
    );
  });

  test('a circle gives its edge, all the way round', async () => {
    const all = await births('shape.circle', { radius: 80 });
    expect(all).toHaveLength(20_000);
    expectAll(all, (birth) => near(radiusOf(birth), 80));
    expectNear([mean(all.map(({ x }) => x)), mean(all.map(({ y }) => y))], [0, 0], 2);
  });

  test('a quarter of a disc lies within half its radius', async () => {
    expectShare(await births('shape.disc', { radius: 80 }), (birth) => radiusOf(birth) < 40, 1 / 4);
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
    const all = await births('shape.spline', {}, { points: [0, 5, 20, 100].map((x) => [x, 7]) });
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
});
