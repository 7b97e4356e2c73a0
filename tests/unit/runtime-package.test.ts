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

test("a game's strict TypeScript knows each effect's knobs, and refuses a wrong name or type", async () => {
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
    "import { createRuntime } from 'sparkloom';",
    "import { effects, presets, type SystemIds } from './typed/runtime/fx.js';",
    'const effect = await (await createRuntime()).load(effects.puff);',
    'const puff = effect.play({ knobs: { ...presets.puff.red, wind: [1, 2] } });',
    `puff.params.set(${JSON.stringify(odd)}, false);`,
    "const system: SystemIds['puff'] = 'main';",
  ];
  const wrong = [
    "puff.params.set('wnd', [1, 2]);",
    "puff.params.set('wind', 1);",
    'effect.play({ knobs: { tint: true } });',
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
