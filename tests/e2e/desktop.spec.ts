import { once } from 'node:events';
import { cpSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { DIST, ROOT } from '../../build/paths.js';
import { startBuiltApp } from '../unit/support/electron/built-app';
import { StandInElectron } from '../unit/support/electron/electron';
import type { StandInWindow } from '../unit/support/electron/window';
import { dotSystem, effectOf } from './support/effects';
import { disguiseAs } from './support/machines';
import { slowPreviewFrames } from './support/pace';
import { expect, test } from './support/studio';
import { WindowDriver } from './support/window';

/** Runs the built preload in the page, with its IPC carried to the stand-in's window. */
async function connectPreload(page: Page, { ipcRenderer, options }: StandInWindow) {
  await page.exposeFunction('toShell', (call, channel, value) => {
    if (call !== 'on') return ipcRenderer[call](channel, value);
    ipcRenderer.on(channel, (_event, detail) =>
      page.evaluate((sent) => dispatchEvent(new CustomEvent(...sent)), [channel, { detail }]).catch(() => {}),
    );
  });
  await page.addInitScript(`{
    const require = () => ({
      contextBridge: { exposeInMainWorld: (name, api) => (window[name] = api) },
      ipcRenderer: {
        send: (...args) => void toShell('send', ...args),
        on(channel, listener) {
          addEventListener(channel, ({ detail }) => listener({}, detail));
          toShell('on', channel);
        },
      },
    });
    ${readFileSync(options.webPreferences!.preload!, 'utf8')}
  }`);
}

/** A browser has no `app://`. */
async function serveAppScheme(electron: StandInElectron) {
  const server = createServer(async (request, response) => {
    const answer = await electron.fetch(`app://sparkloom${request.url}`);
    response.writeHead(answer.status, Object.fromEntries(answer.headers));
    response.end(Buffer.from(await answer.arrayBuffer()));
  }).unref();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server;
}

test('with the built shell on a stand-in for Electron, files from the system get their tabs', async ({
  page,
  studio,
}, info) => {
  test.skip(info.project.name === 'electron', 'It stands in for Electron.');
  const app = info.outputPath('node_modules/app');
  for (const name of ['shell', 'preload', 'window'])
    cpSync(join(DIST, name), join(app, 'dist', name), { recursive: true });
  for (const name of ['assets', 'package.json'])
    cpSync(join(ROOT, name), join(app, name), { recursive: true });
  process.env.SPARKLOOM_CONFIG = studio.path('.config');
  const electron = new StandInElectron({ isPackaged: true, documentsFolder: studio.path('.') });
  await startBuiltApp(app, electron);
  const shown = electron.windows[0]!;
  const server = await serveAppScheme(electron);
  await connectPreload(page, shown);
  await disguiseAs(page, 'without WebGPU or WebGL2');
  await slowPreviewFrames(page);

  studio.write('dot.sparkloom', effectOf([dotSystem()]));
  studio.write('set.sparkatlas', { sparkatlas: 1, frames: [] });
  studio.write('game.sparkpack', { sparkpack: 1, effects: [] });
  const tabs = page.getByRole('tablist', { name: 'Documents' }).getByRole('tab');
  // While the page loads, which by itself would end on the start screen.
  electron.openFile(studio.path('dot.sparkloom'));
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  await expect(tabs).toHaveText(['dot']);
  await new WindowDriver(page).pause();
  await expect(page.getByRole('searchbox', { name: 'Search the gallery' })).toBeHidden();
  await expect.poll(() => electron.menu.map(({ label }) => label)).toContain('Edit');

  for (const name of ['set.sparkatlas', 'game.sparkpack', 'dot.sparkloom']) {
    electron.openFile(studio.path(name));
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
  }
  await expect(tabs).toHaveText(['dot', 'set', 'game']);
  electron.openFile(studio.path('gone.sparkloom'));
  await expect(page.getByRole('alert').filter({ hasText: 'gone.sparkloom' })).toContainText('no such file');

  shown.window.destroy();
  server.close();
  delete process.env.SPARKLOOM_CONFIG;
});
