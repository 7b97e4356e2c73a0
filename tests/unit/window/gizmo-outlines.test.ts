import { describe, expect, test } from 'vitest';
import { frameSetOf } from '#shared/atlas/frame-set';
import { segmentsOf } from '#shared/geometry/polyline';
import { distance } from '#shared/geometry/vectors';
import { imageKey } from '#shared/image';
import { CATALOG } from '#shared/nodes/catalog';
import { pathFigure } from '../../../renderer/preview/gizmos/emitter-figures';
import { WHOLE } from '../../../renderer/preview/gizmos/figure';
import {
  bornAt,
  effectOf,
  flow,
  force,
  from,
  launch,
  node,
  once,
  spray,
  system,
} from '../../support/effects';
import { edited } from '../support/editing';
import { CARRIED, EMITTER, gapTo, gizmoOf, outlinesOf, SEAT } from '../support/gizmos';

const isInside = (outlines, [x, y]) =>
  outlines
    .flatMap(segmentsOf)
    .filter(([a, b]) => a[1] <= y !== b[1] <= y && x < a[0] + ((b[0] - a[0]) * (y - a[1])) / (b[1] - a[1]))
    .length %
    2 ===
  1;
/** How far the particles stay from the corner of the outline that they come least near to. */
const shortfall = (outlines, places) =>
  Math.max(...outlines.flat().map((corner) => Math.min(...places.map((place) => distance(corner, place)))));

const shaped = (shape, nodes = {}, rest = {}) =>
  effectOf(system({ it: shape, ...bornAt(from('it.pos')), ...nodes }, { emitter: once(1500, SEAT) }), rest);

/** A circle of 128 sides strays from the true one by 0.03% of its radius. */
const CHORD_PX = 0.05;

describe('particles are born where a shape is drawn', () => {
  const ON_THE_LINE = {
    'shape.line': { start: [-40, 10], end: [25, -30] },
    'shape.circle': { radius: 35 },
    'shape.arc': { radius: 45, angle: 0.7, spread: 2 },
    'shape.evenRing': { radius: 30, angle: 1 },
    'shape.polyline': { offset: [10, 5], scale: 0.5 },
    'shape.spline': { offset: [10, 5], scale: 0.5 },
  };
  const IN_THE_AREA = {
    'shape.disc': { radius: 35 },
    'shape.ring': { innerRadius: 20, outerRadius: 35 },
    'shape.rectangle': { size: [70, 30] },
    'shape.polygon': { offset: [-10, 8], scale: 0.5 },
    'shape.mask': { width: 60, offset: [5, 9] },
    'shape.text': { size: 720, offset: [5, 9] },
  };
  const ON_THE_DOTS = {
    'shape.point': { offset: [12, -7] },
    'shape.grid': { size: [60, 20], columns: 4, rows: 3 },
  };
  const block = frameSetOf({ width: 8, height: 4, data: new Uint8Array(8 * 4 * 4).fill(255) });
  const images = new Map(
    [{ file: 'block.png' }, { text: 'Spark' }].map((source) => [imageKey(source), block]),
  );

  test('every shape of the catalog is among these', () => {
    const shapes = [...CATALOG.keys()].filter((kind) => kind.startsWith('shape.'));
    expect(Object.keys({ ...ON_THE_LINE, ...IN_THE_AREA, ...ON_THE_DOTS }).sort()).toEqual(shapes.sort());
  });

  test.each(Object.entries(ON_THE_LINE))('%s', async (kind, inputs) => {
    const { outlines, places } = await gizmoOf(shaped(node(kind, inputs)));
    expect(Math.max(...places.map((place) => gapTo(outlines, place)))).toBeLessThan(CHORD_PX);
    expect(shortfall(outlines, places)).toBeLessThan(1);
  });

  test.each(Object.entries(IN_THE_AREA))('%s', async (kind, inputs) => {
    const shape = node(kind, inputs, kind === 'shape.mask' ? { image: 'block' } : undefined);
    const effect = shaped(shape, {}, { textures: { block: { file: 'block.png' } } });
    const { outlines, places } = await gizmoOf(effect, 1, { ...CARRIED, images });
    expect(places.filter((place) => !isInside(outlines, place) && gapTo(outlines, place) > CHORD_PX)).toEqual(
      [],
    );
    expect(shortfall(outlines, places)).toBeLessThan(4);
  });

  test.each(Object.entries(ON_THE_DOTS))('%s', async (kind, inputs) => {
    const { figure, places } = await gizmoOf(shaped(node(kind, inputs)));
    const dots = outlinesOf(figure, 'dots');
    expect(Math.max(shortfall(dots, places), shortfall([places], dots.flat()))).toBeLessThan(1e-3);
  });

  test('through the maths that follows it, where its handle still lands under the pointer', async () => {
    const effect = shaped(node('shape.circle', { radius: 20 }), {
      maths: node(
        'math.expression',
        { p: from('it.pos') },
        { source: 'in p = vec2(0, 0); out q = p * vec2(2, 0.5) + vec2(15, 0);' },
      ),
      ...bornAt(from('maths.q')),
    });
    const { outlines, places, handle } = await gizmoOf(effect);
    expect(Math.max(...places.map((place) => gapTo(outlines, place)))).toBeLessThan(CHORD_PX);
    const moved = edited(effect, handle('radius').moveTo([EMITTER[0] + 15 + 60, EMITTER[1]], WHOLE));
    expect(moved.systems[0].nodes.it.in.radius).toBe(30);
  });

  test('as the emitter rides its path', async () => {
    const emitter = flow(60, {
      ...SEAT,
      path: 'spline',
      pathScale: [0.5, 2],
      pathSpeed: 1,
      pathPlay: 'once',
    });
    const { setup, places, figure } = await gizmoOf(
      effectOf(system({ it: node('shape.point'), ...bornAt(from('it.pos')) }, { emitter })),
      40,
    );
    // Between two steps the emitter cuts the corner.
    expect(Math.max(...places.map((place) => gapTo(outlinesOf(pathFigure(setup)), place)))).toBeLessThan(0.5);
    expect(distance(outlinesOf(figure, 'dots')[0][0], places.at(-1))).toBeLessThan(0.01);
  });
});

test('a cone holds the places that particles reach in half a second', async () => {
  const cone = node('gen.cone', { direction: [3, -1], spread: 1, speedMin: 60, speedMax: 140 });
  const { outlines, places } = await gizmoOf(
    effectOf(system({ it: cone, ...launch(from('it.out')) }, { emitter: once(1500, SEAT) })),
    30,
  );
  expect(places.filter((place) => !isInside(outlines, place) && gapTo(outlines, place) > CHORD_PX)).toEqual(
    [],
  );
  expect(shortfall(outlines, places)).toBeLessThan(3);
});

describe.each(['world', 'emitter'])('in %s space', (space) => {
  const STICKY = { restitution: 0, friction: 1 };
  const sprayed = (it, nodes = {}) =>
    effectOf(system({ it, ...spray(600), ...nodes }, { emitter: once(200, SEAT) }));

  test.each([
    ['output.collidePlane', { point: [0, 60], normal: [0.3, -1] }, {}],
    ['output.collideRect', { min: [-120, -60], max: [60, 90] }, { mode: 'inside' }],
    ['output.collideRect', { min: [20, -60], max: [60, 90] }, { mode: 'outside' }],
    ['output.collideCircle', { center: [-30, 10], radius: 90 }, { mode: 'inside' }],
    ['output.collideCircle', { center: [60, 10], radius: 40 }, { mode: 'outside' }],
  ])(
    '%s stops particles on its outline, and is hatched where none goes: %j %j',
    async (kind, inputs, options) => {
      const { figure, outlines, places, velocities } = await gizmoOf(
        sprayed(node(kind, { ...inputs, ...STICKY }, { space, ...options })),
        40,
      );
      const stopped = places.filter((_, index) => Math.hypot(...velocities[index]) === 0);
      expect(stopped.length).toBeGreaterThan(10);
      expect(Math.max(...stopped.map((place) => gapTo(outlines, place)))).toBeLessThan(CHORD_PX);
      const tips = outlinesOf(figure, 'guide').map(([, tip]) => tip);
      expect(tips).not.toEqual([]);
      if (options.mode)
        expect(
          tips.filter((tip) => isInside(outlines, tip) === (options.mode === 'outside')).length,
        ).toBeGreaterThan(0.8 * tips.length);
      else
        expect(tips.filter((tip) => isInside([[...outlines[0], [0, 1e6], outlines[0][0]]], tip))).toEqual(
          tips,
        );
    },
  );

  test('particles live only inside a kill region', async () => {
    const { outlines, places } = await gizmoOf(
      sprayed(node('output.killRegion', { min: [-120, -60], max: [60, 90] }, { space })),
      12,
    );
    expect(places.filter((place) => !isInside(outlines, place))).toEqual([]);
    expect(Math.min(...places.map((place) => gapTo(outlines, place)))).toBeLessThan(3);
  });

  const scattered = (kind, inputs) =>
    effectOf(
      system(
        {
          area: node('shape.rectangle', { size: [400, 300] }),
          ...bornAt(from('area.pos')),
          ...force('it', kind, inputs, { space }),
        },
        { emitter: once(500, SEAT) },
      ),
    );

  test.each(['field.vortex', 'field.obstacle'])(
    '%s pushes what is inside its circle, and nothing else',
    async (kind) => {
      const { outlines, places, velocities } = await gizmoOf(
        scattered(kind, { center: [-20, 15], radius: 80 }),
      );
      const wrong = places.filter(
        (place, index) => isInside(outlines, place) !== Math.hypot(...velocities[index]) > 0,
      );
      expect(wrong.filter((place) => gapTo(outlines, place) > CHORD_PX)).toEqual([]);
    },
  );

  test.each([
    ['field.radial', { strength: -100 }],
    ['field.spring', {}],
    ['field.attractor', {}],
  ])('%s pulls toward its dot', async (kind, inputs) => {
    const { figure, places, velocities } = await gizmoOf(scattered(kind, { center: [-20, 15], ...inputs }));
    const [[[x, y]]] = outlinesOf(figure, 'dots');
    places.forEach((place, index) =>
      expect(
        Math.cos(
          Math.atan2(y - place[1], x - place[0]) - Math.atan2(velocities[index][1], velocities[index][0]),
        ),
      ).toBeCloseTo(1, 4),
    );
  });

  test('a spring pulls toward its line, by the distance from it', async () => {
    const { outlines, places, velocities } = await gizmoOf(
      scattered('field.springToLine', { point: [10, 5], direction: [1, 2], stiffness: 0.6 }),
    );
    velocities.forEach(([vx, vy], index) => {
      const birthplace = [places[index][0] - vx / 60, places[index][1] - vy / 60];
      expect(Math.hypot(vx, vy) * (60 / 0.6)).toBeCloseTo(gapTo(outlines, birthplace), 2);
    });
  });
});
