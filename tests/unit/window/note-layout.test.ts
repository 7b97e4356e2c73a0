import { describe, expect, test } from 'vitest';
import { placeWithNotes, shownBoxes } from '../../../renderer/graph/notes/note-layout';
import { heldIn, hitNote, noteKey, resized } from '../../../renderer/graph/notes/note-scene';
import { wrapText } from '../../../renderer/graph/notes/wrap-text';
import { overlaps } from '../../../renderer/graph/scene/geometry';

test('text wraps at spaces, keeps its own line breaks, and splits only a word that is too long', () => {
  const wrapped = (text) => wrapText(text, 10, (line) => [...line].length);
  expect(wrapped('one two three four\n\nfive')).toEqual(['one two', 'three four', '', 'five']);
  expect(wrapped('a 0123456789abcd e')).toEqual(['a', '0123456789', 'abcd e']);
  expect(wrapped('🔥'.repeat(11))).toEqual(['🔥'.repeat(10), '🔥']);
});

describe('on the canvas', () => {
  const nodes = ['a', 'b', 'c', 'd'].map((id) => ({ id, height: 80 }));
  const wires = ['ab', 'bc'].map(([from, to]) => ({
    from: { node: from, port: 'out' },
    to: { node: to, port: 'in' },
  }));
  const notes = [
    { id: 'a', kind: 'comment', size: [240, 48], near: 'a' },
    { id: 'free', kind: 'comment', size: [240, 32] },
    { id: 'inner', kind: 'frame', size: [0, 0], around: ['a', noteKey('outer')] },
    { id: 'outer', kind: 'frame', size: [0, 0], around: ['b', noteKey('inner')] },
  ];
  const nested = notes.with(2, { ...notes[2], around: ['a'] });
  const encloses = (a, b) =>
    a.x < b.x && a.y < b.y && a.x + a.width > b.x + b.width && a.y + a.height > b.y + b.height;
  const sceneOf = (rects, selected) => ({
    nodes: nodes.map((node) => ({ ...node, at: [rects.get(node.id).x, rects.get(node.id).y] })),
    notes: nested.map(({ id, kind }) => ({
      id,
      kind,
      rect: rects.get(noteKey(id)),
      selected: id === selected,
    })),
  });

  test('a frame is laid out around its own and clear of the rest, and a comment above its node', () => {
    const rects = placeWithNotes(nodes, nested, wires, new Map());
    const [a, b, c, d] = nodes.map(({ id }) => rects.get(id));
    const [comment, free, inner, outer] = nested.map(({ id }) => rects.get(noteKey(id)));
    for (const [frame, held] of [
      [inner, a],
      [inner, comment],
      [outer, inner],
      [outer, b],
    ])
      expect(encloses(frame, held)).toBe(true);
    for (const [one, other] of [
      [inner, b],
      [outer, c],
      [outer, d],
      [outer, free],
      [free, c],
      [free, d],
    ])
      expect(overlaps(one, other)).toBe(false);
    expect([comment.x, comment.y + comment.height + 8]).toEqual([a.x, a.y]);
    expect(a.x < b.x && b.x < c.x).toBe(true);
    expect([free.x, free.y < outer.y]).toEqual([0, true]);
    // Laying out again what is shown, with the names forgotten, gives the same picture.
    expect(placeWithNotes(nodes, shownBoxes(sceneOf(rects)), wires, new Map())).toEqual(rects);
    expect(heldIn(sceneOf(rects, 'inner'))).toEqual({ nodes: ['a'], notes: ['a', 'inner'] });
  });

  test('notes without places join nodes that have theirs', () => {
    const placed = new Map(nodes.map(({ id }, index) => [id, [400 * index, 0]]));
    const rects = placeWithNotes(nodes, nested, wires, placed);
    expect(nodes.map(({ id }) => rects.get(id).x)).toEqual([0, 400, 800, 1200]);
    expect(rects.get(noteKey('a')).y + 48).toBeLessThan(0);
    expect(encloses(rects.get(noteKey('outer')), rects.get(noteKey('a')))).toBe(true);
    expect(rects.get(noteKey('free')).y).toBeGreaterThan(80);
  });

  test('frames that name each other are still laid out', () => {
    expect(placeWithNotes(nodes, notes, wires, new Map()).size).toBe(8);
  });

  test('a frame is held by its name, resized by its edges, and open canvas within', () => {
    const frame = { kind: 'frame', rect: { x: 0, y: 0, width: 300, height: 200 } };
    const at = (x, y) => hitNote([frame], [x, y], 1);
    expect([at(100, 14), at(100, 100), at(-2, 100), at(292, 192)]).toEqual([
      { note: frame },
      undefined,
      { note: frame, edge: [-1, 0] },
      { note: frame, edge: [1, 1] },
    ]);
    expect(resized(frame, [-1, 0], [1000, 50])).toEqual({ x: 204, y: 0, width: 96, height: 200 });
  });
});
