import { expect, test } from 'vitest';
import { compileEffect } from '#shared/compiler/compile';
import {
  burst,
  effectOf,
  flow,
  from,
  launch,
  life,
  node,
  once,
  randomLife,
  system,
  tint,
} from '../../support/effects';
import { range } from '../../support/numbers';

const diagnose = (subject, rest = {}) => compileEffect(effectOf(subject, rest)).diagnostics;
function without(id) {
  const { nodes } = system();
  delete nodes[id];
  return { id: 'main', nodes };
}

test.each([
  ['no spawn position', without('spawn'), undefined, /exactly one output\.spawnPosition.*Add one/],
  ['no life', without('life'), undefined, /exactly one output\.initLife.*Add one/],
  [
    'two lives',
    system({ more: node('output.initLife') }),
    'more',
    /exactly one output\.initLife.*"life".*Remove/,
  ],
  ['two colours', system({ ...tint('#fff'), z: node('output.writeColor') }), 'z', /at most one/],
  [
    'a cycle',
    system({ a: node('math.add', { a: from('b.out') }), b: node('math.add', { a: from('a.out') }) }),
    'b',
    /"a\.out".*Remove a wire to break the cycle/,
  ],
  ['a node that feeds itself', system({ a: node('math.add', { a: from('a.out') }) }), 'a', /cycle/],
  [
    'a wire of the wrong type',
    system({ s: node('shape.disc'), ...life(from('s.pos')) }),
    'life',
    /f32.*gives vec2/,
  ],
  ['a literal of the wrong type', system(launch(5)), 'launch', /wrong type.*\[0, 100\]/],
  ['a bad colour', system(tint('orange')), 'tint', /"#ff8800"/],
  ['a number past f32', system(life(1e39)), 'life', /too large/],
  ['vectors of two widths', system({ m: node('math.mul', { a: [1, 2], b: '#fff' }) }), 'm', /vec2.*color/],
  [
    'a value from the wrong stage',
    system({ age: node('input.age'), m: node('math.mul', { a: from('age.out') }), ...life(from('m.out')) }),
    'life',
    /spawn stage.*"age".*Use a shape/,
  ],
  ['an unknown kind', system({ g: node('field.gravty') }), 'g', /Did you mean "field\.gravity"/],
  ['an unknown input', system({ c: node('shape.circle', { radios: 1 }) }), 'c', /Did you mean "radius"/],
  ['an unknown output', system({ c: node('shape.circle'), ...launch(from('c.out')) }), 'launch', /"c\.pos"/],
  ['an unknown node', system(launch(from('constructor.out'))), 'launch', /no node "constructor"/],
  [
    'an unknown option',
    system({ v: node('field.vortex', {}, { spaec: 'world' }) }),
    'v',
    /Did you mean "space"/,
  ],
  [
    'an unknown choice',
    system({ a: node('gen.alphaOverLife', {}, { ease: 'quad.ot' }) }),
    'a',
    /"quad\.out"/,
  ],
  ['an unknown knob', system(life({ knob: 'toString' })), 'life', /unknown knob "toString"/],
  ['a capacity past the limit', system({}, { capacity: 1e9 }), undefined, /limit of 8,000,000/],
  ['a capacity of nothing', system({}, { capacity: 0 }), undefined, /from 1 up/],
  ['a negative rate', system({}, { emitter: flow(-1) }), undefined, /emitter\.rate.*at least 0/],
  ['bursts with no interval', system({}, { emitter: burst(1, 0) }), undefined, /emitter\.interval/],
  [
    'a misspelt rate',
    system(life(1), { emitter: { mode: 'flow', rat: 5 } }),
    undefined,
    /Did you mean "rate"/,
  ],
  ['an unknown parent', system({}, { emitter: { parent: 'rocket' } }), undefined, /"rocket" is no system/],
  ['its own parent', system({}, { emitter: { parent: 'main' } }), undefined, /cycle of parents/],
  ['a burst with no parent', system({ b: node('output.deathBurst') }), 'b', /needs a parent/],
  [
    'repeating for ever what never ends',
    system({}, { emitter: flow(1, { repeat: 'timed' }) }),
    undefined,
    /"duration"/,
  ],
  [
    'a path of one point',
    system({}, { emitter: flow(1, { path: 'spline', pathPoints: [[0, 0]] }) }),
    undefined,
    /2 to/,
  ],
  [
    'an attribute that is never set',
    system({ heat: node('output.updateAttribute', {}, { name: 'heat' }) }),
    'heat',
    /no attribute "heat".*output\.initAttribute/,
  ],
  [
    'an attribute read as another type',
    system({
      set: node('output.initAttribute', { value: [0, 0] }),
      get: node('input.attribute'),
      air: node('output.drag', { drag: from('get.out') }),
    }),
    'get',
    /type vec2, not f32/,
  ],
  ['an unknown texture', system({}, { sprite: { texture: 'drop' } }), undefined, /unknown texture "drop"/],
])('%s is an error that names the system, the node and the fix', (_, faulty, nodeId, message) => {
  const { program, diagnostics } = compileEffect(effectOf(faulty));
  const errors = diagnostics.filter(({ severity }) => severity === 'error');
  expect(program).toBeUndefined();
  expect(errors.map((error) => [error.system, error.node])).toEqual([['main', nodeId]]);
  expect(errors[0].message).toMatch(message);
});

test.each([
  [{ min: 0, max: 10, scale: 'log' }, /cannot touch zero/],
  [{ min: -1, max: 10, scale: 'log' }, /cannot touch zero/],
  [{ min: 10, max: 1 }, /"min" above its "max"/],
  [{ value: [1, 2] }, /has the type f32/],
])('the knob %j is an error on that knob', (fields, message) => {
  expect(diagnose(system(), { knobs: { wind: { type: 'f32', value: 1, ...fields } } })).toMatchObject([
    { severity: 'error', knob: 'wind', message: expect.stringMatching(message) },
  ]);
});

test('a knob that is misspelt or of the wrong type is named', () => {
  const knobs = { windPower: { type: 'vec2', value: [0, 0] } };
  expect(diagnose(system(launch({ knob: 'windpower' })), { knobs })[0].message).toMatch(
    /Did you mean "windPower"/,
  );
  expect(diagnose(system(life({ knob: 'windPower' })), { knobs })[0].message).toMatch(
    /f32.*"windPower" is vec2/,
  );
});

test('every problem is reported at once, and none causes another', () => {
  const nodes = { odd: node('no.such'), ...life(from('odd.out')), ...launch(true) };
  expect(
    diagnose([system(nodes), system()])
      .map(({ code }) => code)
      .sort(),
  ).toEqual(['duplicate-system', 'unknown-kind', 'wrong-type']);
});

const difference = {
  long: node('gen.randomRange', { min: 2, max: 4 }),
  short: node('gen.randomRange', { min: 1, max: 2 }),
  left: node('math.sub', { a: from('long.out'), b: from('short.out') }),
  ...life(from('left.out')),
};

test.each([
  ['a fixed life', life(0.1), flow(3000), 300],
  ['a random life', randomLife(1, 3), flow(100), 300],
  ['a life from two draws', difference, flow(100), 300],
  ['a flow that stops', life(9), flow(100, { duration: 3 }), 300],
  ['bursts that overlap', life(2.5), burst(100, 1), 300],
  [
    'births by distance on a path',
    life(3),
    flow(0, {
      rateOverDistance: 0.5,
      path: 'spline',
      pathPoints: [
        [0, 0],
        [200, 0],
      ],
      pathScale: 2,
    }),
    300,
  ],
  ['one burst', life(1), once(300), 300],
])('with %s, the warning starts exactly where the capacity is too small', (_, nodes, emitter, needed) => {
  expect(diagnose(system(nodes, { emitter, capacity: needed }))).toEqual([]);
  expect(diagnose(system(nodes, { emitter, capacity: needed - 1 }))).toMatchObject([
    { severity: 'warning', system: 'main', message: expect.stringMatching(/up to 300.*Raise the capacity/) },
  ]);
});

test('the longest chain allowed compiles, and a longer one is refused', () => {
  const chain = (length) => ({
    n0: node('input.age'),
    ...Object.fromEntries(
      range(length, (at) => [`n${at + 1}`, node('math.add', { a: from(`n${at}.out`), b: 1 })]),
    ),
    alpha: node('output.writeAlpha', { alpha: from(`n${length}.out`) }),
  });
  expect(diagnose(system(chain(1996)))).toEqual([]);
  expect(diagnose(system(chain(1997)))).toMatchObject([{ code: 'limit' }]);
});

const spinning = { spin: node('gen.spin'), turn: node('output.writeRotation', { rot: from('spin.out') }) };
const OBLONG = { sprite: { size: [8, 2] } };

test.each([
  ['a spinning dot', system(spinning), ['round-rotation']],
  ['a dot turned at birth', system({ turn: node('output.initRotation', { rot: 1 }) }), ['round-rotation']],
  ['a spinning oblong', system(spinning, OBLONG), []],
  [
    'a typed rotation',
    system({ turn: node('output.writeRotation', { rot: 1 }) }, OBLONG),
    ['constant-rotation'],
  ],
  ['a constant wired in', system({ ...spinning, spin: node('math.radians') }, OBLONG), ['constant-rotation']],
])('%s gets only the warnings that it deserves', (_, subject, codes) => {
  expect(diagnose(subject)).toMatchObject(codes.map((code) => ({ severity: 'warning', node: 'turn', code })));
});

test.each([
  ['a burst', node('output.deathBurst', { countMin: 2, countMax: 5 }), 10 * 3 * 5],
  ['a trail', node('output.parentTrail', { rate: 7 }), 10 * 2 * 7 * 3],
])("a child's capacity is checked against %s from its parent", (_, births, needed) => {
  const family = (capacity) => [
    system(life(2), { id: 'parent', emitter: flow(10) }),
    system({ ...life(3), births }, { capacity, emitter: { parent: 'parent' } }),
  ];
  expect(diagnose(family(needed))).toEqual([]);
  expect(diagnose(family(needed - 1))).toMatchObject([{ system: 'main', code: 'overflow' }]);
});

test('a capped system overflows without a warning', () => {
  const full = { capacity: 10, emitter: { mode: 'once', count: 11 } };
  expect(diagnose(system({}, full))).toMatchObject([{ code: 'overflow' }]);
  expect(diagnose(system({}, { ...full, capped: true }))).toEqual([]);
});

test('a child that waits for a collision warns if its parent has no solid', () => {
  const burst = node('output.deathBurst', {}, { on: 'collision' });
  const family = [system({}, { id: 'parent' }), system({ burst }, { emitter: { parent: 'parent' } })];
  expect(diagnose(family)).toMatchObject([{ severity: 'warning', node: 'burst', code: 'no-solid' }]);
});
