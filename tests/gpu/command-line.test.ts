import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { afterAll, describe, expect, test } from 'vitest';
import { ROOT } from '../../build/paths.js';
import { gpu, onEachBackend } from '../support/backends';
import {
  effectOf,
  flow,
  force,
  from,
  launch,
  life,
  node,
  randomLife,
  spray,
  system,
  tint,
} from '../support/effects';
import { pixelAt } from '../support/images';
import { expectNear } from '../support/numbers';
import { CLI } from '../support/command';

const inRepository = (path) => join(ROOT, path);
const folder = mkdtempSync(join(tmpdir(), 'sparkloom é '));
afterAll(() => rmSync(folder, { recursive: true }));

function runWith(env, args) {
  const run = spawnSync(process.execPath, [CLI, ...args], { cwd: folder, encoding: 'utf8', env });
  expect(run.stderr).not.toMatch(/\n\s+at /);
  return { ...run, json: () => JSON.parse(run.stdout) };
}

const sparkloom = (...args) => runWith(process.env, args);

function save(name, subject, rest = {}) {
  writeFileSync(
    join(folder, name),
    typeof subject === 'string' ? subject : JSON.stringify(effectOf(subject, rest)),
  );
  return name;
}

const readPng = (path) => PNG.sync.read(readFileSync(join(folder, path)));
const plain = save('plain.sparkloom', system(life(0.2)));

test('collect copies an example that then draws the same, and replaces it only when told to', () => {
  const example = inRepository('assets/effects/campfire.sparkloom');
  const { file, textures } = sparkloom('collect', example, '--out', 'collected', '--json').json();
  expect(textures).toContain('textures/flame.png');
  expect(readFileSync(file, 'utf8')).not.toContain('../');
  const [original, copy] = [example, file].map((effect, index) => {
    sparkloom('render', effect, '--size', '64x64', '--backend', 'cpu', '--out', `collected-${index}.png`);
    return readPng(`collected-${index}.png`).data;
  });
  expect(copy.equals(original)).toBe(true);

  const refused = sparkloom('collect', example, '--out', 'collected');
  expect([refused.status, refused.stderr]).toEqual([1, expect.stringContaining('already exists')]);
  expect(sparkloom('collect', example, '--out', 'collected', '--force', '--json').json().textures).toEqual(
    textures,
  );
});

test('check passes every example without a warning', () => {
  const examples = readdirSync(inRepository('assets/effects')).map((name) =>
    inRepository(`assets/effects/${name}`),
  );
  expect(sparkloom('check', ...examples, '--json').json()).toEqual({ ok: true, diagnostics: [] });
});

test('check reports on every file, and fails only for errors', () => {
  const crowded = save('crowded.sparkloom', system({}, { emitter: flow(1000) }));
  expect(sparkloom('check', crowded).status).toBe(0);
  const files = [save('cut.sparkloom', '{\n"sparkloom": 1,'), 'absent.sparkloom', crowded];
  const run = sparkloom('check', ...files, save('odd.sparkloom', system({ x: node('no.such') })), '--json');
  expect(run.status).toBe(1);
  expect(run.json()).toMatchObject({
    ok: false,
    diagnostics: [
      { severity: 'error', file: 'cut.sparkloom', message: expect.stringMatching(/^line 2/) },
      { severity: 'error', file: 'absent.sparkloom', message: expect.stringMatching(/no such file/) },
      { severity: 'warning', file: 'crowded.sparkloom', system: 'main' },
      { severity: 'error', file: 'odd.sparkloom', system: 'main', node: 'x' },
    ],
  });
});

test('diff gives the cost of an edit', () => {
  expect(sparkloom('diff', plain, save('longer.sparkloom', system()), '--json').json()).toEqual({
    cost: 'uniform',
  });
});

test.each([
  [[]],
  [['bake', plain]],
  [['simulate']],
  [['simulate', plain, '--steps', '-1']],
  [['simulate', plain, '--knob', 'wind']],
  [['render', plain, '--out', 'a.png', '--size', '0x5']],
  [['render', plain, '--out', 'a.png', '--background', 'plaid']],
  [['export', plain, '--out', 'out', '--target', 'flash']],
])('%j is wrong usage', (args) => {
  expect(sparkloom(...args)).toMatchObject({ status: 2, stdout: '' });
});

test('render shows an effect in linear light as sRGB', () => {
  const veil = system(tint([1, 1, 1, 0.5]), { sprite: { size: 4000 } });
  const file = save('linear.sparkloom', veil, { light: 'linear' });
  sparkloom(
    'render',
    file,
    '--steps=1',
    '--size=2x2',
    '--background=#000080',
    '--backend=cpu',
    '--out=linear.png',
  );
  // Half of white, and half of a blue whose light is 0.216.
  expectNear(pixelAt(readPng('linear.png').data, 2, 0, 0), [187.5, 187.5, 204.6, 255], 1);
});

test('a gradient knob is set from the command line, and a faulty one names the fix', () => {
  const nodes = {
    ramp: node('gen.gradient', { t: 0.5 }, { gradient: { knob: 'fire' } }),
    ...tint(from('ramp.out')),
  };
  const knobs = { fire: { type: 'gradient', value: ['#ffffff'] } };
  const file = save('gradient.sparkloom', system(nodes, { sprite: { size: 64 } }), { knobs });
  const render = (text) =>
    sparkloom('render', file, '--size', '2x2', '--backend', 'cpu', '--out', 'gradient.png', '--knob', text);
  expect(render('fire=#ff0000@0.25,#0000ff').status).toBe(0);
  expectNear(readPng('gradient.png').data.subarray(0, 3), [170, 0, 85], 1);
  expect(render('fire=#fff@2')).toMatchObject({ status: 1, stderr: expect.stringContaining('from 0 to 1') });
});

test('a preset sets the knobs, a typed knob overrides it, and an unknown one is refused', () => {
  const file = save('preset.sparkloom', system(life({ knob: 'life' }), { emitter: flow({ knob: 'rate' }) }), {
    knobs: { rate: { type: 'f32', value: 60 }, life: { type: 'f32', value: 9 } },
    presets: { brief: { rate: 120, life: 0.05 } },
  });
  const options = ['--backend', 'cpu', '--preset', 'brief', '--json'];
  const { main } = sparkloom('simulate', file, ...options, '--knob', 'life=9').json().systems;
  expect(main).toMatchObject({ born: 120, alive: 120 });
  expect(sparkloom('export', file, '--out', 'preset', '--dry-run', '--preset', 'breif')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Did you mean "brief"'),
  });
});

test('an unknown knob is an error that suggests the right one', () => {
  const file = save('knob.sparkloom', system(), { knobs: { wind: { type: 'f32', value: 1 } } });
  const run = sparkloom('simulate', file, '--knob', 'wnid=2');
  expect([run.status, run.stderr]).toEqual([
    1,
    expect.stringMatching(/^knob\.sparkloom.*Did you mean "wind"/),
  ]);
});

test('a missing texture is a warning to check, and stops a picture from being made', () => {
  const textures = { drop: { file: 'art/drop.png' } };
  const file = save('lost.sparkloom', system({}, { sprite: { texture: 'drop' } }), { textures });
  expect(sparkloom('check', file, '--json').json()).toMatchObject({
    ok: true,
    diagnostics: [{ system: 'main' }],
  });
  const run = sparkloom('render', file, '--out', 'lost.png');
  expect([run.status, run.stderr]).toEqual([1, expect.stringContaining('drop.png')]);
});

describe.skipIf(!gpu)('with a GPU', () => {
  test('compile prints WGSL that the GPU accepts', async () => {
    const { stdout: code } = sparkloom(
      'compile',
      save('eddies.sparkloom', system(force('t', 'field.turbulence'))),
    );
    expect(code).toMatch(/fn spawn[^]*fn update[^]*fn look/);
    expect((await gpu.device.createShaderModule({ code }).getCompilationInfo()).messages).toHaveLength(0);
  });
});

// A process on a software GPU compiles every shader anew, so what no back end has a part in runs on the CPU alone.
onEachBackend(({ backend }) => {
  const kind = backend === gpu ? 'gpu' : 'cpu';
  const sparkloom = (...args) => runWith(process.env, [...args, '--backend', kind]);

  test('simulate takes knobs of any type and prints only its result, whose hash follows from the seed', () => {
    const knobs = { speed: { type: 'vec2', value: [0, 0] } };
    const busy = system(
      { ...randomLife(0.1, 1), ...spray(99) },
      { id: 'busy', capped: true, emitter: flow(20_000) },
    );
    const file = save('thrown.sparkloom', [system(launch({ knob: 'speed' })), busy], { knobs });
    const simulate = (seed) =>
      sparkloom('simulate', file, '--steps', '30', '--knob', 'speed=8,-4', '--seed', seed, '--json');
    const run = simulate('1');
    const { backend, systems, hash } = run.json();
    expect([backend, run.stderr]).toEqual([kind, '']);
    expect(systems.main).toMatchObject({ alive: 1, born: 1, overflowCount: 0, std: { x: 0 } });
    expectNear(Object.values(systems.main.mean), [4, -2, 8, -4, 0.5], 1e-4);

    expect(systems.busy.overflowCount).toBeGreaterThan(0);
    expect(systems.busy.alive).toBeLessThan(systems.busy.born);
    expect(simulate('1').json().hash).toBe(hash);
    if (kind === 'cpu') expect(simulate('2').json().hash).not.toBe(hash);
  });

  test('render draws a texture from beside the effect, into a folder that it creates', () => {
    mkdirSync(join(folder, 'pictures'), { recursive: true });
    const image = new PNG({ width: 4, height: 2 });
    writeFileSync(join(folder, 'pictures/bar.png'), PNG.sync.write({ ...image, data: image.data.fill(255) }));
    const textures = { bar: { file: 'pictures/bar.png' } };
    const file = save('bar.sparkloom', system(tint('#ff000080'), { sprite: { texture: 'bar' } }), {
      textures,
    });
    const render = (...options) => {
      sparkloom('render', file, '--steps=1', '--size=8x6', `--out=${kind}/bar.png`, ...options);
      return readPng(`${kind}/bar.png`).data;
    };
    const clear = render();
    expectNear(pixelAt(clear, 8, 2, 2), [255, 0, 0, 128], 1);
    expect(pixelAt(clear, 8, 1, 2)).toEqual([0, 0, 0, 0]);
    if (kind === 'cpu') expectNear(pixelAt(render('--background=#0000ff'), 8, 5, 3), [128, 0, 127, 255], 1);
  });

  test('export writes frames, a grid and a manifest, and a shorter export leaves no stale frame', () => {
    const out = `pack/${kind}`;
    const args = ['export', plain, '--out', out, '--size', '20x10', '--fps', '20'];
    expect(runWith(process.env, [...args, '--frames', '6', '--backend', 'cpu']).status).toBe(0);
    expect(sparkloom(...args).status).toBe(0);
    expect(JSON.parse(readFileSync(join(folder, out, 'manifest.json'), 'utf8')).clips).toMatchObject([
      { name: 'plain', frames: 4, fps: 20, loop: false, size: [20, 10], pivot: [0.5, 0.5] },
    ]);
    expect(readdirSync(join(folder, out, 'frames/plain'))).toEqual([
      '0000.png',
      '0001.png',
      '0002.png',
      '0003.png',
    ]);
    expect(readPng(`${out}/grid/plain.png`)).toMatchObject({ width: 40, height: 20 });
  });
});

test('compile prints a JavaScript module, with no text from the file in it', async () => {
  const evil = '*/ globalThis.hacked = 1; /* \n ${alert()}';
  const nodes = { [evil]: node('output.initVelocity', { vel: { knob: evil } }) };
  const knobs = { [evil]: { type: 'vec2', value: [1, 2], unit: evil } };
  const file = save('evil.sparkloom', system(nodes, { id: evil }), { name: evil, knobs });
  const { stdout: code } = sparkloom('compile', file, '--target', 'js');
  expect(code + sparkloom('compile', file).stdout).not.toMatch(/hacked|alert/);
  const { default: systems } = await import(`data:text/javascript,${encodeURIComponent(code)}`);
  expect(systems.map((each) => Object.keys(each))).toEqual([['spawn', 'update', 'catchUp', 'look']]);
});

test('an export on the CPU gives the same bytes with any number of threads', () => {
  const bytesWith = (jobs) => {
    const out = join(folder, `jobs${jobs}`);
    const example = inRepository('assets/effects/explosion.sparkloom');
    sparkloom('export', example, '--out', out, '--size', '64x64', '--backend', 'cpu', '--jobs', jobs);
    const files = readdirSync(out, { recursive: true }).filter((path) => /\.(png|json)$/.test(path));
    return files.sort().map((path) => [path, readFileSync(join(out, path)).toString('base64')]);
  };
  const alone = bytesWith('1');
  expect(alone.length).toBeGreaterThan(30);
  expect(bytesWith('5')).toEqual(alone);
});

// Elsewhere, a GPU cannot be hidden through the environment.
describe.runIf(process.platform === 'linux')('with no browser, driver or display', () => {
  const bare = (...args) =>
    runWith({ PATH: folder, HOME: folder, VK_DRIVER_FILES: join(folder, 'none.json') }, args);

  test.each([
    ['check', plain],
    ['compile', plain],
    ['diff', plain, plain],
    ['simulate', plain],
    ['render', plain, '--out', 'bare.png'],
    ['export', plain, '--out', 'bare'],
  ])('%s works, and prints no noise', (...args) => {
    const run = bare(...args, '--json');
    expect([run.status, run.stderr, run.json().backend ?? 'cpu']).toEqual([0, '', 'cpu']);
  });

  test('--backend gpu is a clear error', () => {
    const { status, stderr } = bare('simulate', plain, '--backend', 'gpu');
    expect([status, stderr]).toEqual([
      1,
      expect.stringMatching(/^--backend gpu needs a WebGPU adapter[^\n]*\n$/),
    ]);
  });
});
