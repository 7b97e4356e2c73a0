import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { lineMapOf, linesOf } from '#shared/compiler/line-map';
import { readEffect } from '#shared/document/read';
import { effectOf, force, from, node, programOf, system } from '../../support/effects';
import { EXAMPLE_FILES } from '../../support/examples';

const EFFECT = effectOf(
  system({
    ...force('fall', 'field.gravity'),
    age: node('input.age'),
    wave: node('math.expression', { t: from('age.out') }, { source: 'in t = 0; out y = sin(t);' }),
    grow: node('math.expression', { t: from('wave.y') }, { source: 'in t = 0; out y = exp(t + t * t);' }),
    size: node('output.writeScale', { scale: from('grow.y') }),
    spare: node('gen.randomRange'),
  }),
);

test.each(['wgsl', 'js'])('in %s a node has the lines of its own maths, and no others', (target) => {
  const map = lineMapOf(EFFECT, 'main');
  const code = map[target].code.split('\n');
  const linesWith = (text) => code.flatMap((line, index) => (line.includes(text) ? [index + 1] : []));
  const of = (id) => linesOf(map, target, [[id]]);

  expect(linesWith('sin(')).toHaveLength(1);
  expect(of('wave').own).toEqual(linesWith('sin('));
  expect(of('grow').own).toEqual(expect.arrayContaining(linesWith('exp(')));
  expect(of('grow').own).not.toContain(linesWith('sin(')[0]);
  expect(of('size').own).not.toEqual([]);
  // Gravity is the same for every particle.
  expect(of('fall')).toMatchObject({ isLive: true, own: [] });
  expect(of('fall').reading).not.toEqual([]);
  expect(of('spare')).toEqual({ isLive: false, own: [], reading: [] });
});

test('a use of a subgraph has the lines of the nodes inside it, and not those of another use', () => {
  const wobble = {
    outputs: [{ name: 'y', type: 'f32' }],
    nodes: {
      wave: node('math.expression', {}, { source: 'out y = sin(age * 3);' }),
      out: node('ports.outputs', { y: from('wave.y') }),
    },
  };
  const nodes = {
    first: node('subgraph.wobble'),
    second: node('subgraph.wobble'),
    turn: node('output.writeRotation', { rot: from('first.y') }),
    fade: node('output.writeAlpha', { alpha: from('second.y') }),
  };
  const map = lineMapOf(effectOf(system(nodes), { subgraphs: { wobble } }), 'main');
  const sines = (path) =>
    linesOf(map, 'js', [path]).own.filter((line) => map.js.code.split('\n')[line - 1].includes('Math.sin'));
  expect(sines(['first'])).toHaveLength(1);
  expect(sines(['first', 'wave'])).toEqual(sines(['first']));
  expect(sines(['second'])).not.toEqual(sines(['first']));
});

test('the map describes the very code that runs, and finds every node of the examples', () => {
  for (const file of EXAMPLE_FILES.slice(0, 4)) {
    const effect = readEffect(readFileSync(file, 'utf8'));
    const { id, wgsl, js, liveNodes } = programOf(effect).systems.at(-1);
    const map = lineMapOf(effect, id);
    expect([map.wgsl.code, map.js.code]).toEqual([wgsl, js]);
    for (const target of ['wgsl', 'js']) {
      const lines = liveNodes.map((each) => [each, linesOf(map, target, [[each]])]);
      expect(
        lines.filter(([, { own, reading }]) => own.length + reading.length === 0),
        file,
      ).toEqual([]);
    }
  }
});
