import { contextBridge, ipcRenderer } from 'electron';
import type { HostPort } from '#shared/host-api';
import { HOST_CHANNEL } from './channel';

const port: HostPort = {
  post: (message) => ipcRenderer.send(HOST_CHANNEL, message),
  listen(receive) {
    // The event stays on this side: its `sender` would give the page all of IPC.
    ipcRenderer.on(HOST_CHANNEL, (_event, message: Uint8Array) => void receive(message));
  },
};

contextBridge.exposeInMainWorld('sparkloomHostPort', port);
