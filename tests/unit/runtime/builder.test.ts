import { describe, expect, test } from 'vitest';
import { compileEffect } from '#shared/compiler/compile';
import { CATALOG } from '#shared/nodes/catalog';
import {
  compile,
  CompileError,
  createBuilder,
  defineKnobs,
  defineNode,
  defineOutput,
  definePath,
  effect,
  fromText,
  gives,
  ir,
  node,
  toText,
} from '../../../electron/host/builder';

const nodesOf = (fields) => effect({ systems: [{ id: 'main', ...fields }] }).systems[0].nodes;
const rejectionOf = (promise) =>
  promise.then(
    () => expect.unreachable(),
    (error) => error,
  );

describe('an effect from the builder', () => {
  test('is the file that a person would write', () => {
    const knobs = defineKnobs({
      wind: { value: 4, max: 9 },
      tint: '#ff8800',
      ramp: { type: 'gradient', value: ['#fff', '#000'] },
    });
    const built = effect({
      name: 'Puff',
      knobs,
      textures: { dot: 'dot.png', sheet: 'sheet.json' },
      systems: [
        {
          id: 'main',
          emitter: { rate: knobs.wind, delay: undefined },
          life: 2,
          nodes: {
            breeze: node('field.directional', { strength: knobs.wind }),
            shade: node('gen.gradientOverLife', {}, { gradient: knobs.ramp }),
          },
        },
      ],
    });
    expect(built).toStrictEqual({
      sparkloom: 1,
      name: 'Puff',
      knobs: {
        wind: { type: 'f32', value: 4, max: 9 },
        tint: { type: 'color', value: '#ff8800' },
        ramp: { type: 'gradient', value: ['#fff', '#000'] },
      },
      textures: { dot: { file: 'dot.png' }, sheet: { atlas: 'sheet.json' } },
      systems: [
        {
          id: 'main',
          emitter: { rate: { knob: 'wind' } },
          nodes: {
            initLife: { kind: 'output.initLife', in: { life: 2 } },
            breeze: { kind: 'field.directional', in: { strength: { knob: 'wind' } } },
            addForce: { kind: 'output.addForce', in: { force: { from: 'breeze.force' } } },
            shade: { kind: 'gen.gradientOverLife', options: { gradient: { knob: 'ramp' } } },
            writeColor: { kind: 'output.writeColor', in: { color: { from: 'shade.out' } } },
            spawnPosition: { kind: 'output.spawnPosition' },
          },
        },
      ],
    });
    expect(fromText(toText(built))).toEqual(built);
    expect(compileEffect(built).diagnostics).toEqual([]);
  });

  test('writes a shared node once, and joins what goes to one output', () => {
    const { out } = node('gen.randomRange');
    const nodes = nodesOf({
      life: out,
      nodes: [node('shape.disc', { radius: out }), node('gen.alphaOverLife'), node('gen.alphaOverLife')],
      particles: { position: [1, 2] },
    });
    expect(Object.values(nodes).filter(({ kind }) => kind === 'gen.randomRange')).toHaveLength(1);
    expect(nodes.mul.in).toEqual({ a: { from: 'alphaOverLife.out' }, b: { from: 'alphaOverLife2.out' } });
    expect(nodes.add.in).toEqual({ a: { from: 'disc.pos' }, b: { from: 'list.out' } });
    expect(nodes.spawnPosition.in).toEqual({ pos: { from: 'add.out' } });
  });

  test('can hold every node of the catalog, with its ports', () => {
    for (const [kind, { outputs }] of CATALOG) expect(Object.keys(node(kind))).toEqual(Object.keys(outputs));
    expect(Object.keys(node('math.split', {}, { parts: 'rgba' }))).toEqual(['r', 'g', 'b', 'a']);
  });

  test('makes room for its particles, whose values never reach the code', () => {
    const [few, many] = [3, 5000].map((count) =>
      effect({ systems: [{ id: 'main', particles: { mass: Array(count).fill(count) } }] }),
    );
    expect(many.systems[0]).toMatchObject({ capacity: 5000, emitter: { mode: 'once', count: 5000 } });
    expect(compileEffect(many).program.systems[0].wgsl).toBe(compileEffect(few).program.systems[0].wgsl);
  });

  test('lets a callback reuse its array, and leave fields out', () => {
    const position = [0, 0];
    const particles = (index) => ({ position: position.fill(index), mass: index === 1 ? 5 : undefined });
    const { list, list2 } = nodesOf({ emitter: { mode: 'once', count: 3 }, particles });
    expect([list.options.values.join(' '), list2.options.values]).toEqual(['0,0 1,1 2,2', [1, 5, 1]]);
  });

  test.each([
    [() => node('field.gravty'), 'Did you mean "field.gravity"?'],
    [() => node('math.expression', {}, { source: 'out a = ;' }), 'In the source of math.expression'],
    [() => nodesOf({ nodes: [node('math.add')] }), 'math.add does nothing by itself'],
    [() => nodesOf({ nodes: [{ kind: 'field.gravity' }] }), 'That is not a node'],
    [() => nodesOf({ life: node('gen.randomRange') }), 'such as .out'],
    [() => nodesOf({ particles: { mass: [1, 0] } }), 'The mass of particle 1 has 0'],
    [() => nodesOf({ particles: { velocity: [0, 0, 1, NaN] } }), 'The velocity of particle 1 has NaN'],
    [() => nodesOf({ particles: { position: [1, 2, 3] } }), 'two numbers for each'],
    [() => nodesOf({ particles: { mass: [] } }), 'and not 0'],
    [() => nodesOf({ particles: { mass: [1], position: [0, 0, 1, 1] } }), '1 in "mass", 2 in "position"'],
    [() => nodesOf({ particles: () => ({ positon: [0, 0] }) }), 'Did you mean "position"?'],
    [() => nodesOf({ particles: () => {} }), 'gave nothing for particle 0'],
    [() => nodesOf({ particles: () => ({ position: { x: 1, y: 2 } }) }), 'is {"x":1,"y":2}. Give [x, y].'],
    [() => nodesOf({ emiter: {} }), 'Did you mean "emitter"?'],
    [() => effect({ sytems: [] }), 'Did you mean "systems"?'],
    [() => defineKnobs({ ramp: ['#fff', '#000'] }), 'The knob "ramp"'],
  ])('refuses a slip with its cause: %#', (slip, cause) => expect(slip).toThrow(cause));
});

describe('compile', () => {
  test('rejects with the diagnostics and their places', async () => {
    const error = await rejectionOf(
      compile(effect({ systems: [{ id: 'main', nodes: [node('field.gravity', { gee: 1 })] }] })),
    );
    expect(error).toBeInstanceOf(CompileError);
    expect(error.diagnostics).toMatchObject([
      { code: 'unknown-port', system: 'main', node: 'gravity', port: 'gee' },
    ]);
    expect(error.message).toMatch(/^system "main", node "gravity": field.gravity has no input "gee"/);
  });

  test.each([
    ['{ "sparkloom": 1,\n "systems": [ }', /line 2/],
    [{ sparkloom: 1, systems: [{ id: 'main' }] }, /"systems.0.nodes" is not valid/],
    [undefined, /"effect" is not valid/],
    [effect({ systems: [{ id: 'main', life: NaN }] }), /initLife.in.life/],
  ])('rejects what is no effect: %#', async (given, cause) => {
    const error = await rejectionOf(compile(given));
    expect([error.message, error.diagnostics[0].code]).toEqual([expect.stringMatching(cause), 'unreadable']);
  });

  test('hands on warnings', async () => {
    const { warnings } = await compile(
      effect({ systems: [{ id: 'main', capacity: 10, emitter: { rate: 100 } }] }),
    );
    expect(warnings).toMatchObject([{ severity: 'warning', fix: { kind: 'setCapacity' } }]);
  });
});

describe('custom nodes and paths', () => {
  const field = (kind, build = () => ({ force: ir.vec2(1, 0) })) =>
    defineNode({ kind, title: 'Mine', help: 'Mine.', outputs: { force: gives('vec2', 'A force.') }, build });
  const path = (name, placeAt = (share) => [share, 0]) => definePath({ name, closed: false, placeAt });

  test('are known to their own builder alone', async () => {
    const mine = createBuilder({ nodes: [field('field.mine')], paths: [path('mine')] });
    const text = toText(
      mine.effect({ systems: [{ id: 'main', emitter: { path: 'mine' }, nodes: [mine.node('field.mine')] }] }),
    );
    await mine.compile(text);
    for (const other of [compile, createBuilder().compile]) {
      const { diagnostics } = await rejectionOf(other(text));
      expect(diagnostics.map(({ code }) => code)).toEqual(['unknown-path', 'unknown-kind']);
    }
    expect(() => createBuilder({ nodes: [field('field.mine')] })).not.toThrow();
  });

  test('work inside a subgraph, and an output keeps to its count', async () => {
    const lift = defineOutput({
      kind: 'output.lift',
      title: 'Lift',
      help: 'Up.',
      stage: 'update',
      count: 'at most one',
      build: () => ({ force: ir.vec2(0, -7) }),
    });
    const mine = createBuilder({ nodes: [lift] });
    const using = (...ids) => ({
      sparkloom: 1,
      subgraphs: { up: { nodes: { lift: { kind: 'output.lift' } } } },
      systems: [
        {
          id: 'main',
          nodes: { ...nodesOf({}), ...Object.fromEntries(ids.map((id) => [id, { kind: 'subgraph.up' }])) },
        },
      ],
    });
    expect((await mine.compile(using('a'))).program.systems[0].liveNodes).toHaveLength(3);
    expect((await rejectionOf(mine.compile(using('a', 'b')))).diagnostics[0].code).toBe('repeated-output');
  });

  test.each([
    [{ nodes: [field('field.gravity')] }, 'There is a node kind "field.gravity" already'],
    [{ nodes: [field('field.a'), field('field.a')] }, 'There is a node kind "field.a" already'],
    [{ nodes: [field('subgraph.a')] }, 'That family is taken'],
    [{ nodes: [field('ports.inputs')] }, 'That family is taken'],
    [{ nodes: [field('plain')] }, 'a family and a name'],
    [{ paths: [path('circle')] }, 'There is a path "circle" already'],
    [{ paths: [path('spline')] }, 'There is a path "spline" already'],
    [{ paths: [path('a'), path('a')] }, 'There is a path "a" already'],
    [{ paths: [path('a', (share) => [1 / share, 0])] }, 'The path "a" must give [x, y]'],
  ])('are refused where they clash or are faulty: %#', (extensions, cause) => {
    expect(() => createBuilder(extensions)).toThrow(cause);
  });

  test.each([
    [() => ({ force: ir.symbol('mass') }), 'its output "force" is to be vec2, but is f32'],
    [() => ({ force: ir.not(ir.vec2(0, 0)) }), 'not cannot take vec2'],
  ])('are named when their build is at fault: %#', async (build, cause) => {
    const mine = createBuilder({ nodes: [field('field.mine', build)] });
    const built = mine.effect({ systems: [{ id: 'main', nodes: [mine.node('field.mine')] }] });
    await expect(mine.compile(built)).rejects.toThrow(`The node "field.mine" cannot be built: ${cause}`);
  });
});
