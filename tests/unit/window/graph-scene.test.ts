import { describe, expect, test } from 'vitest';
import type { Effect, GraphNode } from '#shared/document/schema';
import { plus } from '#shared/geometry/vectors';
import { CATALOG } from '#shared/nodes/catalog';
import { overlaps } from '../../../renderer/graph/scene/geometry';
import { hitNode } from '../../../renderer/graph/scene/hit-test';
import { nodeFace } from '../../../renderer/graph/scene/node-face';
import { NODE_WIDTH_PX, type SceneNode } from '../../../renderer/graph/scene/scene';
import { systemFaces } from '../../../renderer/graph/scene/system-faces';
import { wireTarget } from '../../../renderer/graph/scene/wire-target';

function show(nodes: Record<string, GraphNode>, knobs?: Effect['knobs']) {
  const system = { id: 'sparks', nodes };
  const { faces, wires } = systemFaces({ sparkloom: 1, knobs, systems: [system] }, system.id);
  const node = (id: string): SceneNode => ({
    ...faces.find((face) => face.id === id)!,
    at: [100, 50],
    selected: false,
    problems: [],
  });
  const port = (id: string, name: string) => node(id).ports.find((candidate) => candidate.name === name)!;
  return { node, port, wires };
}

describe("a node's face", () => {
  test.each([...CATALOG.values()])('$kind has an editable field for every input and option', (definition) => {
    const { fields, ports, height } = nodeFace('node', { kind: definition.kind }, definition);
    const editable = [...Object.keys(definition.options), ...Object.keys(definition.inputs)];

    expect([...new Set(fields.map(({ name }) => name))]).toEqual(editable);
    expect(fields.filter(({ kind }) => kind === 'raw')).toEqual([]);
    expect(ports.filter(({ type }) => type === undefined)).toEqual([]);
    for (const { rect } of fields) {
      expect(rect.x + rect.width).toBeLessThan(NODE_WIDTH_PX);
      expect(rect.y + rect.height).toBeLessThan(height);
      expect(fields.filter((other) => overlaps(other.rect, rect))).toHaveLength(1);
    }
  });

  test('a math node takes the type of what is wired to it', () => {
    const { port, wires } = show({
      velocity: { kind: 'input.velocity' },
      double: { kind: 'math.mul', in: { a: { from: 'velocity.out' }, b: 2 } },
      push: { kind: 'output.addForce', in: { force: { from: 'double.out' } } },
    });
    expect(['a', 'b', 'out'].map((name) => port('double', name).type)).toEqual(['vec2', 'f32', 'vec2']);
    expect(wires.map(({ type }) => type)).toEqual(['vec2', 'vec2']);
  });

  test('four numbers on a colour input are a colour, and on a math input a vec4', () => {
    const { node } = show({
      tint: { kind: 'output.writeColor', in: { color: [2, 1, 0, 1] } },
      sum: { kind: 'math.add', in: { a: [1, 2, 3, 4], b: { from: 'tint.none' } } },
    });
    expect(node('tint').fields).toMatchObject([{ kind: 'color', rgba: [2, 1, 0, 1] }]);
    expect(node('sum').fields).toMatchObject([1, 2, 3, 4].map((value) => ({ kind: 'number', value })));
  });

  test('an input shows its knob, or a value of the wrong type as it was written', () => {
    const { node } = show(
      { wind: { kind: 'field.directional', in: { strength: { knob: 'power' }, angle: 'north' } } },
      { power: { type: 'f32', value: 3 } },
    );
    expect(node('wind').fields).toMatchObject([
      { kind: 'knob', knob: 'power' },
      { kind: 'raw', text: '"north"' },
    ]);
  });

  test('an unknown kind gets the ports that its wires name', () => {
    const { node, wires } = show({
      age: { kind: 'input.age' },
      'odd.one': {
        kind: 'future.wobble',
        in: { phase: { from: 'age.out' }, lost: { from: 'constructor.out' } },
      },
      fade: { kind: 'output.writeAlpha', in: { alpha: { from: 'odd.one.wave' } } },
    });
    expect(node('odd.one').ports.map(({ side, name }) => `${side} ${name}`)).toEqual([
      'output wave',
      'input phase',
      'input lost',
    ]);
    expect(wires.map(({ from, to }) => [from.node, to.node])).toEqual([
      ['age', 'odd.one'],
      ['odd.one', 'fade'],
    ]);
  });
});

describe('pointing at a node', () => {
  const { node, port } = show({
    age: { kind: 'input.age' },
    sum: { kind: 'math.add', in: { a: { from: 'age.out' } } },
  });
  const sum = node('sum');
  const header = hitNode(sum, plus(sum.at, [40, 8]))!;

  test('a socket can be caught from just outside the node, and nothing else can', () => {
    const socket = plus(sum.at, port('sum', 'b').center);
    expect(hitNode(sum, plus(socket, [-6, 0]))?.socket?.name).toBe('b');
    expect(hitNode(sum, plus(sum.at, [-6, 4]))).toBeUndefined();
    expect(hitNode(sum, plus(socket, [60, 0]))).toMatchObject({ field: { name: 'b' }, row: { name: 'b' } });
  });

  test("a wire over a port's row goes to that port, even if it is refused there", () => {
    const overA = hitNode(sum, plus(sum.at, plus(port('sum', 'a').center, [60, 0])))!;
    const target = wireTarget(overA, 'input', ({ port }) => (port === 'a' ? 'No.' : undefined));
    expect(target).toMatchObject({ port: { name: 'a' }, refusal: 'No.' });
  });

  test('a wire over the header prefers a free input, then any that takes it', () => {
    expect(wireTarget(header, 'input', () => undefined)?.port.name).toBe('b');
    expect(wireTarget(header, 'input', ({ port }) => (port === 'b' ? 'No.' : undefined))?.port.name).toBe(
      'a',
    );
    expect(wireTarget(header, 'input', () => 'No.')?.refusal).toBe('No.');
  });
});
