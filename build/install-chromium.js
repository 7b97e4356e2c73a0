import { join } from 'node:path';
import { ROOT } from './paths.js';
import { run } from './run.js';

const PLAYWRIGHT = join(ROOT, 'node_modules', '@playwright', 'test', 'cli.js');
const ON_LINUX = process.platform === 'linux';
const MAY_INSTALL_PACKAGES = ON_LINUX && process.getuid?.() === 0;
const UNATTENDED = { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };

/**
 * Goes by what is there afterwards: Playwright also fails over its video encoder, or a system without apt.
 * @param {() => string | undefined} find
 * @returns {string | undefined}
 */
function install(find) {
  console.log('Installing Chromium…');
  run(process.execPath, [PLAYWRIGHT, 'install', '--no-shell', 'chromium']);
  if (!MAY_INSTALL_PACKAGES) return find();
  if (find()) {
    run(process.execPath, [PLAYWRIGHT, 'install-deps', 'chromium'], UNATTENDED);
  } else {
    run('apt-get', ['update', '-qq'], UNATTENDED);
    run('apt-get', ['install', '-y', '-qq', 'chromium'], UNATTENDED);
  }
  return find();
}

/** @type {(message: string) => never} */
const giveUp = (message) => {
  console.error(message);
  process.exit(1);
};

/**
 * Window tests run in Chromium, and GPU tests on its software driver.
 * @returns {Promise<void>}
 */
export async function installMissingChromium() {
  const { runnerImport } = await import('vite');
  /** @type {{ module: typeof import('../electron/host/find-chromium.ts') }} */
  const { module } = await runnerImport(join(ROOT, 'electron', 'host', 'find-chromium.ts'));
  const browser = module.findChromium() ?? install(module.findChromium);
  if (!browser)
    giveUp('Chromium could not be installed. Install it or Chrome, or set SPARKLOOM_CHROMIUM to its path.');
  // Only on Linux does a download lack the libraries that it needs.
  if (ON_LINUX && run(browser, ['--version']) !== 0)
    giveUp(
      `${browser} does not start. Run "npx playwright install-deps chromium", or install your system's Chromium.`,
    );
}
