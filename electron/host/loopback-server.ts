import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { type WebSocket, WebSocketServer } from 'ws';
import type { DialogApi, HostPort } from '#shared/host-api';
import { connectRpc } from '#shared/host-rpc';
import { InputError } from '#shared/input-error';
import { createBrowsing } from './browse';
import { checkingArguments } from './check-arguments';
import { createHost, type HostOptions } from './host';
import { readWindowFile } from './window-files';

const LOOPBACK = '127.0.0.1';
/** Room for the largest sheet that an export may write, were it incompressible. */
const MAX_MESSAGE_BYTES = 1024 * 1024 * 1024;
const CLOSE_UNREADABLE = 1007;

export interface LoopbackOptions extends HostOptions {
  windowFolder: string;
  /** 0 takes any free port. */
  port: number;
}

export interface LoopbackServer {
  /** Holds the token: whoever has this address can do what the user can. */
  url: string;
  /** Settles when the first window connects. */
  visited: Promise<void>;
  close(): void;
}

/** Serves the window and its host to a browser on this machine. */
export async function serveOnLoopback(options: LoopbackOptions): Promise<LoopbackServer> {
  const server = createServer();
  await once(server.listen(options.port, LOOPBACK), 'listening').catch((error: NodeJS.ErrnoException) => {
    const cause = error.code === 'EADDRINUSE' ? 'another program is using it' : error.message;
    throw new InputError(`port ${options.port}: ${cause}. Choose another with --port.`);
  });
  // The token is the first folder of every address. A cookie would also go to other ports of this machine.
  const home = new URL(
    `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/${randomBytes(24).toString('base64url')}/`,
  );

  server.on('request', async (request, response) => {
    const path = admittedPath(request, home);
    if (path === undefined) {
      response.writeHead(403, { 'Content-Type': 'text/plain' });
      response.end('Open the full address that "sparkloom studio" printed.\n');
      return;
    }
    const { status, headers, body } = await readWindowFile(options.windowFolder, path);
    response.writeHead(status, headers).end(body);
  });

  const sockets = new WebSocketServer({
    server,
    maxPayload: MAX_MESSAGE_BYTES,
    verifyClient: ({ req, origin }, answer) =>
      answer(origin === home.origin && admittedPath(req, home) === '/', 403),
  });
  sockets.on('connection', (socket) => serveWindow(socket, options));

  return {
    url: home.href,
    visited: new Promise((resolve) => sockets.once('connection', () => resolve())),
    close() {
      for (const socket of sockets.clients) socket.terminate();
      server.close().closeAllConnections();
    },
  };
}

/** The part of the address after the token, if the request is from our own page. */
function admittedPath({ url = '', headers }: IncomingMessage, home: URL): string | undefined {
  // Another Host means that some site has pointed its own name at this machine.
  if (headers.host !== home.host || (headers.origin ?? home.origin) !== home.origin) return undefined;
  const expected = Buffer.from(home.pathname);
  const given = Buffer.from(url).subarray(0, expected.length);
  if (given.length !== expected.length || !timingSafeEqual(given, expected)) return undefined;
  return url.slice(expected.length - 1).split('?')[0];
}

function serveWindow(socket: WebSocket, options: HostOptions): void {
  const port: HostPort = {
    post: (message) => socket.send(message),
    listen: (receive) =>
      socket.on('message', (message: Buffer) => receive(message).catch(() => socket.close(CLOSE_UNREADABLE))),
  };
  const { dialogs, browse } = createBrowsing(
    { pickPath: (request) => window.pickPath(request) },
    options.workingFolder,
  );
  const closing = new AbortController();
  const window = connectRpc<DialogApi>(
    port,
    checkingArguments({ ...createHost(dialogs, { ...options, closed: closing.signal }), ...browse }),
  );
  socket.on('close', () => window.$close());
  socket.on('close', () => closing.abort());
  socket.on('error', () => socket.terminate());
}
