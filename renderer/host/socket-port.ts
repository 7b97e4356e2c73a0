import type { HostPort } from '#shared/host-api';

/** The browser form's transport. The socket is at the page's own address, which holds the token. */
export function socketPort(onClose: () => void): HostPort {
  const socket = new WebSocket(`ws://${location.host}${location.pathname.replace(/[^/]*$/, '')}`);
  socket.binaryType = 'arraybuffer';
  socket.addEventListener('close', onClose);
  const opened = new Promise((resolve) => socket.addEventListener('open', resolve));
  return {
    post: (message) => void opened.then(() => socket.send(message as Uint8Array<ArrayBuffer>)),
    listen: (receive) => socket.addEventListener('message', ({ data }) => receive(new Uint8Array(data))),
  };
}
