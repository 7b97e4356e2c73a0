import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LIMITS } from '#shared/document/limits';
import type { Vec2 } from '#shared/document/values';
import { placeNodes } from '../../../renderer/graph/scene/auto-layout';
import { freeSpot, spotInColumns } from '../../../renderer/graph/scene/free-spot';
import {
  boundsOf,
  framing,
  moveInside,
  overlaps,
  type Rect,
  rectOnCanvas,
} from '../../../renderer/graph/scene/geometry';
import { calloutSpot } from '../../../renderer/graph/scene/callouts';
import { NODE_WIDTH_PX, nodeRect } from '../../../renderer/graph/scene/scene';

const wire = (from: string, to: string) => ({
  from: { node: from, port: 'out' },
  to: { node: to, port: 'a' },
  type: undefined,
});
const boxesOf = (heights: number[]) => heights.map((height, index) => ({ id: `n${index}`, height }));

describe('automatic layout', () => {
  test('no two nodes overlap, whatever the wires, cycles included', () => {
    const heights = fc.array(fc.integer({ min: 50, max: 250 }), { minLength: 1, maxLength: 20 });
    const ends = fc.array(fc.tuple(fc.nat(19), fc.nat(19)), { maxLength: 25 });
    const property = fc.property(heights, ends, (heights, ends) => {
      const boxes = boxesOf(heights);
      const wires = ends.map(([from, to]) => wire(`n${from}`, `n${to}`));
      const positions = placeNodes(boxes, wires, new Map());
      const rects = boxes.map(({ id, height }) => nodeRect({ at: positions.get(id)!, height }));
      for (const rect of rects) expect(rects.filter((other) => overlaps(rect, other))).toHaveLength(1);
    });
    fc.assert(property, { seed: 1 });
  });

  test('wires run from left to right, whatever the nodes are called', () => {
    const ids = ['constructor', '__proto__', 'toString'] as const;
    const boxes = ids.toReversed().map((id) => ({ id, height: 60 }));
    const positions = placeNodes(boxes, [wire(ids[0], ids[1]), wire(ids[1], ids[2])], new Map());
    const [first, second, third] = ids.map((id) => positions.get(id)![0]);
    expect(second! - first!).toBeGreaterThan(NODE_WIDTH_PX);
    expect(third! - second!).toBeGreaterThan(NODE_WIDTH_PX);
  });

  test.each([
    ['n0', 'n1'],
    ['n1', 'n0'],
  ])('wires into one node do not cross: %s feeds the upper port', (upper, lower) => {
    const wires = [wire(upper, 'n2'), wire(lower, 'n2'), wire('n2', 'n3')];
    const positions = placeNodes(boxesOf([100, 100, 80, 50]), wires, new Map());
    expect(positions.get(upper)![1]).toBeLessThan(positions.get(lower)![1]);
  });

  test('nodes that want their sources in opposite orders leave them apart', () => {
    const wires = [wire('n0', 'n2'), wire('n1', 'n2'), wire('n1', 'n3'), wire('n0', 'n3')];
    const positions = placeNodes(boxesOf([100, 100, 80, 80]), wires, new Map());
    expect(Math.abs(positions.get('n0')![1] - positions.get('n1')![1])).toBeGreaterThan(100);
  });

  test('placed nodes stay, and the others go below them', () => {
    const positions = placeNodes(
      boxesOf([100, 60]),
      [wire('n1', 'n0')],
      new Map<string, Vec2>([['n0', [7, 9]]]),
    );
    expect(positions.get('n0')).toEqual([7, 9]);
    expect(positions.get('n1')![1]).toBeGreaterThan(109);
  });

  test('separate chains are packed wider than tall', () => {
    const boxes = boxesOf(Array(16).fill(100));
    const wires = [0, 2, 4, 6, 8, 10, 12, 14].map((index) => wire(`n${index}`, `n${index + 1}`));
    const positions = placeNodes(boxes, wires, new Map());
    const bounds = boundsOf([...positions.values()].map((at) => nodeRect({ at, height: 100 })))!;
    expect(bounds.width).toBeGreaterThan(bounds.height);
  });

  test('the longest chain that a file may hold is laid out', () => {
    const boxes = boxesOf(Array(LIMITS.nodesPerSystem).fill(80));
    const wires = boxes.slice(1).map(({ id }, index) => wire(`n${index}`, id));
    const positions = placeNodes(boxes, wires, new Map());
    expect(new Set([...positions.values()].map(String)).size).toBe(LIMITS.nodesPerSystem);
  });
});

describe('the view', () => {
  const area = { x: 10, y: 10, width: 400, height: 200 };

  test('framing centres the graph and shrinks it to fit', () => {
    const bounds = { x: -500, y: 300, width: 800, height: 100 };
    expect(rectOnCanvas(bounds, framing(bounds, area, 0.1))).toEqual({
      x: 10,
      y: 85,
      width: 400,
      height: 50,
    });
  });

  test('framing does not magnify a small graph', () => {
    expect(framing({ x: 0, y: 0, width: 40, height: 20 }, area, 0.1)).toEqual({
      offset: [190, 100],
      scale: 1,
    });
  });

  test('revealing moves no further than it must', () => {
    expect(moveInside({ x: 380, y: -5, width: 50, height: 50 }, area)).toEqual([-20, 15]);
    expect(moveInside({ x: 20, y: 20, width: 50, height: 50 }, area)).toEqual([0, 0]);
  });

  test('a note goes under its node, unless that hides another or leaves the view', () => {
    const owner = { x: 100, y: 80, width: 60, height: 40 };
    const note = (...others: Rect[]) => calloutSpot(owner, [80, 30], others, area);
    expect(note()).toMatchObject({ x: 100, y: 126 });
    expect(note({ ...owner, y: 130 })).toMatchObject({ x: 100, y: 44 });
    expect(calloutSpot({ ...owner, y: 165 }, [80, 30], [], area)).toMatchObject({ x: 100, y: 129 });
  });

  test('a new node is centred where there is room, and otherwise goes beside what is there', () => {
    expect(freeSpot([0, 0], [100, 40], [])).toEqual([-50, -20]);
    const [x, y] = freeSpot([200, 100], [100, 40], [area]);
    expect(overlaps({ x, y, width: 100, height: 40 }, area)).toBe(false);
  });

  test('a new output takes the first gap of a column that holds it, or starts a column if that is nearer', () => {
    const column = [300, 0, 70].map((y) => ({ x: 0, y, width: 100, height: 50 }));
    expect(spotInColumns([50, 150], [100, 40], [[0, 0]], column)).toEqual([0, 140]);
    expect(spotInColumns([50, 400], [100, 200], [[0, 0]], column)).toEqual([0, 370]);
    expect(spotInColumns([50, 150], [100, 200], [[0, 0]], column)).toEqual([140, 0]);
  });
});
