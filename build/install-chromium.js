import { join } from 'node:path';
import { ROOT } from './paths.js';
import { run } from './run.js';

/** @returns {boolean} */
function installFromPlaywright() {
  const cli = join(ROOT, 'node_modules', '@playwright', 'test', 'cli.js');
  // As root it can also install the system libraries that its browser needs.
  const libraries = isRootOnLinux() ? ['--with-deps'] : [];
  return run(process.execPath, [cli, 'install', '--no-shell', 'chromium', ...libraries]) === 0;
}

/** @returns {boolean} */
function installFromDebian() {
  const options = { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  run('apt-get', ['update', '-qq'], options);
  return run('apt-get', ['install', '-y', '-qq', 'chromium'], options) === 0;
}

const isRootOnLinux = () => process.platform === 'linux' && process.getuid?.() === 0;

/**
 * Window tests run in Chromium, and GPU tests on its software driver.
 * @returns {Promise<void>}
 */
export async function installMissingChromium() {
  const { runnerImport } = await import('vite');
  /** @type {{ module: typeof import('../electron/host/find-chromium.ts') }} */
  const { module } = await runnerImport(join(ROOT, 'electron', 'host', 'find-chromium.ts'));
  if (module.findChromium()) return;

  console.log('Installing Chromium…');
  if (installFromPlaywright() || (isRootOnLinux() && installFromDebian())) return;
  console.error(
    'Chromium could not be installed. Install it or Chrome, or set SPARKLOOM_CHROMIUM to its path.',
  );
  process.exit(1);
}
