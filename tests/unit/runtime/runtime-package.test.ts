import {
  copyFileSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import ts from 'typescript';
import { build } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { SoftwarePainter } from '#shared/engine/cpu/software-painter';
import { stemOfPath } from '#shared/file-names';
import { mapValues } from '#shared/lookup';
import * as sourceRuntime from '#shared/runtime/index';
import * as sourceMorph from '#shared/runtime/morph/index';
import * as optionalParts from '#shared/runtime/web/optional-parts';
import { ROOT } from '../../../build/paths.js';
import * as sourceBuilder from '../../../electron/host/builder';
import { effectOf, node, once, spray, system, tint } from '../../support/effects';
import { EVERY_PART } from '../../support/every-part';
import { EXAMPLE_FILES } from '../../support/examples';
import { device } from '../../support/runtime';
import { exportForRuntime } from '../../support/runtime-pack';
import { puff } from '../support/pack-folder';
import { onePixelPng } from '../support/pngs';

const game = realpathSync(mkdtempSync(join(tmpdir(), 'sparkloom-game-')));
const write = (name, content) => (writeFileSync(join(game, name), content), join(game, name));

beforeAll(async () => {
  const installed = join(game, 'node_modules/sparkloom');
  await build({
    configFile: join(ROOT, 'build/vite.runtime.config.ts'),
    logLevel: 'error',
    build: { outDir: join(installed, 'dist/runtime') },
  });
  copyFileSync(join(ROOT, 'package.json'), join(installed, 'package.json'));
  for (const name of ['zod', 'pixi.js', 'pngjs', 'image-size', 'write-file-atomic'])
    symlinkSync(join(ROOT, 'node_modules', name), join(game, 'node_modules', name), 'junction');
  write('package.json', '{ "type": "module" }');
  write('dot.png', onePixelPng([255, 255, 255, 255]));
});
afterAll(() => rmSync(game, { recursive: true, force: true }));

test("a game's strict TypeScript knows each effect's knobs and systems, and refuses a wrong name or type", async () => {
  const odd = '"*/\n';
  const knobs = {
    ...puff().knobs,
    wind: { type: 'vec2', value: [0, 0], unit: odd },
    [odd]: { type: 'bool', value: true },
  };
  const file = write('puff.sparkloom', JSON.stringify(puff({ knobs })));
  await exportForRuntime(join(game, 'typed'), {
    effects: [{ file, variants: { rows: { red: { tint: '#f00' } } } }],
  });
  const right = [
    "import { createRuntime, type Effect, type Instance, positionsOf } from 'sparkloom';",
    "import { morph } from 'sparkloom/morph';",
    "import { EffectView } from 'sparkloom/pixi';",
    "import { effects, type Knobs, presets, type SystemIds } from './typed/runtime/fx.js';",
    'const effect = await (await createRuntime()).load(effects.puff);',
    'const puff = effect.play({ knobs: { ...presets.puff.red, wind: [1, 2] } });',
    `puff.params.set(${JSON.stringify(odd)}, false);`,
    "const system: SystemIds['puff'] = 'main';",
    "puff.burst(1, { system: 'main' });",
    '(await puff.readCounts()).systems.main.alive;',
    "const kept: [Effect<Knobs['puff']>, Instance<Knobs['puff']>, Instance<object>] = [effect, puff, puff];",
    "morph(kept[2], effect, { knobs: presets.puff.red }).params.set('wind', [0, 1]);",
    "const view: EffectView<Knobs['puff']> = new EffectView(puff);",
  ];
  const wrong = [
    "puff.params.set('wnd', [1, 2]);",
    "puff.params.set('wind', 1);",
    'effect.play({ knobs: { tint: true } });',
    "puff.burst(1, { system: 'mane' });",
    "new EffectView(puff).instance.burst(1, { system: 'mane' });",
    "positionsOf(puff, { system: 'mane' });",
    '(await puff.readCounts()).systems.mane;',
    'morph(puff, effect, { knobs: { wind: 1 } });',
    'effects.smoke;',
    'presets.puff.blue;',
    "const other: SystemIds['puff'] = 'other';",
  ];
  const main = write('typed.ts', [...right, ...wrong].join('\n'));
  const options = {
    strict: true,
    noEmit: true,
    module: ts.ModuleKind.NodeNext,
    target: ts.ScriptTarget.ES2022,
    types: [],
  };
  const program = ts.createProgram([main], options);
  const ours = program.getSourceFiles().filter(({ fileName }) => fileName.includes('sparkloom-game-'));
  const faults = ours
    .flatMap((each) => [...program.getSyntacticDiagnostics(each), ...program.getSemanticDiagnostics(each)])
    .map(({ file, start, messageText }) =>
      file.fileName.endsWith('typed.ts')
        ? file.text.split('\n')[file.getLineAndCharacterOfPosition(start).line]
        : `${file.fileName}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`,
    );
  expect(faults).toEqual(wrong);
});

const importInstalled = (path) => import(/* @vite-ignore */ join(game, 'node_modules', path));
const importBuilt = (entry) => importInstalled(`sparkloom/dist/runtime/${entry}.js`);
const writeEveryPart = () => write('parts.sparkloom', JSON.stringify(EVERY_PART));

/** Plays with a burst, a move and a knob, and tells what a game can see. The painter is the game's own. */
async function watch({ createRuntime, positionsOf }, compiled, change = undefined) {
  const runtime = await createRuntime({ backend: 'cpu', painter: new SoftwarePainter() });
  const instance = (await runtime.load(compiled)).play({ seed: 7, position: [10, 0] });
  if (instance.params.names.includes('colors')) instance.params.set('colors', ['#00ff00', '#ffffff']);
  instance.burst(3);
  instance.update(0.1);
  await change?.(instance);
  instance.moveTo(0, 20);
  instance.prewarm(0.3);
  const target = runtime.createTarget(24, 24);
  instance.draw(target, { scale: 0.05 });
  const { positionData, count } = positionsOf(instance);
  return {
    counts: await instance.readCounts(),
    positions: positionData.subarray(0, 2 * count).join(),
    picture: (await target.read()).join(),
  };
}

test('with its names shortened, the package plays packs and builds effects as its source does', async () => {
  const files = [...EXAMPLE_FILES.filter((file) => /explosion|fireworks/.test(file)), writeEveryPart()];
  // Node itself imports what lies there, so the pack finds the built package.
  await exportForRuntime(join(game, 'node_modules/fx'), { effects: files.map((file) => ({ file })) });
  write('node_modules/fx/package.json', '{ "type": "module" }');
  const compile = (builder, file) =>
    builder.compile(readFileSync(file, 'utf8'), { baseUrl: pathToFileURL(file).href });

  const runtime = await importBuilt('index');
  const { effects } = await importInstalled('fx/runtime/fx.js');
  for (const file of files) {
    const expected = await watch(sourceRuntime, await compile(sourceBuilder, file));
    expect(expected.counts.born, file).toBeGreaterThan(0);
    expect(await watch(runtime, effects[stemOfPath(file)]), file).toEqual(expected);
  }

  const builder = await importBuilt('builder-node');
  const codeOf = ({ program }) => program.systems.map(({ js, wgsl, table }) => [js, wgsl, table.join()]);
  for (const file of files)
    expect(codeOf(await compile(builder, file)), file).toEqual(codeOf(await compile(sourceBuilder, file)));
  const slowed = async (player, { node, behavioursOf, ...rest }) =>
    watch(player, await compile(rest, files.at(-1)), (instance) =>
      behavioursOf(instance).add(node('output.drag', { drag: 3 }), { system: 'main' }),
    );
  expect(await slowed(runtime, builder)).toEqual(await slowed(sourceRuntime, sourceBuilder));
});

test.for([
  ['CPU', { backend: 'cpu' }],
  ['GPU', { device }],
])('the package morphs on the %s as its source does', async ([backend, options], { skip }) => {
  skip(backend === 'GPU' && !device, 'There is no adapter.');
  const built = await Promise.all(['index', 'morph', 'builder-node'].map(importBuilt));
  const morphed = async ([{ createRuntime }, { morph }, { compile }]) => {
    const runtime = await createRuntime({ ...options, painter: new SoftwarePainter() });
    const load = async (count, color) => {
      const nodes = { ...spray(40), ...tint(color), home: node('output.initHome', { pos: [count, 0] }) };
      return runtime.load(await compile(effectOf(system(nodes, { emitter: once(count) }))));
    };
    const [few, many] = [await load(3, '#ff0000'), await load(7, '#0000ff')];
    const instance = few.play({ seed: 7, prewarm: 0.1 });
    for (const next of [many, few]) morph(instance, next, { seconds: 0.3 }).update(0.1);
    const target = runtime.createTarget(24, 24);
    instance.draw(target);
    return target.read().finally(() => runtime.destroy());
  };
  const expected = await morphed([sourceRuntime, sourceMorph, sourceBuilder]);
  expect(Math.max(...expected)).toBeGreaterThan(0.5);
  expect(await morphed(built)).toEqual(expected);
});

const LIMIT_BYTES = 30_000;

const GAME = `
import { createPixiRuntime, EffectView } from 'sparkloom/pixi';

globalThis.start = async (app, name) => {
  const runtime = await createPixiRuntime(app);
  const effect = await runtime.load(effects[name]);
  app.stage.addChild(new EffectView(effect.play()));
};`;

/** Minified chunks, each with its size in gzip. */
async function bundle(entry, external, output = {}) {
  const built = await build({
    root: game,
    configFile: false,
    logLevel: 'error',
    build: {
      write: false,
      modulePreload: false,
      assetsInlineLimit: 0,
      rolldownOptions: { input: entry, external, output },
    },
  });
  return built.output.map((file) => ({
    ...file,
    bytes: gzipSync(file.code ?? file.source, { level: 9 }).length,
  }));
}

const bytesOf = (chunks) => [...chunks].reduce((sum, { bytes }) => sum + bytes, 0);

/** What a page fetches on each renderer. */
function pageBytes(chunks) {
  const fetched = (lazyName) => {
    const reached = new Set(
      chunks.filter(
        ({ isEntry, isDynamicEntry, name }) => isEntry || (isDynamicEntry && lazyName.test(name)),
      ),
    );
    for (const { imports } of reached)
      for (const chunk of chunks) if (imports.includes(chunk.fileName)) reached.add(chunk);
    return [...reached];
  };
  const [webGpu, webGl] = [fetched(/^(webgpu|gpu)\b/), fetched(/^(webgl|cpu)\b/)];
  // No chunk goes uncounted.
  expect(new Set([...webGpu, ...webGl]).size).toBe(chunks.filter(({ code }) => code).length);
  return { webGpu: bytesOf(webGpu), webGl: bytesOf(webGl) };
}

/** Of the game, with the pack of these effects less the effects themselves. */
async function runtimeBytes(files) {
  const out = mkdtempSync(join(game, 'pack-'));
  const report = await exportForRuntime(out, { effects: files.map((file) => ({ file })) });
  const partsOf = (stem) => {
    const path = report.files.find((each) => each.startsWith(`runtime/${stem}`) && each.endsWith('.js'));
    return /parts(?::| = )(\[.*?\])/.exec(readFileSync(join(out, path), 'utf8'))[1];
  };
  const head = "import * as runtime from 'sparkloom/pack';";
  for (const side of ['gpu', 'cpu']) write(`${side}.js`, `${head} export const parts = ${partsOf(side)};`);
  const contents = `...pack, parts: ${partsOf('fx')}, gpu: () => import('./gpu.js'), cpu: () => import('./cpu.js')`;
  const entry = write('game.js', `${head} const effects = runtime.unpack(format, { ${contents} });${GAME}`);
  const [oneFile] = await bundle(entry, ['pixi.js', /preload-helper/], { codeSplitting: false });
  expect(oneFile.code).not.toMatch(/\beval\(|\bFunction\(|ZodError/);
  const parts = ['fx', 'gpu', 'cpu'].flatMap((stem) => partsOf(stem).match(/(?<=runtime\.)\w+/g) ?? []);
  // Pixi's own `import()`s bring Vite's loader into a game whether or not it has effects.
  const pages = pageBytes(await bundle(entry, ['pixi.js', /preload-helper/]));
  const loader = pageBytes(await bundle(entry, ['pixi.js'])).webGpu - pages.webGpu;
  return { parts, bytes: { ...pages, oneFile: oneFile.bytes, loader } };
}

test('playing a pack costs a page at most 30 kB gzipped, Pixi aside', async () => {
  const packs = {
    plain: await runtimeBytes([write('puff.sparkloom', JSON.stringify(puff()))]),
    crosswind: await runtimeBytes(
      ['exhaust', 'explosion'].map((name) => join(ROOT, `examples/crosswind/effects/${name}.sparkloom`)),
    ),
    everything: await runtimeBytes([writeEveryPart()]),
  };
  console.table(mapValues(packs, ({ bytes }) => bytes));

  expect(packs.plain.parts).toEqual([]);
  expect(packs.everything.parts.sort()).toEqual(Object.keys(optionalParts).sort());
  for (const [name, { bytes }] of Object.entries(packs))
    expect(Math.max(bytes.webGpu, bytes.webGl), name).toBeLessThanOrEqual(LIMIT_BYTES);
  for (const name of ['plain', 'crosswind'])
    expect(packs[name].bytes.oneFile, name).toBeLessThanOrEqual(LIMIT_BYTES);
});

test("a bundler takes a pack's atlas along, and a page fetches the code of one back end", async () => {
  await exportForRuntime(join(game, 'examples'), { effects: EXAMPLE_FILES.map((file) => ({ file })) });
  const entry = write(
    'examples.js',
    "import { effects } from './examples/runtime/fx.js';\nglobalThis.effects = effects;",
  );
  const chunks = await bundle(entry, ['sparkloom/pack']);
  const pages = chunks.filter(({ fileName }) => fileName.endsWith('.png'));
  const { webGpu, webGl } = pageBytes(chunks);
  console.table({ webGpu, webGl, atlas: bytesOf(pages) });
  expect(pages).toHaveLength(1);
  const codeOf = (name) => chunks.find((chunk) => chunk.name.startsWith(name)).code;
  expect(codeOf('examples')).toContain(pages[0].fileName);
  const holders = (text) => ['examples', 'gpu', 'cpu'].filter((name) => codeOf(name).includes(text));
  expect([holders('fn update('), holders('.fate.integers')]).toEqual([['gpu'], ['cpu']]);
  expect(Math.max(webGpu, webGl) / EXAMPLE_FILES.length).toBeLessThan(12_000);
});
