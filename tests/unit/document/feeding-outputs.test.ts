import { produce } from 'immer';
import { describe, expect, test } from 'vitest';
import { feedOutput } from '#shared/document/edits/feed';
import { addNode } from '#shared/document/edits/graph';
import { CATALOG } from '#shared/nodes/catalog';
import { feedOf } from '#shared/nodes/feeds';
import { effectOf, force, from, node, programOf, system } from '../../support/effects';

describe('a new node feeds its output', () => {
  const adding = (effect, id, kind) =>
    produce(effect, (draft) => {
      addNode('main', id, kind, [0, 0])(draft);
      feedOutput('main', id, 200)(draft);
    });
  const nodesAfter = (nodes, kind) => adding(effectOf(system(nodes)), 'added', kind).systems[0].nodes;

  test('each kind that has one runs at once, and a second leaves the effect valid', () => {
    const kinds = [...CATALOG.keys()].filter((kind) => feedOf(kind));
    expect(kinds).toEqual(expect.arrayContaining(['field.drag', 'field.vortex', 'shape.text', 'gen.cone']));
    for (const kind of kinds) {
      const twice = adding(adding(effectOf(system()), 'first', kind), 'second', kind);
      expect(programOf(twice).systems[0].liveNodes, kind).toContain('second');
    }
  });

  test('two alphas multiply into the one Alpha', () => {
    const before = {
      fade: node('gen.alphaOverLife'),
      alpha: node('output.writeAlpha', { alpha: from('fade.out') }),
    };
    expect(nodesAfter(before, 'gen.alphaOverLife')).toMatchObject({
      mul: { kind: 'math.mul', in: { a: from('fade.out'), b: from('added.out') } },
      alpha: { in: { alpha: from('mul.out') } },
    });
  });

  test('a second force gets an output of its own', () => {
    expect(nodesAfter(force('pull', 'field.gravity'), 'field.vortex')).toMatchObject({
      pullSum: { in: { force: from('pull.force') } },
      addForce: { in: { force: from('added.force') }, at: [200, 0] },
    });
  });

  test("a shape takes over both of the old shape's wires", () => {
    const before = {
      old: node('shape.circle'),
      spawn: node('output.spawnPosition', { pos: from('old.pos') }),
      cone: node('gen.cone', { direction: from('old.dir') }),
    };
    expect(nodesAfter(before, 'shape.ring')).toMatchObject({
      spawn: { in: { pos: from('added.pos') } },
      cone: { in: { direction: from('added.dir') } },
    });
  });
});
