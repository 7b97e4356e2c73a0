import { join } from 'node:path';
import { ROOT } from './paths.js';
import { run } from './run.js';

const PLAYWRIGHT = join(ROOT, 'node_modules', '@playwright', 'test', 'cli.js');
const UNATTENDED = { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };

/**
 * @typedef {object} Machine
 * @property {() => string | undefined} findChromium
 * @property {typeof run} run
 * @property {boolean} isLinux
 * @property {boolean} isRoot
 */

/**
 * Goes by what is there afterwards: Playwright also fails over its video encoder, or a system without apt.
 * @param {Machine} machine
 * @returns {string | undefined}
 */
function install({ findChromium, run, isLinux, isRoot }) {
  console.log('Installing Chromium…');
  run(process.execPath, [PLAYWRIGHT, 'install', '--no-shell', 'chromium']);
  if (!isLinux || !isRoot) return findChromium();
  if (findChromium()) {
    run(process.execPath, [PLAYWRIGHT, 'install-deps', 'chromium'], UNATTENDED);
  } else {
    run('apt-get', ['update', '-qq'], UNATTENDED);
    run('apt-get', ['install', '-y', '-qq', 'chromium'], UNATTENDED);
  }
  return findChromium();
}

/**
 * @param {Machine} machine
 * @returns {string | undefined} What the user must do, if there is still no browser that starts.
 */
export function provideChromium(machine) {
  const browser = machine.findChromium() ?? install(machine);
  if (!browser)
    return 'Chromium could not be installed. Install it or Chrome, or set SPARKLOOM_CHROMIUM to its path.';
  // Only on Linux does a download lack the libraries that it needs.
  if (!machine.isLinux || machine.run(browser, ['--version']) === 0) return undefined;
  return `${browser} does not start. Run "npx playwright install-deps chromium", or install your system's Chromium.`;
}

/**
 * Window tests run in Chromium, and GPU tests on its software driver.
 * @returns {Promise<void>}
 */
export async function installMissingChromium() {
  const { runnerImport } = await import('vite');
  /** @type {{ module: typeof import('../electron/host/find-chromium.ts') }} */
  const { module } = await runnerImport(join(ROOT, 'electron', 'host', 'find-chromium.ts'));
  const advice = provideChromium({
    findChromium: module.findChromium,
    run,
    isLinux: process.platform === 'linux',
    isRoot: process.getuid?.() === 0,
  });
  if (advice === undefined) return;
  console.error(advice);
  process.exit(1);
}
