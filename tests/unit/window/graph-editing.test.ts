import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CATALOG } from '#shared/nodes/catalog';
import { fitter, insertion } from '../../../renderer/graph/fitting';
import { align, distribute, makeRoom, neighbour, separate } from '../../../renderer/graph/scene/arrange';
import { overlaps, readableFraming } from '../../../renderer/graph/scene/geometry';
import { nodeFace } from '../../../renderer/graph/scene/node-face';
import { nodeRect } from '../../../renderer/graph/scene/scene';
import { pathsUnder } from '../../../renderer/graph/scene/wire-path';
import { effectOf, force, node, system } from '../../support/effects';
import { port, wire } from '../support/editing';

describe('what fits a wire', () => {
  const effect = effectOf(
    system({
      age: node('input.age'),
      ...force('pull', 'field.gravity'),
      mul: node('math.mul'),
      ramp: node('gen.gradient'),
    }),
  );
  const fits = (name, side, kind) => fitter(effect, 'main', { ...port(name), side })(CATALOG.get(kind));

  test.each([
    ['age.out', 'output', 'gen.gradient', 't'],
    ['age.out', 'output', 'field.vortex', 'strength'],
    ['age.out', 'output', 'output.addForce', undefined],
    ['age.out', 'output', 'output.initLife', undefined],
    ['life.life', 'input', 'gen.randomRange', 'out'],
    ['life.life', 'input', 'input.age', undefined],
    ['pullSum.force', 'input', 'gen.noise', 'vector'],
    ['pullSum.force', 'input', 'gen.randomColor', undefined],
  ])('from %s, an %s, to %s: %s', (name, side, kind, expected) => {
    expect(fits(name, side, kind)?.port).toBe(expected);
  });

  test('maths is widened to the type that is wanted', () => {
    expect(fits('pullSum.force', 'input', 'math.mul')?.node.in).toEqual({ a: [1, 1] });
  });

  test('a node goes into a wire only if both of its ends fit', () => {
    const into = (id) => {
      const each = effect.systems[0].nodes[id];
      return insertion(
        effect,
        'main',
        nodeFace(id, each, CATALOG.get(each.kind)),
        wire('pull.force', 'pullSum.force'),
      );
    };
    expect(into('mul')).toEqual({ input: port('mul.a'), output: port('mul.out') });
    expect(into('ramp')).toBeUndefined();
  });

  test('a wire is under a node that covers its curve, not merely its box', () => {
    const path = { from: [0, 0], to: [400, 400] };
    const under = (x, y) => pathsUnder([path], { x, y, width: 60, height: 60 }, [x, y]);
    expect([under(170, 170), under(330, 0)]).toEqual([[path], []]);
  });
});

describe('arranging', () => {
  const NODES = [
    { id: 'a', at: [0, 0], height: 100 },
    { id: 'b', at: [200, 110], height: 50 },
    { id: 'c', at: [800, 350], height: 50 },
  ];
  const places = (positions) => NODES.map(({ id }) => positions.get(id));

  test('aligning and distributing', () => {
    expect(places(align(NODES, 'right'))).toEqual([
      [800, 0],
      [800, 110],
      [800, 350],
    ]);
    expect(places(align(NODES, 'bottom'))).toEqual([
      [0, 300],
      [200, 350],
      [800, 350],
    ]);
    expect(distribute(NODES, 'horizontally').get('b')).toEqual([400, 110]);
    expect(distribute(NODES, 'vertically').get('b')).toEqual([200, 200]);
  });

  test('an inserted node moves only what is downstream', () => {
    const wires = [wire('a.out', 'b.x'), wire('b.out', 'c.x')];
    const room = makeRoom({ nodes: NODES, wires }, { id: 'new', at: [100, 40], height: 50 }, wires[0]);
    expect(Object.fromEntries(room)).toEqual({ new: [216, 40], b: [432, 110], c: [1032, 350] });
  });

  test('an arrow leads to the next node that way, if there is one', () => {
    expect(
      [
        [1, 0],
        [-1, 0],
      ].map((way) => neighbour(NODES, NODES[0], way)?.id),
    ).toEqual(['b', undefined]);
  });

  test('no node is left over another, and nodes that are clear stay', () => {
    const box = fc.record({
      at: fc.tuple(fc.nat(500), fc.nat(500)),
      height: fc.integer({ min: 50, max: 300 }),
    });
    const property = fc.property(fc.array(box, { maxLength: 12 }), (given) => {
      const boxes = given.map((each, index) => ({ ...each, id: `n${index}` }));
      const positions = separate(boxes, new Map(boxes.map(({ id, at }) => [id, at])));
      const rects = boxes.map(({ id, height }) => nodeRect({ at: positions.get(id), height }));
      expect(rects.every((a) => rects.every((b) => a === b || !overlaps(a, b)))).toBe(true);
      expect(separate(boxes, positions)).toEqual(positions);
    });
    fc.assert(property, { seed: 1 });
  });

  test('a graph too wide to read opens at its left end', () => {
    const area = { x: 8, y: 0, width: 400, height: 400 };
    expect(readableFraming({ x: 100, y: 0, width: 2000, height: 100 }, area, 0.8)).toEqual({
      offset: [-90, 200],
      scale: 0.8,
    });
  });
});
