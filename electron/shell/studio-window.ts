import { join } from 'node:path';
import { app, BrowserWindow } from 'electron';
import * as z from 'zod';
import { connectRpc } from '#shared/host-rpc';
import { checkingArguments } from '../host/check-arguments';
import { createHost } from '../host/host';
import { ASSETS_FOLDER, builtPath } from '../host/paths';
import { APP_ORIGIN } from './app-protocol';
import { DROP_CHANNEL, HANDED_CHANNEL, HIDDEN_CHANNEL, HOST_CHANNEL, MENU_CHANNEL } from './channel';
import { nativeDialogs } from './dialogs';
import type { HandedFiles } from './handed-files';
import { serveMenus } from './menu';
import { PageLink } from './page-link';
import { offerRescue } from './rescue';

function createWindow(): BrowserWindow {
  return new BrowserWindow({
    title: 'Sparkloom',
    icon: join(ASSETS_FOLDER, 'icons/256x256.png'),
    width: 1440,
    height: 900,
    minWidth: 960,
    minHeight: 600,
    // Shown until the page paints, instead of a white flash.
    backgroundColor: '#111216',
    webPreferences: {
      preload: builtPath('preload/preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      // An export goes on while the window is hidden.
      backgroundThrottling: false,
      spellcheck: false,
    },
  });
}

function bringForward(window: BrowserWindow): void {
  if (window.isDestroyed()) return;
  if (window.isMinimized()) window.restore();
  window.show();
}

/** Each load gets a host of its own, which finds the unsaved work that the one before has left. */
function servePage(window: BrowserWindow, files: HandedFiles, startupFile: string | undefined): PageLink {
  const link = new PageLink(window.webContents);
  const droppedPaths = new Set<string>();
  const workingFolder = app.isPackaged ? app.getPath('documents') : process.cwd();
  const host = createHost(nativeDialogs(window), {
    workingFolder,
    startupFile,
    droppedPaths,
    closed: link.ended,
  });
  connectRpc(link.port(HOST_CHANNEL), checkingArguments(host));
  serveMenus(link.port(MENU_CHANNEL));
  link.handle(DROP_CHANNEL, z.array(z.string()), (paths) => paths.forEach((path) => droppedPaths.add(path)));

  let takesFiles = false;
  function handOver(): void {
    if (!takesFiles || link.ended.aborted) return;
    for (const path of files.waiting.splice(0)) {
      droppedPaths.add(path);
      link.send(HANDED_CHANNEL, path);
    }
  }
  link.listen(HANDED_CHANNEL, z.undefined(), () => {
    takesFiles = true;
    handOver();
  });
  files.onArrival = () => {
    bringForward(window);
    handOver();
  };
  return link;
}

export async function openStudioWindow(files: HandedFiles): Promise<void> {
  const window = createWindow();
  const page = window.webContents;
  // It opens in place of the start screen.
  const startupFile = files.waiting.shift();

  let link: PageLink | undefined;
  page.on('did-navigate', () => {
    link?.end();
    link = servePage(window, files, startupFile);
  });
  page.on('render-process-gone', () => link?.end());
  window.on('closed', () => link?.end());

  const tellHidden = (isHidden: boolean) => (): void => link?.send(HIDDEN_CHANNEL, isHidden);
  window.on('minimize', tellHidden(true)).on('hide', tellHidden(true));
  window.on('restore', tellHidden(false)).on('show', tellHidden(false)).on('focus', tellHidden(false));

  // With unsaved work the page objects to closing, asks about each tab, and then closes the window itself.
  page.on('will-prevent-unload', () => bringForward(window));
  offerRescue(window);
  await window.loadURL(`${APP_ORIGIN}/`);
}
