import { expect, test } from 'vitest';
import {
  defaultLayout,
  missingPanels,
  type PanelPlan,
  panelsIn,
  plansAt,
  positionFor,
  readLayout,
} from '../../../renderer/dock/layout';

const plan = (id: string, place: PanelPlan['place'], closedAtFirst = false) => ({
  id,
  title: id,
  place,
  closedAtFirst,
});
const PLANS = [
  plan('systems', { column: 'left', share: 1 }),
  plan('preview', { column: 'middle', share: 2 }),
  plan('graph', { column: 'middle', share: 2 }),
  plan('timeline', { column: 'middle', share: 1 }),
  plan('table', { tabOf: 'graph' }),
  plan('code', { beside: 'graph' }, true),
  plan('inspector', { column: 'right', share: 1 }),
];
const leaf = (views: unknown[], activeView?: string) => ({
  type: 'leaf',
  size: 100,
  data: { views, activeView },
});
const branch = (...data: unknown[]) => ({ type: 'branch', size: 100, data });
const stored = (root: unknown, closed: string[] = []) => ({
  root,
  orientation: 'HORIZONTAL',
  width: 800,
  height: 600,
  closed,
});

test('the middle column takes what the sides leave, and its rows go by their shares', () => {
  const rows = [{ size: 400 }, { size: 400 }, { size: 200 }];
  expect(defaultLayout(PLANS, 1000, 1000).root.data).toMatchObject([
    { size: 232 },
    { size: 1000 - 232 - 312, data: rows },
    { size: 312 },
  ]);
});

test('a low window gives panels their other places, and a wider left column', () => {
  const plans = PLANS.map((each) =>
    each.id === 'preview' ? { ...each, lowPlace: { column: 'left', share: 2 } as const } : each,
  );
  const columnsAt = (height: number) => defaultLayout(plansAt(plans, height), 1280, height).root.data;
  expect(columnsAt(1000).map(panelsIn)[0]).toEqual(['systems']);
  expect(columnsAt(660).map(panelsIn)).toEqual([
    ['systems', 'preview'],
    ['graph', 'timeline'],
    ['inspector'],
  ]);
  expect(columnsAt(660)[0].size).toBeGreaterThan(columnsAt(1000)[0].size);
});

test.each([
  ['nothing', undefined],
  ['text', 'layout'],
  ['a leaf for a root', stored(leaf(['graph']))],
  ['a number for a panel', stored(branch(leaf([7])))],
  ['a negative size', stored(branch({ ...leaf(['graph']), size: -1 }))],
  ['no width', { ...stored(branch(leaf(['graph']))), width: 0 }],
  ['no known panel', stored(branch(leaf(['gone'])))],
])('%s is no layout', (_name, value) => {
  expect(readLayout(value, PLANS)).toBeUndefined();
});

test('a stored layout loses unknown and repeated panels, and the groups that this empties', () => {
  const root = branch(leaf(['gone', 'graph'], 'gone'), branch(leaf(['graph'])), leaf(['preview']));
  expect(readLayout(stored(root), PLANS)!.root).toEqual(
    branch(leaf(['graph'], 'graph'), leaf(['preview'], 'preview')),
  );
});

test('a panel newer than the layout opens, and one that was closed stays so', () => {
  const layout = readLayout(stored(branch(leaf(['graph', 'preview', 'inspector'])), ['systems']), PLANS)!;
  expect(panelsIn(layout.root)).toEqual(['graph', 'preview', 'inspector']);
  expect(missingPanels(layout, PLANS).map(({ id }) => id)).toEqual(['timeline', 'table']);
});

test.each([
  ['timeline', ['preview', 'graph'], { referencePanel: 'graph', direction: 'below' }],
  ['preview', ['timeline'], { referencePanel: 'timeline', direction: 'above' }],
  ['code', ['graph'], { referencePanel: 'graph', direction: 'right' }],
  ['table', ['graph'], { referencePanel: 'graph', direction: 'within' }],
  ['table', ['preview'], { referencePanel: 'preview', direction: 'below' }],
  ['inspector', ['graph'], { direction: 'right' }],
  ['systems', ['graph'], { direction: 'left' }],
])('%s opens by its place among %j', (id, open, position) => {
  expect(
    positionFor(
      PLANS.find((each) => each.id === id)!,
      PLANS,
      open,
    ),
  ).toEqual(position);
});
