import { once } from 'node:events';
import { createServer } from 'node:net';

/** Listens on this machine, answers nothing, and counts who connects. It keeps no process alive. */
export async function countingServer() {
  let count = 0;
  const server = createServer((socket) => {
    count++;
    socket.destroy();
  });
  await once(server.unref().listen(0, '127.0.0.1'), 'listening');
  return { url: `http://127.0.0.1:${server.address().port}/a.png`, count: () => count };
}
