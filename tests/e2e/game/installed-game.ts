import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, test as base } from '@playwright/test';
import { build } from 'vite';
import { DIST, ROOT } from '../../../build/paths.js';
import { samplesOf } from '../../support/manual';
import { run } from '../support/command';
import { solidPng, WHITE } from '../support/pixels';
import { PICTURES, PROBES, SIDE_PX } from './probe-effects';

export const NO_EVAL = "default-src 'self'; img-src 'self' data:";

/** PixiJS's renderers, each with the back end that the runtime takes beside it. */
export const RENDERERS = [
  ['webgpu', 'gpu'],
  ['webgl', 'cpu'],
];

/** The command of the package that is installed in `game`. */
const installedCommand = (game: string, line: string) =>
  run(game, process.execPath, 'node_modules/sparkloom/dist/cli/main.js', ...line.split(' '));

/** Packs the last build, and unpacks it beside a copy of the example. What it depends on is linked, not fetched. */
async function install(scratch: string) {
  const [source, game] = [join(scratch, 'source'), join(scratch, 'game')];
  const manifest = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  // Without its scripts, so that packing builds nothing, and without the studio's window, which is most of its bulk.
  for (const bundle of ['cli', 'runtime'])
    cpSync(join(DIST, bundle), join(source, 'dist', bundle), { recursive: true });
  writeFileSync(join(source, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  const tarball = (await run(source, 'npm', 'pack', '--silent')).trim();

  const isSource = (path) => !/[\\/]crosswind[\\/](node_modules|fx|dist)$/.test(path);
  cpSync(join(ROOT, 'examples/crosswind'), game, { recursive: true, filter: isSource });
  const installed = join(game, 'node_modules/sparkloom');
  mkdirSync(installed, { recursive: true });
  await run(source, 'tar', '-xzf', tarball, '--strip-components=1', '-C', installed);
  for (const name of Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies })) {
    const link = join(game, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(join(ROOT, 'node_modules', name), link, 'junction');
  }
  return game;
}

/** Exports the game's effects and the probes, and renders each of `PICTURES` as `NAME.png`. */
async function exportEffects(game: string) {
  const write = (name, text) => writeFileSync(join(game, name), text);
  write('white.png', solidPng(4, WHITE));
  for (const [name, effect] of Object.entries(PROBES)) write(`${name}.sparkloom`, JSON.stringify(effect));
  const effects = Object.keys(PROBES).map((name) => ({ file: `${name}.sparkloom` }));
  write('probes.sparkpack', JSON.stringify({ sparkpack: 1, name: 'probes', targets: ['runtime'], effects }));
  const { scripts } = JSON.parse(readFileSync(join(game, 'package.json'), 'utf8'));
  await Promise.all([
    installedCommand(game, scripts.effects.replace('sparkloom ', '')),
    installedCommand(game, 'export probes.sparkpack --out probes'),
    ...PICTURES.map(({ name, file, steps, background }) => {
      const look = `--size ${SIDE_PX}x${SIDE_PX} --background ${background} --seed 7 --backend cpu`;
      return installedCommand(game, `render ${file}.sparkloom --steps ${steps} ${look} --out ${name}.png`);
    }),
  ]);
}

/** Bundles the game, the probe's page and the manual's samples into `dist`. */
async function buildPages(game: string) {
  const write = (name, text) => writeFileSync(join(game, name), text);
  const page = (name, body) => write(`${name}.html`, `<!doctype html><link rel="icon" href="data:,">${body}`);
  const samples = (language) => samplesOf('docs/runtime/drawing.md', language);
  expect([samples('ts').length, samples('html').length]).toEqual([2, 1]);
  samples('ts').forEach((code, index) => {
    write(`sample${index}.ts`, code);
    page(`sample${index}`, `<body bgcolor="black"><script type="module" src="./sample${index}.ts"></script>`);
  });
  page('element', `<body bgcolor="black">${samples('html')[0]}`);
  cpSync(join(ROOT, 'tests/e2e/game/probe-page.js'), join(game, 'probe.js'));
  page('probe', '<script type="module" src="./probe.js"></script>');
  const input = ['index', 'probe', 'sample0', 'sample1'].map((name) => join(game, `${name}.html`));
  await build({ root: game, logLevel: 'error', build: { minify: false, rolldownOptions: { input } } });
}

/** `game` is the folder of the example game, built against the installed package. A worker makes it once. */
export const test = base.extend<object, { game: string }>({
  game: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'sparkloom game ')));
      try {
        const game = await install(scratch);
        await exportEffects(game);
        await buildPages(game);
        await use(game);
      } finally {
        rmSync(scratch, { recursive: true });
      }
    },
    { scope: 'worker' },
  ],
});
