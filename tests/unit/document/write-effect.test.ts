import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addNode, connect, freeNodeId, moveNodes, removeNodes } from '#shared/document/edits/graph';
import { promoteToKnob, removeKnob, renameKnob, suggestKnob } from '#shared/document/edits/knobs';
import {
  addSystem,
  freeSystemId,
  moveSystem,
  removeSystem,
  renameSystem,
  setBlend,
  setTexture,
} from '#shared/document/edits/systems';
import { setValue } from '#shared/document/edits/values';
import { History } from '#shared/document/history';
import { newEffect } from '#shared/document/new-effect';
import { readEffect } from '#shared/document/read';
import { writeEffect } from '#shared/document/write';
import { SEED } from '../../support/seed';

const TEXT = `// Made for the title screen
{
  "sparkloom": 1,
  "review": { "by": "art lead" },
  "knobs": {
    "wind": { "type": "f32", "value": 4.50 }, // gentle
  },
  "systems": [
    // Behind
    {"id":"smoke","nodes":{"spawn":{"kind":"output.spawnPosition"},"life":{"kind":"output.initLife"}}},
    // In front
    {
      "id": "sparks",
      "nodes": {
        // Birth
        "spawn": { "kind": "output.spawnPosition" },
        "life":  { "kind": "output.initLife", "in": { "life": 2.0 } }, // seconds
        "later": { "kind": "future.node", "in": { "x": { "from": "life.out" } }, "hint": [1e3] },
        "air":   { "kind": "output.drag", "in": { "drag": { "knob": "wind" } } } // last
      }
    }
  ]
}
`;

const LIFE = { system: 'sparks', node: 'life', port: 'life' };

function saved(text, ...edits) {
  const history = new History(readEffect(text));
  for (const edit of edits) history.apply('Edit', edit);
  return writeEffect(history.current, text);
}

test.each([TEXT, `\uFEFF${TEXT.replaceAll('\n', '\r\n')}`])('opening and saving changes no byte', (text) => {
  expect(saved(text)).toBe(text);
});

test('changing a value changes that value alone', () => {
  expect(saved(TEXT, setValue(LIFE, 3.25))).toBe(TEXT.replace('2.0', '3.25'));
});

test('a value set to its default is left out', () => {
  expect(saved(TEXT, setValue(LIFE, 1))).toBe(TEXT.replace(', "in": { "life": 2.0 }', ''));
});

test("a new node is one new line, with the file's own line ending", () => {
  const text = TEXT.replaceAll('\n', '\r\n');
  expect(saved(text, addNode('sparks', 'g', 'field.gravity', [10.4, 20]))).toBe(
    text.replace('} // last', '}, // last\r\n        "g": { "kind": "field.gravity", "at": [10, 20] }'),
  );
});

test('removing a node keeps the comment above it', () => {
  expect(saved(TEXT, removeNodes('sparks', ['spawn']))).toBe(TEXT.replace(/ +"spawn": \{ "kind.*\n/, ''));
});

test('a renamed knob keeps its place, its comment and its users', () => {
  expect(saved(TEXT, renameKnob('wind', 'breeze'))).toBe(TEXT.replaceAll('"wind"', '"breeze"'));
});

test('a moved system takes its comments along', () => {
  expect(saved(TEXT, moveSystem('sparks', 0))).toMatch(
    /In front[^]*sparks[^]*\/\/ last[^]*Behind\s+\{"id":"smoke"/,
  );
});

test('a removed knob leaves its value where it was used', () => {
  expect(readEffect(saved(TEXT, removeKnob('wind'))).systems[1].nodes.air.in).toEqual({ drag: 4.5 });
});

test('a new file has a line a node, and reads back the same', () => {
  const text = writeEffect(newEffect());
  expect(text).toContain(
    '\n        "life": { "kind": "output.initLife", "in": { "life": 1.5 }, "at": [0, 110] },\n',
  );
  expect(readEffect(text)).toEqual(newEffect());
});

/** Each picks its subject from the effect as it then is. */
const EDITS = [
  (effect) => addSystem(freeSystemId(effect)),
  (effect, { id }) => renameSystem(id, freeSystemId(effect, 'a "quoted" name')),
  (_, { id }) => removeSystem(id),
  (_, { id }) => moveSystem(id, 0),
  (_, { id }, __, pick) => setBlend(id, pick(['normal', 'add'])),
  (_, { id }, __, pick) => setTexture(id, pick([undefined, { file: 'a.png' }, { file: 'b/a.png', rows: 2 }])),
  (_, system) => addNode(system.id, freeNodeId(system, 'math.add'), 'math.add', [0, 0]),
  (_, { id }, node) => removeNodes(id, [node]),
  (_, { id }, node) => moveNodes(id, { [node]: [5, 6] }),
  (_, { id }, node) => connect(id, { node: 'life', port: 'out' }, { node, port: 'a' }),
  (_, { id }, node, pick) => setValue({ system: id, node, port: 'life' }, pick([1, 7, [1, 2], undefined])),
  (effect, { id }) => {
    const address = { system: id, emitter: 'rate' };
    return promoteToKnob(address, suggestKnob(effect, address).name);
  },
  (effect, _, __, pick) => removeKnob(pick(Object.keys(effect.knobs ?? {})) ?? 'none'),
];

test.each([
  ['commented', TEXT],
  ['one-line', JSON.stringify(readEffect(TEXT))],
])('any run of edits to a %s file saves what was edited, and undoes to the same bytes', (_, text) => {
  fc.assert(
    fc.property(
      fc.array(fc.tuple(fc.constantFrom(...EDITS), fc.nat(), fc.nat()), { maxLength: 14 }),
      (steps) => {
        const history = new History(readEffect(text));
        let latest = text;
        for (const [makeEdit, first, second] of steps) {
          const { systems } = history.current;
          const pick = (choices) => choices[second % choices.length];
          const system = systems[first % systems.length] ?? { id: 'gone', nodes: {} };
          history.apply(
            'Edit',
            makeEdit(history.current, system, pick(Object.keys(system.nodes)) ?? 'gone', pick),
          );
          latest = writeEffect(history.current, latest);
          expect(readEffect(latest)).toEqual(history.current);
        }
        expect(readEffect(writeEffect(history.current, text))).toEqual(history.current);
        while (history.undoLabel) history.undo();
        expect(writeEffect(history.current, text)).toBe(text);
      },
    ),
    { seed: SEED, numRuns: 400 },
  );
});
