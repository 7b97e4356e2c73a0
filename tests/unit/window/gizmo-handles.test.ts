import { describe, expect, test } from 'vitest';
import { distance } from '#shared/geometry/vectors';
import { CATALOG } from '#shared/nodes/catalog';
import { emitterHandle, pathFigure } from '../../../renderer/preview/gizmos/emitter-figures';
import { FINE, SNAPPED, WHOLE } from '../../../renderer/preview/gizmos/figure';
import { bornAt, effectOf, from, node, once, system } from '../../support/effects';
import { edited } from '../support/editing';
import { CARRIED, EMITTER, gapTo, gizmoOf, outlinesOf, SEAT } from '../support/gizmos';
import { preview } from '../support/previewing';

describe('a handle', () => {
  const withGizmos = [...CATALOG.values()].filter(({ gizmos }) => gizmos).map(({ kind }) => kind);
  const alone = (it, nodes = {}, rest = {}) => {
    const others = Object.entries(system().nodes).filter(([, { kind }]) => kind !== it.kind);
    return effectOf(
      { ...system({}, { emitter: once(1, SEAT) }), nodes: { ...Object.fromEntries(others), it, ...nodes } },
      rest,
    );
  };

  test.each(withGizmos)('of %s stays put when dropped where it is, and follows a drag', async (kind) => {
    const effect = alone(node(kind));
    const { handles } = (await gizmoOf(effect)).figure;
    expect(handles.length).toBeGreaterThan(0);
    for (const { label, at, moveTo } of handles) {
      const after = async (to) => (await gizmoOf(edited(effect, moveTo(to, FINE)))).handle(label).at;
      expect(distance(await after(at), at), label).toBeLessThan(0.2);
      const to = [at[0] + 9, at[1] + 5];
      expect(distance(await after(to), to), label).toBeLessThan(distance(at, to) - 0.5);
    }
  });

  test('snaps to 10 px and 15°', async () => {
    const effect = alone(node('shape.arc'));
    const { handle } = await gizmoOf(effect);
    const to = [EMITTER[0] + 60, EMITTER[1] + 38];
    const inputAfter = (label) =>
      edited(effect, handle(label).moveTo(to, SNAPPED)).systems[0].nodes.it.in[label];
    expect(inputAfter('radius')).toBe(70);
    expect(inputAfter('angle')).toBeCloseTo(Math.PI / 6, 9);
  });

  test('moves a knob and keeps the binding, and sets the key of a keyed one', async () => {
    const keys = [
      { time: 0, value: 10 },
      { time: 1, value: 70 },
    ];
    const knobs = { inner: { type: 'f32', value: 5 }, outer: { type: 'f32', value: 1, keys } };
    const effect = alone(
      node('shape.ring', { innerRadius: { knob: 'inner' }, outerRadius: { knob: 'outer' } }),
      {},
      { knobs },
    );
    const { handle } = await gizmoOf(effect, 30);
    expect(handle('outerRadius').at).toEqual([EMITTER[0] + 40, EMITTER[1]]);
    const to = [EMITTER[0], EMITTER[1] + 25];
    const moved = edited(
      effect,
      handle('innerRadius').moveTo(to, WHOLE),
      handle('outerRadius').moveTo(to, WHOLE),
    );
    expect(moved.systems).toEqual(effect.systems);
    expect(moved.knobs.inner.value).toBe(25);
    expect(moved.knobs.outer.keys).toEqual([keys[0], { time: 0.5, value: 25 }, keys[1]]);
  });

  test('is missing on a wired input, whose value is still drawn, and on a knob that follows the pointer', async () => {
    const vortex = node('field.vortex', { radius: from('sum.r'), center: { knob: 'at' } });
    const sum = node('math.expression', {}, { source: 'out r = 20 + time * 60;' });
    const effect = alone(vortex, { sum }, { knobs: { at: { type: 'vec2', value: [5, 5] } } });
    const { figure, outlines } = await gizmoOf(effect, 30, { heldKnobs: ['at'] });
    expect(figure.handles).toEqual([]);
    expect(distance(outlines[0][0], [5, 5])).toBeCloseTo(50, 3);
  });

  test('in a subgraph sets the input of the use that hands the value in', async () => {
    const nodes = {
      inputs: node('ports.inputs'),
      it: node('shape.ring', { outerRadius: from('inputs.size') }),
      outputs: node('ports.outputs', { pos: from('it.pos') }),
    };
    const subgraphs = {
      halo: { inputs: [{ name: 'size', type: 'f32' }], outputs: [{ name: 'pos', type: 'vec2' }], nodes },
    };
    const effect = effectOf(
      system({ use: node('subgraph.halo', { size: 44 }), ...bornAt(from('use.pos')) }),
      { subgraphs },
    );
    const { handle } = await gizmoOf(effect, 1, {});
    expect(handle('outerRadius').at).toEqual([44, 0]);
    const moved = edited(
      effect,
      handle('outerRadius').moveTo([60, 0], WHOLE),
      handle('innerRadius').moveTo([9, 0], WHOLE),
    );
    expect(moved.systems[0].nodes.use.in).toEqual({ size: 60 });
    expect(moved.subgraphs.halo.nodes.it.in).toEqual({ outerRadius: from('inputs.size'), innerRadius: 9 });
  });

  test("of the emitter counts from the effect's origin", async () => {
    const effect = alone(node('shape.point'));
    const { at, moveTo } = emitterHandle((await preview(effect, 1, CARRIED)).setup);
    expect(at).toEqual(EMITTER);
    expect(edited(effect, moveTo([0, 0], WHOLE)).systems[0].emitter.position).toEqual([100, -50]);
  });
});

describe('the points of a path', () => {
  const riding = (emitter) => effectOf(system({}, { emitter: once(1, { ...SEAT, ...emitter }) }));
  const pathOf = async (effect) => pathFigure((await preview(effect, 1, CARRIED)).setup);
  const inWorld = ([x, y], scale = 1) => [EMITTER[0] + x * scale, EMITTER[1] + y * scale];

  test('are added between their neighbours, moved, and removed down to two', async () => {
    const effect = riding({
      path: 'spline',
      pathScale: 2,
      pathPoints: [
        [0, 0],
        [50, 0],
        [50, 50],
      ],
    });
    const { handles, points } = await pathOf(effect);
    const pointsAfter = (edit) => edited(effect, edit).systems[0].emitter.pathPoints;
    expect(pointsAfter(points.insert(inWorld([55, 20], 2), WHOLE))).toEqual([
      [0, 0],
      [50, 0],
      [55, 20],
      [50, 50],
    ]);
    expect(pointsAfter(handles[0].split)[1]).toEqual([25, 0]);
    expect(pointsAfter(handles[1].moveTo(inWorld([7, -9], 2), WHOLE))[1]).toEqual([7, -9]);
    expect(pointsAfter(handles[1].remove)).toEqual([
      [0, 0],
      [50, 50],
    ]);
    expect((await pathOf(edited(effect, handles[1].remove))).handles[0].remove).toBeUndefined();
    expect(edited(effect, points.toggleClosed).systems[0].emitter.pathClosed).toBe(true);
  });

  test.each([
    [1, true],
    [0.6, undefined],
  ])('follow a stroke of %d turns with a few', async (turns, isClosed) => {
    const effect = riding({});
    const stroke = Array.from({ length: 301 }, (_, at) => (at / 300) * turns * 2 * Math.PI).map((angle) =>
      inWorld([80 * Math.cos(angle), 50 * Math.sin(angle)]),
    );
    const { points } = await pathOf(effect);
    const drawn = edited(effect, points.trace(stroke, 3));
    const { path, pathPoints, pathClosed } = drawn.systems[0].emitter;
    expect([path, pathClosed]).toEqual(['spline', isClosed]);
    expect(pathPoints.length).toBeLessThan(20);
    const outlines = outlinesOf(await pathOf(drawn));
    expect(Math.max(...stroke.map((point) => gapTo(outlines, point)))).toBeLessThan(3);
    expect(points.trace(stroke.slice(0, 3), 3)).toBeUndefined();
  });
});
