import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { onExit } from 'signal-exit';

// A local socket stops answering the moment its process dies. A process id may be given to another program,
// and a heartbeat would keep an idle studio busy and take a sleeping one for dead.

const ON_WINDOWS = process.platform === 'win32';

/** `folder` must have a short path: a socket's whole address has about a hundred bytes. */
export const addressOf = (folder: string, name: string): string =>
  ON_WINDOWS ? `\\\\.\\pipe\\sparkloom-${name}` : join(folder, `sparkloom-${name}.sock`);

export function removeSignOfLife(address: string): void {
  if (!ON_WINDOWS) rmSync(address, { force: true });
}

/** Gives the function that ends it. It carries no data. */
export async function showSignOfLife(address: string): Promise<() => void> {
  const server = createServer((socket) => socket.destroy()).unref();
  await once(server.listen(address), 'listening');
  const stopAwaitingExit = onExit(() => removeSignOfLife(address));
  return () => {
    stopAwaitingExit();
    server.close();
  };
}

/** In doubt it is alive, so that its work is left alone. */
export function isAlive(address: string): Promise<boolean> {
  const socket = connect(address);
  return once(socket, 'connect')
    .then(
      () => true,
      ({ code }: NodeJS.ErrnoException) => code !== 'ENOENT' && code !== 'ECONNREFUSED',
    )
    .finally(() => socket.destroy());
}
