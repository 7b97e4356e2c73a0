import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import {
  _electron,
  type ElectronApplication,
  expect,
  type Page,
  type PlaywrightTestOptions,
} from '@playwright/test';
import { CHROMIUM_SWITCHES } from '../../../build/chromium-switches.js';
import { DIST } from '../../../build/paths.js';
import { BUILT_COMMAND } from './command';

/** One running studio, in either of its forms. */
export interface Launched {
  page: Page;
  /** Navigates to the studio, once the fixture is listening to the page. */
  load(): Promise<unknown>;
  answerDialog(path: string | undefined, openDialog: () => Promise<unknown>): Promise<void>;
  stop(): Promise<unknown>;
  /** Ends it at once, as a crash does. */
  kill(): Promise<unknown>;
}

/** Keeps a test away from the preferences, the recent files and the unsaved work of whoever runs it. */
const environmentIn = (folder: string) => ({ ...process.env, SPARKLOOM_CONFIG: join(folder, '.config') });

export async function launchInBrowser(page: Page, folder: string, args: string[]): Promise<Launched> {
  const server = spawn(process.execPath, [BUILT_COMMAND, 'studio', '--no-open', ...args], {
    cwd: folder,
    env: environmentIn(folder),
  });
  let errors = '';
  server.stderr.on('data', (text) => (errors += text));
  const stopped = new Promise((resolve) => server.on('close', resolve));
  const url = await new Promise<string>((resolve, reject) => {
    createInterface(server.stdout).once('line', resolve);
    void stopped.then(() => reject(new Error(`The studio did not start: ${errors}`)));
  });

  return {
    page,
    load: () => page.goto(url),
    async answerDialog(path, openDialog) {
      await openDialog();
      const dialog = page.getByTestId('path-dialog');
      const field = dialog.getByRole('textbox');
      await field.fill(path ?? '');
      await field.press(path === undefined ? 'Escape' : 'Enter');
      const replace = page.getByRole('button', { name: 'Replace', exact: true });
      await expect.poll(async () => (await dialog.isHidden()) || (await replace.isVisible())).toBe(true);
      if ((await dialog.isVisible()) && (await replace.isVisible())) await replace.click();
      await expect(dialog).toBeHidden();
    },
    stop() {
      server.kill();
      return stopped;
    },
    kill() {
      server.kill('SIGKILL');
      return stopped;
    },
  };
}

const desktopApps = new WeakMap<Page, ElectronApplication>();

/** Picks from the native menu bar, which is out of Playwright's reach. False in a browser, which has none. */
export async function pickFromNativeMenu(page: Page, titles: (string | RegExp)[]): Promise<boolean> {
  const app = desktopApps.get(page);
  if (!app) return false;
  await expect(() =>
    app.evaluate(({ BrowserWindow, Menu }, path) => {
      let item: Partial<Electron.MenuItem> | undefined = { submenu: Menu.getApplicationMenu()! };
      for (const title of path)
        item = item?.submenu?.items.find(({ label }) =>
          typeof title === 'string' ? label === title : title.test(label),
        );
      if (!item?.enabled) throw new Error(`${path.join(' › ')} is missing or disabled.`);
      // An item with a role acts on the page that it is given.
      const [window] = BrowserWindow.getAllWindows();
      item.click!({}, window, window!.webContents);
    }, titles),
  ).toPass({ timeout: 30_000 });
  return true;
}

/** The options of a spec that Playwright gives a browser's page, and not Electron's. */
export type Screen = Pick<PlaywrightTestOptions, 'viewport' | 'deviceScaleFactor' | 'contextOptions'>;

export async function launchOnDesktop(folder: string, args: string[], screen: Screen): Promise<Launched> {
  const entry = fileURLToPath(new URL('desktop-entry.js', import.meta.url));
  const scale = `--force-device-scale-factor=${screen.deviceScaleFactor ?? 1}`;
  const app = await _electron.launch({
    args: [entry, ...args, ...CHROMIUM_SWITCHES, scale],
    cwd: folder,
    env: { ...environmentIn(folder), SPARKLOOM_DIST: DIST },
  });
  const page = await app.firstWindow();
  desktopApps.set(page, app);
  // The window itself has a frame, and is no larger than the machine's screen.
  await page.setViewportSize(screen.viewport!);
  await page.emulateMedia({ reducedMotion: screen.contextOptions.reducedMotion });
  // On Windows the process that Playwright knows is a shell around the app.
  const pid = await app.evaluate(() => process.pid);

  return {
    page,
    load: () => app.evaluate(() => globalThis.loadStudio()),
    // A native dialog is out of Playwright's reach, so the main process is told what it answers.
    async answerDialog(path, openDialog) {
      const next = await app.evaluateHandle(({ dialog }, picked) => {
        const answer = { canceled: picked === undefined, filePath: picked ?? '', filePaths: [picked ?? ''] };
        const shown = new Promise<void>((resolve) => {
          dialog.showOpenDialog = dialog.showSaveDialog = async () => (resolve(), answer);
        });
        return { shown };
      }, path);
      await openDialog();
      await next.evaluate(({ shown }) => shown);
    },
    async stop() {
      // Without asking about unsaved work.
      await app.evaluate(
        ({ BrowserWindow }) => void setImmediate(() => BrowserWindow.getAllWindows()[0]?.destroy()),
      );
      await app.close();
    },
    kill() {
      const closed = app.waitForEvent('close');
      process.kill(pid, 'SIGKILL');
      return closed;
    },
  };
}
