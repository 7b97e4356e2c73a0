import { contextBridge, ipcRenderer, webUtils } from 'electron';
import type { DesktopApi } from '#shared/documents-api';
import type { HostPort } from '#shared/host-api';
import { DROP_CHANNEL, HANDED_CHANNEL, HIDDEN_CHANNEL, HOST_CHANNEL, MENU_CHANNEL } from './channel';

const portOn = (channel: string): HostPort => ({
  post: (message) => ipcRenderer.send(channel, message),
  listen(receive) {
    // The event stays on this side: its `sender` would give the page all of IPC.
    ipcRenderer.on(channel, (_event, message: Uint8Array) => void receive(message));
  },
});

contextBridge.exposeInMainWorld('sparkloomHostPort', portOn(HOST_CHANNEL));
contextBridge.exposeInMainWorld('sparkloomMenuPort', portOn(MENU_CHANNEL));

contextBridge.exposeInMainWorld('sparkloomDesktop', {
  async pathsOfDropped(files) {
    const paths = files.map((file) => webUtils.getPathForFile(file));
    await ipcRenderer.invoke(DROP_CHANNEL, paths.filter(Boolean));
    return paths;
  },
  watchHandedFiles(listener) {
    ipcRenderer.on(HANDED_CHANNEL, (_event, path: string) => listener(path));
    ipcRenderer.send(HANDED_CHANNEL);
  },
  watchHidden(listener) {
    ipcRenderer.on(HIDDEN_CHANNEL, (_event, isHidden: boolean) => listener(isHidden));
  },
} satisfies DesktopApi<File>);
