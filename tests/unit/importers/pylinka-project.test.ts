import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { frameSetOf } from '#shared/atlas/frame-set';
import { toBase64 } from '#shared/base64';
import { compileEffect } from '#shared/compiler/compile';
import { frameChoiceOf } from '#shared/compiler/resolve-sprite';
import { clipsOf, unknownNames } from '#shared/engine/frames/clips';
import { cutFrames } from '#shared/engine/frames/cut';
import { ForeignFile } from '#shared/importers/foreign-file';
import { PYLINKA } from '#shared/importers/pylinka/index';
import { refusalOf } from '#shared/input-error';
import { imageOf } from '../../support/images';
import { imported, literal, py, pyProject, pySystem } from '../../support/pylinka';

const push = (force, id) => py('output.addForce', { force }, {}, { id });
const faultsOf = (effect) => compileEffect(effect).diagnostics.map(({ message }) => message);

/** Whatever it had to leave out, the result has no fault. */
function sound(outputs = [], system = {}, rest = {}) {
  const result = imported(pyProject(pySystem(outputs, system), rest));
  expect(faultsOf(result.effect)).toEqual([]);
  return { ...result, system: result.effect.systems[0] };
}

test('a project is recognised by its format alone', () => {
  const recognises = (text) => PYLINKA.recognises(new ForeignFile('a.txt', text));
  expect(['{"format":"pylinka/v1"}', '{"format":"other"}', '[]', '<a/>'].map(recognises)).toEqual([
    true,
    false,
    false,
    false,
  ]);
});

test('a plain system becomes a plain graph, with nothing to remark on', () => {
  const { system, said } = sound(
    [
      py('output.spawnPosition', { pos: py('shape.point', { offset: [0, 5] }) }),
      py('output.initLife', { life: py('gen.randomRange', { min: 1, max: 2 }) }),
      push(py('field.gravity')),
      py('output.drag', { drag: py('field.drag', { coefficient: 2 }) }),
    ],
    {
      id: 's1',
      capacity: 300,
      blendMode: 'screen',
      emitter: { mode: 'flow', rate: 20, rateOverDistance: 0.5 },
    },
  );
  expect(said).toBe('');
  expect(system).toEqual({
    id: 's1',
    capacity: 300,
    blend: 'screen',
    emitter: { mode: 'flow', rate: 20, rateOverDistance: 0.5 },
    sprite: { size: 8, texture: 'disc' },
    nodes: {
      spawn: { kind: 'output.spawnPosition', in: { pos: [0, 5] } },
      randomLife: { kind: 'gen.randomRange', in: { min: 1, max: 2 } },
      life: { kind: 'output.initLife', in: { life: { from: 'randomLife.out' } } },
      gravity: { kind: 'field.gravity' },
      addGravity: { kind: 'output.addForce', in: { force: { from: 'gravity.force' } } },
      drag: { kind: 'output.drag', in: { drag: 2 } },
    },
  });
});

test('knobs keep their names and sliders', () => {
  const wind = { type: 'f32', min: 1, max: 400, scale: 'log', unit: 'px/s²', group: 'Air' };
  const params = [
    { id: 'p1', name: 'wind', default: literal(40), ...wind },
    { id: 'p2', name: 'wind', type: 'f32', default: literal(0), min: 0, scale: 'log' },
    { id: 'p3', name: 'tint', type: 'color', default: literal('#ff8800ff'), scale: 'linear' },
  ];
  const { effect, said } = sound([], {}, { params });
  expect(effect.knobs).toEqual({
    wind: { ...wind, value: 40 },
    wind2: { type: 'f32', value: 0, min: 0 },
    tint: { type: 'color', value: '#ff8800' },
  });
  expect(said).toMatch(/now "wind2"[^]*linear slider/);
});

test('a muted node keeps its wire where bypassing it comes to the same', () => {
  const { system, said } = sound(
    [push(py('field.gravity', {}, {}, { id: 'g' }))],
    {},
    { disabledNodes: ['g'] },
  );
  expect(system.nodes).toMatchObject({
    gravity: { bypass: true },
    addGravity: { in: { force: { from: 'gravity.force' } } },
  });
  expect(said).toBe('');
});

test('a disabled system keeps its graph and emits nothing', () => {
  const { system, said } = sound([push([1, 2])], { enabled: false, emitter: { mode: 'flow', rate: 20 } });
  expect(system).toMatchObject({ emitter: { rate: 0 }, nodes: { addForce: {} } });
  expect(said).toMatch(/disabled.*rate 20/);
});

test("a child's pool is its parent's times the burst's most, down a chain", () => {
  const burst = (max) => [py('output.deathBurst', {}, { max })];
  const systems = [
    pySystem([], { capacity: 10 }),
    pySystem(burst('999'), { id: 'b' }),
    pySystem(burst('0'), { id: 'c' }),
  ];
  const { effect } = imported(pyProject(systems, { subEmitters: { b: 'main', c: 'b', main: null } }));
  expect(effect.systems.map(({ capacity }) => capacity)).toEqual([10, 640, 640]);
});

describe('textures', () => {
  const textured = (fields, rest = { systemTextures: { main: 't' } }) =>
    sound([], {}, { textures: [{ id: 't', name: 'sheet.png', src: '/vfx/sheet.png', ...fields }], ...rest });

  /** For each clip that a particle may get, the top left pixel and the size of each frame. */
  function clips({ effect, system }, width, height) {
    const texture = effect.textures.sheet;
    const set = cutFrames(frameSetOf(imageOf(width, height, (x, y) => [x, y, 0, 255])), texture);
    const choice = frameChoiceOf(system.sprite, texture);
    expect(unknownNames(set, choice)).toEqual([]);
    const placeOf = ({ data, width, height }) => `${data[0]},${data[1]} ${width}×${height}`;
    return clipsOf(set, choice).map((clip) => clip.map(({ frame }) => placeOf(set.frames[frame].image)));
  }

  test('a row is one animation, and padding follows each cell', () => {
    const result = textured({ width: 30, height: 12, cols: 3, rows: 2, pad: 1, fps: 14 });
    expect(clips(result, 30, 12)).toEqual([
      ['0,0 9×5', '10,0 9×5', '20,0 9×5'],
      ['0,6 9×5', '10,6 9×5', '20,6 9×5'],
    ]);
    expect(result.system.sprite).toMatchObject({ size: 8, fps: 14 });
    expect(result.said).toBe('');
    expect(textured({ width: 1400, cols: 10, pad: 2 }).said).toMatch(/up to 1 px/);
  });

  test('one column gives each particle a frame, and "per-spawn" gives all the same row', () => {
    expect(clips(textured({ rows: 2 }), 4, 8)).toEqual([['0,0 4×4'], ['0,4 4×4']]);
    expect(clips(textured({ rows: 11, pick: 'per-spawn' }), 4, 11)).toEqual([['0,0 4×1']]);
    const shared = textured({ cols: 2, rows: 2, pick: 'per-spawn', play: 'once' });
    expect(clips(shared, 8, 8)).toEqual([['0,0 4×4', '4,0 4×4']]);
    expect([shared.system.sprite.play, shared.said]).toEqual([
      'stretch',
      expect.stringContaining('per-spawn'),
    ]);
  });

  test("an old file's active texture is the first system's", () => {
    expect(textured({}, { activeTextureId: 't' }).system.sprite.texture).toBe('sheet');
  });

  test.each([
    ['/vfx/a.png', { named: '/vfx/a.png' }],
    [`data:image/png;base64,${toBase64(Uint8Array.of(1, 255))}`, { bytes: Uint8Array.of(1, 255) }],
    ['data:image/svg+xml,%3Ca%3E100%', { bytes: new TextEncoder().encode('<a>100%') }],
    ['data:image/png;base64,@', { damaged: expect.any(String) }],
  ])('the source %s', (src, picture) => {
    expect(textured({ src }).images.sheet.image).toEqual([picture]);
  });
});

describe('the canvas', () => {
  const frame = { systemId: 'main', x: -20, y: -40, w: 560, h: 200, title: 'Forces', color: '#34d399' };
  const note = { systemId: 'main', x: 0, y: -300, w: 260, h: 150, text: 'Hello', color: '#a78bfa' };
  const withPlaces = (places) =>
    sound(
      [push(py('field.gravity', {}, {}, { id: 'g' }), 'f')],
      {},
      {
        annotations: { frames: [frame], notes: [note] },
        editor: {
          nodePositions: Object.fromEntries(Object.entries(places).map(([id, [x, y]]) => [id, { x, y }])),
        },
      },
    ).system;
  const places = { g: [0, 0], f: [300, 0], n_1: [600, 0], n_2: [600, 200] };

  test('keeps a tidy arrangement', () => {
    const { nodes, notes } = withPlaces(places);
    expect([nodes.gravity.at, nodes.life.at]).toEqual([places.g, places.n_2]);
    expect(Object.values(notes)).toEqual([
      { text: 'Hello', color: 'purple', at: [0, -300], size: [260, 150] },
      { frame: 'Forces', color: 'green', at: [-20, -40], size: [560, 200] },
    ]);
  });

  test.each([
    ['overlap', [600, 20]],
    ['make a tall column', [600, 2000]],
  ])('is laid out anew, by its frames, where nodes would %s', (_, place) => {
    const { nodes, notes } = withPlaces({ ...places, n_2: place });
    expect(Object.values({ ...nodes, ...notes }).filter(({ at }) => at)).toEqual([]);
    expect(notes.group1.around.toSorted()).toEqual(['addGravity', 'gravity']);
  });
});

test.each([
  ['a field', [], { sparkle: 1 }, {}, /"systems.0.sparkle" is not known/],
  ['a kind', [push(py('field.magnet'))], {}, {}, /field.magnet\) is of an unknown kind/],
  ['an input', [py('field.gravity', { mass: 2 })], {}, {}, /no input "mass"/],
  ['an option', [py('field.gravity', {}, { space: 'x' })], {}, {}, /no option "space"/],
  ['an ease', [py('gen.ease', {}, { ease: 'power3.inOut' })], {}, {}, /"power3.inOut"/],
  ['a knob', [push(py('param.ref', {}, { param: 'p9' }))], {}, {}, /names a knob/],
  ['a wire of the wrong type', [push(py('gen.colorOverLife'))], {}, {}, /another type/],
  [
    'a value at birth',
    [py('output.initVelocity', { vel: py('input.position') })],
    {},
    {},
    /no value at birth/,
  ],
  ['a second life', [py('output.initLife'), py('output.initLife')], {}, {}, /only one/],
  [
    'a muted life',
    [py('output.initLife', {}, {}, { id: 'l' })],
    {},
    { disabledNodes: ['l'] },
    /no output.initLife/,
  ],
  ['a burst with no parent', [py('output.deathBurst')], {}, {}, /deathBurst\) is bypassed/],
  ['texture nodes', [py('tex.single'), py('tex.random')], {}, {}, /tex.single[^]*tex.random/],
  ['a texture index', [py('output.initTexIndex')], {}, {}, /initTexIndex\) is left out/],
  ['an asset', [], {}, { assets: [{ id: 'a', name: 'logo' }] }, /"logo"/],
  [
    'a burst that never fires',
    [],
    { emitter: { mode: 'burst', burst: { count: 9, interval: 0 } } },
    {},
    /never/,
  ],
  ['a vast pool', [], { capacity: 1e12 }, {}, /now 8,000,000/],
  ['world positions', [py('output.collidePlane')], {}, {}, /World positions.*collidePlane/],
])('%s is named in a remark', (_, outputs, system, rest, remark) => {
  expect(sound(outputs, system, rest).said).toMatch(remark);
});

test('what Pylinka refuses is refused, by its place', () => {
  const refusal = (change) => {
    const project = pyProject(
      pySystem([py('math.add', { a: py('math.abs', {}, {}, { id: 'b' }) }, {}, { id: 'a' })]),
    );
    change(project, project.systems[0].graph);
    return refusalOf(() => imported(project));
  };
  const edge = (from, nodeId, portId) => ({ from: { nodeId: from, portId: 'out' }, to: { nodeId, portId } });
  expect(refusal((project) => (project.version = 2))).toMatch(/newer/);
  expect(refusal((project) => (project.subEmitters = { main: 'main' }))).toMatch(/"main" a child of itself/);
  expect(refusal((project) => (project.systems[0].emitter.rate = 'NaN'))).toMatch(/systems.0.emitter.rate/);
  expect(refusal((_, { edges }) => edges.push(edge('a', 'b', 'x')))).toMatch(/math.abs.*cycle/);
  expect(refusal((_, { edges }) => edges.push(edge('b', 'a', 'a')))).toMatch(/two wires go into "a"/);
  expect(refusal((_, { nodes }) => nodes.push(nodes[0]))).toMatch(/two nodes/);
});

test('a project with any one value spoilt gives an effect that compiles, or a refusal', () => {
  const fade = py('gen.colorOverLife', { from: '#ff0000ff' }, { ease: 'cubic-bezier(0,0,1,1)' });
  const project = pyProject(
    [
      pySystem([py('output.writeColor', { color: fade }), push(py('field.turbulence', { strength: 5 }))], {
        emitter: { mode: 'burst', rate: 0, burst: { count: 5, interval: 1 } },
      }),
      pySystem(
        [py('output.deathBurst', { countMin: 1 }, { max: '4' }, { knobBindings: { countMax: 'p' } })],
        { id: 'b' },
      ),
    ],
    {
      params: [{ id: 'p', name: 'n', type: 'f32', default: literal(2), min: 1, max: 9, scale: 'log' }],
      textures: [{ id: 't', name: 't', src: 't.png', width: 8, height: 8, cols: 2, rows: 2, pad: 0, fps: 9 }],
      systemTextures: { main: 't' },
      systemMasks: { main: { src: 'm.png', width: 9, offset: [0, 0] } },
      systemPaths: {
        main: {
          points: [
            [0, 0],
            [1, 1],
          ],
          duration: 1,
        },
      },
      subEmitters: { b: 'main' },
      disabledNodes: ['b_1'],
    },
  );
  const text = JSON.stringify(project);
  const values = [...text.matchAll(/(?<=[:,[])(?:[\d.]+|"[^"]*")(?=[,}\]])/g)];
  const spoilers = [
    '0',
    '-1',
    '0.5',
    '1e30',
    '1e300',
    'null',
    '""',
    '"constructor"',
    '"__proto__"',
    '"n_3"',
    '[]',
  ];
  const outcomes = new Set();
  fc.assert(
    fc.property(fc.constantFrom(...values), fc.constantFrom(...spoilers), ({ index, 0: value }, spoiler) => {
      const refusal = refusalOf(() => {
        const { effect } = imported(text.slice(0, index) + spoiler + text.slice(index + value.length));
        expect(compileEffect(effect).diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
      });
      outcomes.add(refusal ? 'refused' : 'compiled');
    }),
    { seed: 1, numRuns: 200 },
  );
  expect(outcomes).toEqual(new Set(['compiled', 'refused']));
});
