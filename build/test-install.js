// `npm run test:install [-- tarball|git]` installs the package outside the checkout and uses it as a game does.
// It needs the package registry and takes minutes. `git` installs the last commit.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { ROOT } from './paths.js';
import { npmScript } from './run.js';

const OWN = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
/** Less the one that needs Pixi, which a game installs itself. */
const CODE_ENTRIES = Object.keys(OWN.exports).filter(
  (entry) => OWN.exports[entry].types && entry !== './pixi',
);
const CLI = join('node_modules', 'sparkloom', OWN.bin.sparkloom);
const QUIETLY = ['--no-audit', '--no-fund', '--loglevel=error'];
const STUDIO_TIMEOUT_MS = 60_000;

const EFFECT = {
  sparkloom: 1,
  knobs: { rate: { type: 'f32', value: 60 } },
  systems: [
    {
      id: 'main',
      emitter: { rate: { knob: 'rate' } },
      nodes: {
        // Lettering needs a font from another package.
        word: { kind: 'shape.text' },
        spawn: { kind: 'output.spawnPosition', in: { pos: { from: 'word.pos' } } },
        life: { kind: 'output.initLife' },
      },
    },
  ],
};

const GAME = `
${CODE_ENTRIES.map((entry, at) => `export type * as entry${at} from 'sparkloom${entry.slice(1)}';`).join('\n')}
import { createRuntime } from 'sparkloom';
import 'sparkloom/builder';
import { effects } from './fx/runtime/puff.js';

const runtime = await createRuntime();
const effect = await runtime.load(effects.puff);
// @ts-expect-error A number knob takes no text, which only real types can know.
export const wrong = () => effect.play({ knobs: { rate: 'fast' } });
const puff = effect.play({ knobs: { rate: 120 } });
for (let step = 0; step < 30; step++) runtime.update(1 / 60);
console.log(JSON.stringify((await puff.readCounts()).born));
`;

const scratch = mkdtempSync(join(tmpdir(), 'sparkloom ínstall '));
const env = { ...process.env, SPARKLOOM_CONFIG: join(scratch, 'config') };

/** @type {(cwd: string, ...args: string[]) => string} */
function node(cwd, ...args) {
  try {
    return execFileSync(process.execPath, args, {
      cwd,
      env,
      encoding: 'utf8',
      stdio: ['ignore', 'pipe', 'inherit'],
    });
  } catch (error) {
    // TypeScript writes its errors there.
    console.error(/** @type {{ stdout: string }} */ (error).stdout);
    throw error;
  }
}

/** @type {(cwd: string, ...args: string[]) => string} */
const npm = (cwd, ...args) => node(cwd, npmScript(), ...args);

/** What `npm install` is given. @type {Record<string, () => string>} */
const SOURCES = {
  tarball() {
    npm(ROOT, 'pack', '--pack-destination', scratch, ...QUIETLY);
    return join(scratch, `${OWN.name}-${OWN.version}.tgz`);
  },
  git: () => `git+${pathToFileURL(resolve(ROOT)).href}`,
};

/** @type {(game: string) => void} */
function checkExport(game) {
  writeFileSync(join(game, 'puff.sparkloom'), JSON.stringify(EFFECT));
  const options = ['--out', 'fx', '--target', 'frames,webp,runtime', '--frames', '3', '--size', '32x32'];
  // Through npm, which finds the command as a user's script does.
  npm(game, 'exec', '--no', '--', 'sparkloom', 'export', 'puff.sparkloom', ...options);
  assert.deepEqual(readdirSync(join(game, 'fx/frames/puff')), ['0000.png', '0001.png', '0002.png']);
  node(game, CLI, 'stage', '--out', 'stage');
  assert.ok(existsSync(join(game, 'stage/index.html')));
}

/** @type {(game: string) => void} */
function checkRuntime(game) {
  writeFileSync(join(game, 'game.ts'), GAME);
  const tsc = [join(ROOT, 'node_modules/typescript/bin/tsc'), 'game.ts', '--strict', '--target', 'es2023'];
  node(game, ...tsc, '--module', 'nodenext');
  assert.equal(node(game, 'game.js').trim(), '60', '120 a second give 60 in half a second');
}

/** @type {(game: string) => Promise<void>} */
async function checkStudio(game) {
  const args = [CLI, 'studio', 'puff.sparkloom', '--no-open'];
  const studio = spawn(process.execPath, args, { cwd: game, env, stdio: ['ignore', 'pipe', 'inherit'] });
  const ended = once(studio, 'exit');
  try {
    const signal = AbortSignal.timeout(STUDIO_TIMEOUT_MS);
    const [address] = await once(createInterface(studio.stdout), 'line', { signal });
    const page = await (await fetch(address)).text();
    const parts = [...page.matchAll(/(?:src|href)="(\.\/[^"]+)"/g)].map(([, path = '']) => path);
    assert.ok(parts.some((path) => path.endsWith('.js')));
    for (const path of parts) assert.ok((await (await fetch(new URL(path, address))).blob()).size > 0, path);
  } finally {
    studio.kill();
    await ended;
  }
}

try {
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SOURCES)) {
    const source = SOURCES[name];
    assert.ok(source, `Name one of: ${Object.keys(SOURCES).join(', ')}.`);
    console.log(`Installing from ${name}…`);
    const game = join(scratch, name);
    mkdirSync(game);
    writeFileSync(join(game, 'package.json'), JSON.stringify({ private: true, type: 'module' }));
    npm(game, 'install', source(), ...QUIETLY);
    assert.ok(!existsSync(join(game, 'node_modules/electron')), 'A game does not get Electron.');
    checkExport(game);
    checkRuntime(game);
    await checkStudio(game);
    console.log(`From ${name}: the export, the runtime with its types and the studio work.`);
  }
} finally {
  rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
}
