import { describe, expect, test } from 'vitest';
import { compileEffect } from '#shared/compiler/compile';
import { describePlace } from '#shared/compiler/diagnostic';
import { editCost } from '#shared/compiler/edit-cost';
import { flatten } from '#shared/compiler/flatten';
import { outputTypes, wireProblem } from '#shared/compiler/wiring';
import { knobUses, literalAt } from '#shared/document/address';
import { copyNodes, readClipping, writeClipping } from '#shared/document/clipping';
import { setTrigger } from '#shared/document/edits/family';
import { freeNodeId, removeNodes } from '#shared/document/edits/graph';
import { groupNodes } from '#shared/document/edits/group';
import { renameKnob } from '#shared/document/edits/knobs';
import { duplicateNodes, pasteNodes } from '#shared/document/edits/paste';
import {
  exposeInput,
  exposeOutput,
  movePort,
  removePort,
  renamePort,
  updatePort,
} from '#shared/document/edits/subgraph-ports';
import { removeUnusedSubgraphs, renameSubgraph, separateUse } from '#shared/document/edits/subgraphs';
import { ungroupNode } from '#shared/document/edits/ungroup';
import { setValue } from '#shared/document/edits/values';
import { growthProblem } from '#shared/document/expansion';
import { allGraphs, isPortsNode, usedName } from '#shared/document/graphs';
import { texturesOf } from '#shared/document/named-textures';
import { readEffect } from '#shared/document/read';
import { writeEffect } from '#shared/document/write';
import { effectOf, from, node, programOf, system } from '../../support/effects';
import { chooser, randomEffect } from '../../support/random-graph';
import { edited, port } from '../support/editing';

const running = (effect) => flatten(effect, effect.systems[0]).nodes;
const problemsOf = (effect) => compileEffect(effect).diagnostics;

const GUST = {
  inputs: [
    { name: 'most', type: 'f32', default: 40 },
    { name: 'angle', type: 'f32' },
  ],
  outputs: [{ name: 'force', type: 'vec2' }],
  nodes: {
    inputs: { kind: 'ports.inputs' },
    chance: node('gen.randomRange', { max: from('inputs.most') }),
    wind: node('field.directional', { strength: from('chance.out'), angle: from('inputs.angle') }),
    outputs: node('ports.outputs', { force: from('wind.force') }),
  },
};
const gusty = (inputs = {}, subgraph = GUST, rest = {}) =>
  effectOf(
    system({
      gust: node('subgraph.Gust', inputs),
      push: node('output.addForce', { force: from('gust.force') }),
    }),
    { subgraphs: { Gust: subgraph }, ...rest },
  );
const gustWith = (nodes) => ({ ...GUST, nodes: { ...GUST.nodes, ...nodes } });

describe('compiling', () => {
  test('a use is the program of its nodes, written out by hand', () => {
    const byHand = system({
      'gust/chance': node('gen.randomRange', { max: 40 }),
      'gust/wind': node('field.directional', { strength: from('gust/chance.out'), angle: 2 }),
      push: node('output.addForce', { force: from('gust/wind.force') }),
    });
    expect(programOf(gusty({ angle: 2 }))).toEqual(programOf(effectOf(byHand)));
  });

  test("a port's value costs a buffer write, typed or from a knob", () => {
    const knobs = { k: { type: 'f32', value: 3 } };
    const [before, after] = [{}, { most: { knob: 'k' } }].map((given) =>
      programOf(gusty(given, GUST, { knobs })),
    );
    expect(editCost(before, after)).toBe('uniform');
  });

  test('a bypassed use runs nothing', () => {
    const effect = gusty();
    effect.systems[0].nodes.gust.bypass = true;
    expect(programOf(effect).systems[0].liveNodes).toEqual(['life', 'push', 'spawn']);
  });

  test('a mistake inside leads to the inner node', () => {
    const [problem, ...others] = problemsOf(
      gusty({}, gustWith({ chance: node('gen.randomRange', { max: true }) })),
    );
    expect(others).toEqual([]);
    expect(problem).toMatchObject({ code: 'wrong-type', node: 'gust', inside: ['chance'], port: 'max' });
    expect(describePlace(problem)).toBe('system "main", node "gust" > "chance"');
  });

  test.each([
    ['a value of another type', gusty({ most: [1, 2] }), { code: 'wrong-type', node: 'gust', port: 'most' }],
    [
      'an unknown port',
      gusty({ mots: 1 }),
      { code: 'unknown-port', message: expect.stringContaining('"most"') },
    ],
    ['an unknown knob', gusty({ most: { knob: 'k' } }), { code: 'unknown-knob', node: 'gust' }],
    ['an unknown subgraph', gusty({}, GUST, { subgraphs: { Gusts: GUST } }), { code: 'unknown-subgraph' }],
    [
      'a wire to a node outside',
      gusty({}, gustWith({ chance: node('gen.randomRange', { max: from('life.out') }) })),
      { code: 'unknown-node', inside: ['chance'] },
    ],
    [
      'a port that does not fit what it feeds',
      gusty({}, { ...GUST, inputs: [{ name: 'most', type: 'bool' }, GUST.inputs[1]] }),
      { inside: ['chance'], message: expect.stringContaining('"inputs.most" gives bool') },
    ],
    ['ports in a system', effectOf(system({ inputs: { kind: 'ports.inputs' } })), { code: 'no-subgraph' }],
    [
      'a default of another type',
      gusty({}, { ...GUST, inputs: [{ name: 'most', type: 'f32', default: true }, GUST.inputs[1]] }),
      { code: 'wrong-type', subgraph: 'Gust' },
    ],
  ])('%s is reported once', (_, effect, expected) => {
    expect(problemsOf(effect)).toMatchObject([expected]);
  });

  test('a use that hands its input straight back cannot be wired to itself', () => {
    const ports = [{ name: 'v', type: 'f32' }];
    const nodes = {
      inputs: { kind: 'ports.inputs' },
      outputs: node('ports.outputs', { v: from('inputs.v') }),
    };
    const subgraphs = { Same: { inputs: ports, outputs: ports, nodes } };
    const effect = effectOf(system({ same: node('subgraph.Same') }), { subgraphs });
    expect(wireProblem(effect, 'main', port('same.v'), port('same.v'))).toMatch(/cycle/);
  });

  test('ports have their declared types, from outside and from inside', () => {
    expect(outputTypes(gusty(), 'main').get('gust.force')).toBe('vec2');
    expect(outputTypes(gusty(), 'subgraph:Gust').get('inputs.most')).toBe('f32');
    expect(wireProblem(gusty(), 'subgraph:Gust', port('chance.out'), port('outputs.force'))).toMatch(
      /takes the type vec2/,
    );
    expect(wireProblem(gusty(), 'subgraph:Gust', port('inputs.most'), port('wind.strength'))).toBeUndefined();
  });

  const tower = (levels, width) => {
    const uses = (level) =>
      Array.from({ length: level < levels ? width : 0 }, (_, n) => [
        `u${n}`,
        { kind: `subgraph.L${level + 1}` },
      ]);
    const subgraphs = Array.from({ length: levels }, (_, n) => [
      `L${n + 1}`,
      { nodes: Object.fromEntries(uses(n + 1)) },
    ]);
    return effectOf(system({ top: { kind: 'subgraph.L1' } }), { subgraphs: Object.fromEntries(subgraphs) });
  };

  test('cycles, depth and size are refused without writing anything out', () => {
    const endless = gusty({}, gustWith({ again: { kind: 'subgraph.Gust' } }));
    expect(problemsOf(endless)).toMatchObject([{ code: 'cycle' }]);
    expect(growthProblem(gusty(), endless)).toBe('The subgraph "Gust" cannot hold itself.');
    expect(growthProblem(endless, endless)).toBeUndefined();
    expect(outputTypes(endless, 'subgraph:Gust').get('wind.force')).toBe('vec2');
    expect(problemsOf(tower(8, 1))).toEqual([]);
    expect(problemsOf(tower(9, 1))[0].message).toMatch(/nested 9 deep/);
    // The two outputs, and 1 + 30 + … + 30⁷ uses.
    expect(problemsOf(tower(8, 30))[0].message).toContain((2 + (30 ** 8 - 1) / 29).toLocaleString('en-US'));
    const many = tower(3, 40);
    many.systems = Array.from({ length: 13 }, (_, n) => ({ ...many.systems[0], id: `s${n}` }));
    expect(problemsOf(many)[0].message).toMatch(/Subgraphs add 21,320 nodes/);
  });
});

describe('grouping', () => {
  const CHAIN = effectOf(
    system({
      chance: node('gen.randomRange'),
      wind: node('field.directional', { strength: from('chance.out'), angle: from('chance.out') }),
      push: node('output.addForce', { force: from('wind.force') }),
    }),
  );

  test('makes a named, typed port for each source of a crossing wire, and ungrouping takes it all back', () => {
    const grouped = edited(CHAIN, groupNodes('main', { nodes: ['wind'] }, 'Wind', 'use'));
    expect(grouped.subgraphs.Wind).toMatchObject({
      inputs: [{ name: 'strength', type: 'f32' }],
      outputs: [{ name: 'force', type: 'vec2' }],
    });
    expect(grouped.systems[0].nodes.use.in).toEqual({ strength: from('chance.out') });
    expect(grouped.systems[0].nodes.push.in).toEqual({ force: from('use.force') });
    expect(readEffect(writeEffect(grouped, writeEffect(CHAIN)))).toEqual(grouped);
    expect(edited(grouped, ungroupNode('main', 'use'))).toEqual(CHAIN);
  });

  test.each([1, 2, 3, 4])('no run of grouping and ungrouping changes the program (seed %i)', (seed) => {
    const choose = chooser(seed);
    let effect = randomEffect('gen.randomRange', seed);
    const pickUse = (nodes) => choose.pick(Object.keys(nodes).filter((id) => usedName(nodes[id])));
    for (let step = 0; step < 12; step++) {
      const [id, { nodes }] = choose.pick(allGraphs(effect));
      const use = pickUse(nodes);
      if (use && step % 4 === 2) {
        // A second use, which has numbers of its own, must keep them too.
        const twice = edited(effect, duplicateNodes(id, [use], [0, 0]));
        if (compileEffect(twice).program) effect = twice;
        continue;
      }
      const some = Object.keys(nodes).filter((each) => !isPortsNode(nodes[each]) && choose.chance(0.5));
      const edit =
        use && choose.chance(0.5)
          ? ungroupNode(id, use)
          : groupNodes(id, { nodes: some }, `S${step}`, `s${step}`);
      const next = edited(effect, edit);
      expect(editCost(programOf(effect), programOf(next))).toBe('none');
      effect = next;
    }
  });

  test('a second use, and a new node with an old name, get numbers of their own', () => {
    const grouped = edited(CHAIN, groupNodes('main', { nodes: ['chance'] }, 'Dice', 'dice'));
    expect(freeNodeId(grouped.systems[0], 'gen.chance')).toBe('chance2');
    const more = edited(grouped, duplicateNodes('main', ['dice'], [0, 0]), (draft) => {
      draft.systems[0].nodes.chance = node('gen.randomRange');
    });
    const draws = Object.keys(running(more)).filter((id) => id.includes('chance'));
    expect(draws.sort()).toEqual(['chance', 'chance#2', 'dice2/chance']);
    expect(running(more).wind.in.strength).toEqual(from('chance.out'));
  });

  test('ungrouping one of two uses leaves the subgraph, and hands its values to the nodes', () => {
    const effect = edited(
      gusty({ angle: 2 }),
      duplicateNodes('main', ['gust'], [0, 0]),
      ungroupNode('main', 'gust'),
    );
    expect(effect.subgraphs).toEqual({ Gust: GUST });
    expect(effect.systems[0].nodes).toMatchObject({
      chance: { in: { max: 40 }, runsAs: 'gust/chance' },
      wind: { in: { angle: 2 } },
    });
  });
});

describe('ports and names', () => {
  const [most, force] = [
    { subgraph: 'Gust', side: 'inputs', port: 'most' },
    { subgraph: 'Gust', side: 'outputs', port: 'force' },
  ];

  test('renaming and reordering change nothing that runs', () => {
    const before = gusty({ most: 7 });
    const after = edited(
      before,
      movePort(most, 1),
      renamePort(most, 'peak'),
      renamePort(force, 'push'),
      renameSubgraph('Gust', 'Breeze'),
    );
    expect(after.subgraphs.Breeze.inputs.map(({ name }) => name)).toEqual(['angle', 'peak']);
    expect(after.systems[0].nodes.gust).toEqual(node('subgraph.Breeze', { peak: 7 }));
    expect(programOf(after)).toEqual(programOf(before));
    expect(readEffect(writeEffect(after, writeEffect(before)))).toEqual(after);
    for (const name of ['angle', 'a.b', '2', '']) expect(edited(before, renamePort(most, name))).toBe(before);
  });

  test('a removed port leaves no loose end', () => {
    const effect = edited(gusty({ most: 7 }), removePort(most), removePort(force));
    expect(problemsOf(effect)).toEqual([]);
    expect(running(effect)['gust/chance'].in).toEqual({ max: 40 });
  });

  test('a default reaches each use that has no value, and another type drops the values', () => {
    const address = { system: 'main', node: 'gust', port: 'most' };
    expect(literalAt(edited(gusty(), updatePort(most, { default: 5 })), address)).toBe(5);
    expect(literalAt(edited(gusty({ most: 7 }), updatePort(most, { type: 'vec2' })), address)).toEqual([
      0, 0,
    ]);
  });

  test('an inner value or output becomes a port, and the effect stays as it was', () => {
    const before = edited(gusty(), setValue({ system: 'subgraph:Gust', node: 'chance', port: 'min' }, 9));
    const after = edited(
      before,
      exposeInput('Gust', port('chance.min')),
      exposeOutput('Gust', port('chance.out')),
    );
    expect(after.subgraphs.Gust.inputs[2]).toMatchObject({ name: 'min', type: 'f32', default: 9 });
    expect(after.subgraphs.Gust.nodes.outputs.in.out).toEqual(from('chance.out'));
    expect(programOf(after)).toEqual(programOf(before));
  });
});

describe('what lies inside', () => {
  const rest = { knobs: { k: { type: 'f32', value: 3 } }, textures: { logo: { file: 'logo.png' } } };
  const inner = gustWith({
    chance: node('gen.randomRange', { min: { knob: 'k' } }),
    mask: node('shape.mask', {}, { image: 'logo' }),
  });
  const source = gusty({}, inner, rest);
  const paste = pasteNodes('main', readClipping(writeClipping(copyNodes(source, 'main', ['gust']))), [0, 0]);

  test('is seen by knobs and textures', () => {
    expect(texturesOf(source.systems[0], source)).toEqual(['logo']);
    expect(knobUses(edited(source, renameKnob('k', 'calm')), 'calm')).toEqual([
      { system: 'subgraph:Gust', node: 'chance', port: 'min' },
    ]);
    const unused = edited(source, removeNodes('main', ['gust']));
    expect(unused.textures).toEqual(rest.textures);
    expect(Object.keys(edited(unused, removeUnusedSubgraphs()))).toEqual(['sparkloom', 'knobs', 'systems']);
  });

  test('is pasted into another effect, once', () => {
    const target = edited(effectOf(system()), paste, paste);
    expect(target).toMatchObject({ ...rest, subgraphs: { Gust: inner } });
    expect(Object.keys(target.subgraphs)).toEqual(['Gust']);
    expect(target.systems[0].nodes.gust2.kind).toBe('subgraph.Gust');
  });

  test('takes new names beside namesakes that differ', () => {
    const target = edited(gusty({}, GUST, { knobs: { k: { type: 'f32', value: 8 } } }), paste, paste);
    expect(Object.keys(target.subgraphs)).toEqual(['Gust', 'Gust2']);
    expect(target.subgraphs.Gust2.nodes.chance.in.min).toEqual({ knob: 'k2' });
    expect(Object.values(target.systems[0].nodes).flatMap((each) => usedName(each) ?? [])).toEqual([
      'Gust',
      'Gust2',
      'Gust2',
    ]);
  });

  test("is seen by a child's trigger", () => {
    const child = system({ burst: node('output.deathBurst') }, { id: 'child', emitter: { parent: 'main' } });
    const grouped = edited(
      effectOf([system(), child]),
      groupNodes('child', { nodes: ['burst'] }, 'Burst', 'use'),
    );
    const effect = edited(grouped, setTrigger('child', 'birth'));
    expect(programOf(effect).systems[1].parent.trigger).toBe('birth');
    expect(effect.systems).toBe(grouped.systems);
  });

  test('can be copied for one use alone', () => {
    const effect = edited(gusty(), separateUse('main', 'gust', 'Own'));
    expect(effect.subgraphs).toEqual({ Gust: GUST, Own: GUST });
    expect(programOf(effect)).toEqual(programOf(gusty()));
  });
});
