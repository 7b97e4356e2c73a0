import { expect, test } from 'vitest';
import { CATALOG, presetsOf } from '#shared/nodes/catalog';
import { searchCatalog, searchNodes } from '../../../renderer/graph/search-nodes';

const NODES = [
  { kind: 'field.wind', title: 'Wind', help: 'A steady force.' },
  { kind: 'output.addForce', title: 'Add force', help: 'Pushes particles.' },
  { kind: 'math.add', title: 'Add', help: 'The sum.' },
  { kind: 'gen.colorOverLife', title: 'Colour over life', help: 'Blends two colours.' },
];
const find = (query: string) => searchNodes(NODES, query).map(({ title }) => title);

test.each([
  ['', ['Wind', 'Add force', 'Add', 'Colour over life']],
  ['force', ['Add force', 'Wind']],
  ['add', ['Add', 'Add force']],
  ['  LIFE col ', ['Colour over life']],
  ['color', ['Colour over life']],
  ['overlife', ['Colour over life']],
  ['math', ['Add']],
  ['generator', ['Colour over life']],
  ['wind sum', []],
  ['(wind', ['Wind']],
])('"%s" finds %j', (query, titles) => {
  expect(find(query)).toEqual(titles);
});

test('"force" finds the fields that give one', () => {
  const kinds = searchNodes([...CATALOG.values()], 'force').map(({ kind }) => kind);
  expect(kinds).toEqual(expect.arrayContaining(['output.addForce', 'field.gravity', 'field.vortex']));
});

test('every node of the catalog comes first when its title or its kind is typed', () => {
  const nodes = [...CATALOG.values()];
  for (const { kind, title } of nodes) {
    expect(searchNodes(nodes, title)[0]?.kind).toBe(kind);
    expect(searchNodes(nodes, kind)[0]?.kind).toBe(kind);
  }
});

test('each function is found by its title or its name, already chosen', () => {
  for (const { kind, title, chosen } of [...CATALOG.values()].flatMap(presetsOf)) {
    expect(searchCatalog(title)[0], title).toMatchObject({ kind, title });
    if (chosen.function)
      expect(searchCatalog(chosen.function).slice(0, 3), title).toContainEqual(
        expect.objectContaining({ chosen }),
      );
  }
  expect(['sin', 'pow', 'lerp'].map((query) => searchCatalog(query)[0].title)).toEqual([
    'Sine',
    'Power',
    'Mix',
  ]);
});

test.each([
  ['fade', 'gen.alphaOverLife'],
  ['opacity', 'output.writeAlpha'],
  ['magnet', 'field.attractor'],
  ['donut', 'shape.ring'],
  ['floor', 'output.collidePlane'],
  ['size over lifetime', 'gen.scaleOverLife'],
  ['dt', 'input.deltaTime'],
])('the synonym "%s" finds %s', (query, kind) => {
  expect(searchCatalog(query).slice(0, 2)).toContainEqual(expect.objectContaining({ kind }));
});

test('every node has other words, unless it only groups functions that have', () => {
  expect(
    [...CATALOG.values()].filter(({ keywords, vary }) => !keywords && !vary).map(({ kind }) => kind),
  ).toEqual([]);
});
