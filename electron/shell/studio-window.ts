import { BrowserWindow, type IpcMainEvent } from 'electron';
import type { HostPort } from '#shared/host-api';
import { connectRpc } from '#shared/host-rpc';
import { checkingArguments } from '../host/check-arguments';
import { createHost, type HostOptions } from '../host/host';
import { APP_ORIGIN } from './app-protocol';
import { DROP_CHANNEL, HIDDEN_CHANNEL, HOST_CHANNEL, MENU_CHANNEL } from './channel';
import { nativeDialogs } from './dialogs';
import { serveMenus } from './menu';
import { isPermitted } from './permissions';

export async function openStudioWindow(preload: string, options: HostOptions): Promise<void> {
  const window = new BrowserWindow({
    title: 'Sparkloom',
    width: 1440,
    height: 900,
    minWidth: 960,
    minHeight: 600,
    // Shown until the page paints, instead of a white flash.
    backgroundColor: '#111216',
    webPreferences: {
      preload,
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      // An export goes on while the window is hidden.
      backgroundThrottling: false,
      // Its dictionaries would be fetched from the network.
      spellcheck: false,
    },
  });
  const page = window.webContents;

  page.on('will-navigate', (event) => event.preventDefault());
  page.setWindowOpenHandler(() => ({ action: 'deny' }));
  page.session.setPermissionRequestHandler((_page, permission, answer, details) =>
    answer(isPermitted(permission, details)),
  );

  const tellHidden = (isHidden: boolean) => (): void => {
    if (!page.isDestroyed()) page.send(HIDDEN_CHANNEL, isHidden);
  };
  window.on('minimize', tellHidden(true)).on('hide', tellHidden(true));
  window.on('restore', tellHidden(false)).on('show', tellHidden(false)).on('focus', tellHidden(false));

  const droppedPaths = new Set<string>();
  page.ipc.handle(DROP_CHANNEL, (_event, paths: string[]) => paths.forEach((path) => droppedPaths.add(path)));
  // With unsaved work the page objects to closing, asks about each tab, and then closes the window itself.
  const closing = new AbortController();
  window.on('closed', () => closing.abort());
  const host = createHost(nativeDialogs(window), { ...options, droppedPaths, closed: closing.signal });

  connectRpc(ipcPort(window, HOST_CHANNEL), checkingArguments(host));
  serveMenus(ipcPort(window, MENU_CHANNEL));
  await window.loadURL(`${APP_ORIGIN}/`);
}

function ipcPort({ webContents: page }: BrowserWindow, channel: string): HostPort {
  const isOurPage = ({ senderFrame }: IpcMainEvent): boolean =>
    senderFrame?.parent === null && senderFrame.origin === APP_ORIGIN;
  return {
    post(message) {
      if (!page.isDestroyed()) page.send(channel, message);
    },
    listen: (receive) =>
      page.ipc.on(channel, (event, message: Uint8Array) => {
        if (isOurPage(event)) receive(message).catch(console.error);
      }),
  };
}
