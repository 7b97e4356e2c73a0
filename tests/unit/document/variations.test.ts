import { expect, test } from 'vitest';
import { hasErrors } from '#shared/compiler/compile';
import { inputAt, literalAt } from '#shared/document/address';
import { makePlain, varyValue } from '#shared/document/edits/vary';
import { variationsAt } from '#shared/document/variations';
import { CATALOG } from '#shared/nodes/catalog';
import { spotsBeside } from '../../../renderer/inspector/spots-beside';
import { bornAt, effectOf, force, from, life, node, randomLife, system, tint } from '../../support/effects';
import { edited } from '../support/editing';

const input = (id, port) => ({ system: 'main', node: id, port });
const nodesOf = (effect) => effect.systems[0].nodes;
const SIZE = { system: 'main', sprite: 'size' };
/** A curve or a gradient that has one value throughout. */
const level = (value) => [0, 1].map((place) => [place, value]);

test('a value that is read at birth has no "over life", however far upstream it lies', () => {
  const effect = effectOf(system({ ...randomLife(1, 2), ...force('wind', 'field.directional') }));
  expect(variationsAt(effect, input('lifetime', 'min'))).toEqual(['random']);
  expect(variationsAt(effect, input('wind', 'strength'))).toEqual(['random', 'overLife']);
  expect(variationsAt(effect, input('life', 'life'))).toEqual([]);
  expect(variationsAt(effect, { system: 'main', emitter: 'count' })).toEqual([]);
});

test('that holds through the ports of a subgraph', () => {
  const span = {
    outputs: [{ name: 'y', type: 'f32' }],
    nodes: { sum: node('math.add', { a: 1 }), out: node('ports.outputs', { y: from('sum.out') }) },
  };
  const feeding = (nodes) =>
    effectOf(system({ use: node('subgraph.span'), ...nodes }), { subgraphs: { span } });
  const address = { system: 'subgraph:span', node: 'sum', port: 'a' };
  expect(variationsAt(feeding(life(from('use.y'))), address)).toEqual(['random']);
  const fade = node('output.writeAlpha', { alpha: from('use.y') });
  expect(variationsAt(feeding({ fade }), address)).toEqual(['random', 'overLife']);
});

test('every variation that is offered on any input of the catalog works', () => {
  let tried = 0;
  for (const { kind, inputs } of CATALOG.values()) {
    const id = { 'output.initLife': 'life', 'output.spawnPosition': 'spawn' }[kind] ?? 'subject';
    const effect = effectOf([
      system({ [id]: node(kind) }, { emitter: { parent: 'root' } }),
      system({}, { id: 'root' }),
    ]);
    if (hasErrors(effect)) continue;
    for (const address of Object.keys(inputs).map((port) => input(id, port))) {
      for (const variation of variationsAt(effect, address)) {
        const varied = edited(effect, varyValue(address, variation));
        expect(inputAt(varied, address)).toHaveProperty('from');
        expect(hasErrors(varied), `${kind} ${address.port} ${variation}`).toBe(false);
        tried++;
      }
    }
  }
  expect(tried).toBeGreaterThan(300);
});

test.each([
  ['life', 'life', 'random', life(2), { kind: 'gen.randomRange', in: { min: 1.8, max: 2.2 } }],
  ['spawn', 'pos', 'random', bornAt([30, -40]), { in: { min: [25, -45], max: [35, -35] } }],
  ['drag', 'drag', 'overLife', { drag: node('output.drag', { drag: 3 }) }, { in: { scale: 3 } }],
  ['drag', 'drag', 'overLife', { drag: { kind: 'output.drag' } }, { options: { curve: level(0) } }],
  [
    'drag',
    'drag',
    'overLife',
    { drag: node('output.drag', { drag: { knob: 'air' } }) },
    { in: { scale: { knob: 'air' } } },
  ],
  ['tint', 'color', 'overLife', tint('#ff8800'), { options: { gradient: level('#ff8800') } }],
  ['tint', 'color', 'random', tint('#ff8800'), { kind: 'gen.randomColor' }],
])('%s.%s made %s starts from its value, and goes back to it', (id, port, variation, nodes, generator) => {
  const effect = effectOf(system(nodes), { knobs: { air: { type: 'f32', value: 2 } } });
  const varied = edited(effect, varyValue(input(id, port), variation));
  expect(Object.values(nodesOf(varied)).at(-1)).toMatchObject(generator);
  expect(edited(varied, makePlain(input(id, port)))).toEqual(effect);
});

test('a range stays within the limits of its input', () => {
  const varied = edited(
    effectOf(system({ fade: node('output.writeAlpha') })),
    varyValue(input('fade', 'alpha'), 'random'),
  );
  expect(nodesOf(varied).randomRange.in).toEqual({ min: 0.9, max: 1 });
});

test("a sprite's size varies through a Scale node, and a second way multiplies the first", () => {
  const effect = effectOf(system({}, { sprite: { size: 24 } }));
  const twice = edited(effect, varyValue(SIZE, 'random'), varyValue(SIZE, 'overLife'));
  expect(literalAt(twice, SIZE)).toBe(24);
  expect(nodesOf(twice)).toMatchObject({
    writeScale: { in: { scale: from('mul.out') } },
    mul: { in: { a: from('randomRange.out'), b: from('curveOverLife.out') } },
    randomRange: { in: { min: 0.9, max: 1.1 } },
  });
  expect(hasErrors(twice)).toBe(false);
});

test("an emitter's position varies through Spawn position, around what that holds", () => {
  const varied = edited(
    effectOf(system(bornAt([5, 0]))),
    varyValue({ system: 'main', emitter: 'position' }, 'random'),
  );
  expect(nodesOf(varied).add.in).toEqual({ a: [5, 0], b: from('randomVec2.out') });
  expect(hasErrors(varied)).toBe(false);
});

test('going back to a plain value keeps a generator that is still read, and any other kind of source', () => {
  const fade = node('output.writeAlpha', { alpha: from('lifetime.out') });
  const effect = effectOf(system({ ...randomLife(1, 4), fade, ...force('wind', 'field.directional') }));
  const plain = edited(effect, makePlain(input('life', 'life')), makePlain(input('windSum', 'force')));
  expect(nodesOf(plain).life.in).toEqual({ life: 2.5 });
  expect(Object.keys(nodesOf(plain))).toEqual(Object.keys(nodesOf(effect)));
});

test('an added node goes left of the one that it feeds', () => {
  const graph = system(randomLife(1, 2));
  const taken = new Map([['life', { x: 500, y: 70, width: 200, height: 60 }]]);
  const [x, y] = spotsBeside(graph, [['lifetime', graph.nodes.lifetime]], taken).lifetime;
  expect([x < 500 - 200, y]).toEqual([true, 70]);
});
