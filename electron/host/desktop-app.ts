import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';

const DOWNLOAD_TIMEOUT_MS = 10 * 60_000;

/** Electron's executable, downloaded on first use; none where that cannot be done. */
export function obtainElectron(): string | undefined {
  const require = createRequire(import.meta.url);
  try {
    // Loading the package would download too, but with a stack trace where the network refuses.
    const installer = spawnSync(process.execPath, [require.resolve('electron/install.js')], {
      stdio: ['ignore', 'inherit', 'ignore'],
      timeout: DOWNLOAD_TIMEOUT_MS,
    });
    return installer.status === 0 ? require('electron') : undefined;
  } catch {
    // It is a development dependency: an installed command line does not have it.
    return undefined;
  }
}

export function hasDisplay(): boolean {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

/** Runs the desktop app until the user quits, and tells whether it ended well. */
export function runDesktopApp(electron: string, args: string[]): boolean {
  // Chromium refuses to start as root with its sandbox on.
  const switches = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  // Editors built on Electron leave this set in their terminals, which would start it as plain Node.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  return spawnSync(electron, [...args, ...switches], { stdio: 'inherit', env }).status === 0;
}
