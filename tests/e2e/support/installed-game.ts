import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import type { Page } from '@playwright/test';
import { DIST, ROOT } from '../../../build/paths.js';

/** Every request to it is answered by the test, and none leaves the browser. */
const ORIGIN = 'http://localhost';

export const run = async (cwd: string, command: string, ...args: string[]) =>
  (
    await promisify(execFile)(command, args, {
      cwd,
      shell: process.platform === 'win32' && command === 'npm',
    })
  ).stdout;

/** The command of the package that is installed in `game`. */
export const sparkloom = (game: string, line: string) =>
  run(game, process.execPath, 'node_modules/sparkloom/dist/cli/main.js', ...line.split(' '));

/** Packs the last build, and unpacks it beside a copy of the example. What it depends on is linked, not fetched. */
export async function installGame(scratch: string) {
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

/** Opens a page of the folder, and gives the list that its errors and warnings go to. */
export async function openPage(page: Page, folder: string, path: string, policy?: string) {
  const complaints: string[] = [];
  page.removeAllListeners('console').removeAllListeners('pageerror');
  page.on('console', (message) => {
    // The software GPU remarks on its own speed.
    const isNoise = /GPU stall|software WebGL|CONTEXT_LOST_WEBGL/.test(message.text());
    if (['error', 'warning'].includes(message.type()) && !isNoise) complaints.push(message.text());
  });
  page.on('pageerror', (error) => complaints.push(error.stack ?? error.message));
  await page.unrouteAll();
  await page.route('**', (route) => {
    const file = join(folder, decodeURIComponent(new URL(route.request().url()).pathname));
    const headers = policy ? { 'Content-Security-Policy': policy } : {};
    return route.fulfill(existsSync(file) ? { path: file, headers } : { status: 404 });
  });
  await page.goto(`${ORIGIN}/${path}`);
  return complaints;
}
