import { readonly, ref } from 'vue';
import type { DesktopApi } from '#shared/documents-api';
import type { BrowseApi, DialogApi, HostApi, HostPort } from '#shared/host-api';
import { connectRpc } from '#shared/host-rpc';
import { socketPort } from './socket-port';

declare global {
  interface Window {
    /** Put there by the desktop app's preload. */
    sparkloomHostPort?: HostPort;
    sparkloomDesktop?: DesktopApi<File>;
  }
}

let dialogs: DialogApi | undefined;
const connected = ref(true);

const rpc = connectRpc<HostApi & BrowseApi>(window.sparkloomHostPort ?? socketPort(disconnect), {
  pickPath: async (request) => dialogs?.pickPath(request),
} satisfies DialogApi);

function disconnect(reason: Error): void {
  connected.value = false;
  rpc.$rejectPendingCalls(({ reject }) => reject(reason));
}

/** The window's only way to the machine: over IPC in the desktop app, over a socket in a browser. */
export const host: HostApi = rpc;

export const browse: BrowseApi = rpc;

/** False once the command that serves a browser has ended. */
export const isHostConnected = readonly(connected);

/** Sets who shows the file dialogs that the host asks for. The desktop app shows its own, and never asks. */
export function provideDialogs(provider: DialogApi): void {
  dialogs = provider;
}
