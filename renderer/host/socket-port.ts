import type { HostPort } from '#shared/host-api';
import { InputError } from '#shared/input-error';

/** The browser form's transport. The socket is at the page's own address, which holds the token. */
export function socketPort(onClose: (reason: Error) => void): HostPort {
  const stopped = new InputError('The command that serves this page has stopped.');
  const socket = new WebSocket(`ws://${location.host}${location.pathname.replace(/[^/]*$/, '')}`);
  socket.binaryType = 'arraybuffer';
  socket.addEventListener('close', () => onClose(stopped));
  const opened = new Promise((resolve) => socket.addEventListener('open', resolve));
  return {
    post(message) {
      if (socket.readyState > WebSocket.OPEN) throw stopped;
      void opened.then(() => socket.send(message as Uint8Array<ArrayBuffer>));
    },
    listen: (receive) => socket.addEventListener('message', ({ data }) => receive(new Uint8Array(data))),
  };
}
