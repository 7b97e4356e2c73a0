import { resolve } from 'node:path';
import type { Command } from 'commander';
import { InputError } from '#shared/input-error';
import type { LoopbackServer } from '../../host/loopback-server';
import { builtPath } from '../../host/paths';
import { wholeNumber } from '../options';

const MAX_PORT = 65_535;

interface StudioOptions {
  browser?: boolean;
  port?: number;
  open: boolean;
}

export function registerStudio(command: Command): void {
  command
    .argument('[file]', 'the effect, atlas or pack to open')
    .option('--browser', 'serve the studio to a browser, instead of opening the desktop app')
    .option('--port <n>', 'serve it to a browser on this port of 127.0.0.1', wholeNumber(0, MAX_PORT))
    .option('--no-open', 'serve it to a browser, and only print its address')
    .action(studio);
}

async function studio(file: string | undefined, options: StudioOptions): Promise<void> {
  if (file !== undefined) await checkFile(file);
  const wantsBrowser = options.browser || options.port !== undefined || !options.open;
  if (!wantsBrowser) {
    const obstacle = await runOnDesktop(file);
    if (obstacle === undefined) return;
    console.error(`${obstacle}, so the same studio is served to your browser.`);
  }
  await serveToBrowser(file, options);
}

/** A file that cannot be opened is reported here, where its name was typed. */
async function checkFile(file: string): Promise<void> {
  const { readDocumentFile } = await import('../../host/open-document');
  await readDocumentFile(file);
}

/** Gives the reason when the desktop app cannot run. */
async function runOnDesktop(file: string | undefined): Promise<string | undefined> {
  const { hasDisplay, obtainElectron, runDesktopApp } = await import('../../host/desktop-app');
  if (!hasDisplay()) return 'There is no display for Electron to open a window on';
  const electron = obtainElectron();
  if (electron === undefined) return "Electron's binary is not installed and could not be downloaded";
  const args = [builtPath('shell/main.js'), ...(file === undefined ? [] : [resolve(file)])];
  return runDesktopApp(electron, args) ? undefined : 'Electron stopped with an error';
}

async function serveToBrowser(file: string | undefined, options: StudioOptions): Promise<void> {
  const { serveOnLoopback } = await import('../../host/loopback-server');
  const server = await serveOnLoopback({
    windowFolder: builtPath('window'),
    workingFolder: process.cwd(),
    startupFile: file,
    port: options.port ?? 0,
  });
  console.log(server.url);
  console.error('The studio is at this address until you press Ctrl+C.');
  if (options.open) await openBrowser(server);
}

async function openBrowser(server: LoopbackServer): Promise<void> {
  const { writeLaunchPage } = await import('../../host/launch-page');
  const { default: open } = await import('open');
  try {
    await open(await writeLaunchPage(server));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    console.error(`${error.message}\nNo browser was opened, so paste the address into one.`);
  }
}
