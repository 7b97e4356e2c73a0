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
import { gzipSync } from 'node:zlib';
import ts from 'typescript';
import { build } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ROOT } from '../../build/paths.js';
import { EXAMPLE_FILES, exportForRuntime } from '../support/runtime-pack';
import { puff } from './support/pack-folder';
import { onePixelPng } from './support/temp-folder';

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
  for (const name of ['zod', 'pixi.js'])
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
    "import { EffectView } from 'sparkloom/pixi';",
    "import { effects, type Knobs, presets, type SystemIds } from './typed/runtime/fx.js';",
    'const effect = await (await createRuntime()).load(effects.puff);',
    'const puff = effect.play({ knobs: { ...presets.puff.red, wind: [1, 2] } });',
    `puff.params.set(${JSON.stringify(odd)}, false);`,
    "const system: SystemIds['puff'] = 'main';",
    "puff.burst(1, { system: 'main' });",
    '(await puff.readCounts()).systems.main.alive;',
    "const kept: [Effect<Knobs['puff']>, Instance<Knobs['puff']>, Instance<object>] = [effect, puff, puff];",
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

const LIMIT_BYTES = 30_000;

const GAME = `
import { createPixiRuntime, EffectView } from 'sparkloom/pixi';

globalThis.start = async (app, compiled) => {
  const runtime = await createPixiRuntime(app);
  const effect = await runtime.load(compiled);
  app.stage.addChild(new EffectView(effect.play()));
};`;

/** Minified chunks, each with its size in gzip. */
async function bundle(entry, external) {
  const { output } = await build({
    root: game,
    configFile: false,
    logLevel: 'error',
    build: {
      write: false,
      modulePreload: false,
      assetsInlineLimit: 0,
      rolldownOptions: { input: entry, external },
    },
  });
  return output.map((file) => ({ ...file, bytes: gzipSync(file.code ?? file.source, { level: 9 }).length }));
}

const bytesOf = (chunks) => [...chunks].reduce((sum, { bytes }) => sum + bytes, 0);

/** Of the game with these exports of `sparkloom/pack`: what a page fetches on each renderer, and all that there is. */
async function runtimeBytes(names) {
  const entry = write(
    'game.js',
    `${GAME}\nimport { ${names} } from 'sparkloom/pack';\nglobalThis.pack = [${names}];`,
  );
  const chunks = await bundle(entry, ['pixi.js']);
  const fetched = (isWanted) => {
    const reached = new Set(
      chunks.filter((chunk) => chunk.isEntry || (chunk.isDynamicEntry && isWanted(chunk.name))),
    );
    for (const { imports } of reached)
      for (const chunk of chunks) if (imports.includes(chunk.fileName)) reached.add(chunk);
    return bytesOf(reached);
  };
  const text = chunks.map(({ code }) => code).join();
  expect(text).not.toMatch(/\beval\(|\bFunction\(|ZodError/);
  return {
    webGpu: fetched((name) => name.startsWith('webgpu-')),
    webGl: fetched((name) => name.startsWith('webgl-')),
    both: bytesOf(chunks),
  };
}

test('a pack with no optional parts costs a page at most 30 kB gzipped, Pixi aside', async () => {
  const plain = await runtimeBytes(['unpack', 'unpackOperations']);
  const parts = readFileSync(join(ROOT, 'shared/runtime/web/pack.ts'), 'utf8').match(/(?<=^export \{ )\w+/gm);
  const everything = await runtimeBytes(['unpack', ...parts]);
  console.table({ plain, everything });
  expect(plain.webGpu + plain.webGl).toBeGreaterThan(plain.both);
  expect(Math.max(plain.webGpu, plain.webGl)).toBeLessThanOrEqual(LIMIT_BYTES);
  // These two are past the limit. They are held near the figures in docs/performance.md, so that they do not grow unseen.
  expect(plain.both).toBeLessThanOrEqual(37_500);
  expect(everything.both).toBeLessThanOrEqual(45_500);
});

test("a bundler takes a pack's atlas along, and the examples' module keeps its size", async () => {
  await exportForRuntime(join(game, 'examples'), { effects: EXAMPLE_FILES.map((file) => ({ file })) });
  const entry = write(
    'examples.js',
    "import { effects } from './examples/runtime/fx.js';\nglobalThis.effects = effects;",
  );
  const [module, ...pages] = await bundle(entry, ['sparkloom/pack']);
  console.table({ module: module.bytes, atlas: bytesOf(pages) });
  expect(pages).toHaveLength(1);
  expect(module.code).toContain(pages[0].fileName);
  expect(module.bytes / EXAMPLE_FILES.length).toBeLessThan(16_000);
});
