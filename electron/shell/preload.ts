import { contextBridge, ipcRenderer } from 'electron';
import type { HostPort } from '#shared/host-api';
import { HOST_CHANNEL, MENU_CHANNEL } from './channel';

const portOn = (channel: string): HostPort => ({
  post: (message) => ipcRenderer.send(channel, message),
  listen(receive) {
    // The event stays on this side: its `sender` would give the page all of IPC.
    ipcRenderer.on(channel, (_event, message: Uint8Array) => void receive(message));
  },
});

contextBridge.exposeInMainWorld('sparkloomHostPort', portOn(HOST_CHANNEL));
contextBridge.exposeInMainWorld('sparkloomMenuPort', portOn(MENU_CHANNEL));
