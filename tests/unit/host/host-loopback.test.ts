import { once } from 'node:events';
import { get } from 'node:http';
import { describe, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import type { BrowseApi, HostApi, PathRequest } from '#shared/host-api';
import { connectRpc } from '#shared/host-rpc';
import { InputError } from '#shared/input-error';
import { serveOnLoopback } from '../../../electron/host/loopback-server';
import { onePixelPng } from '../support/pngs';
import { tempFolder } from '../../support/temp-folder';

async function setUp() {
  const folder = tempFolder();
  folder.write('window/index.html', '<title>Studio</title>');
  folder.write('private.txt', 'private');
  const options = { windowFolder: folder.path('window'), workingFolder: folder.root, port: 0 };
  const server = await serveOnLoopback(options);
  onTestFinished(() => server.close());
  const url = new URL(server.url);

  /** Sends the path as it is, which `fetch` would tidy. */
  async function status(path: string, headers = {}) {
    const [response] = await once(get({ host: url.hostname, port: url.port, path, headers }), 'response');
    return response.resume().statusCode;
  }

  async function openSocket(path = url.pathname, headers: object = { origin: url.origin }) {
    const socket = new WebSocket(`ws://${url.host}${path}`, { headers: { ...headers } });
    await once(socket, 'open');
    return socket;
  }

  async function connect(pickPath: (request: PathRequest) => Promise<string | undefined>) {
    const socket = await openSocket();
    return connectRpc<HostApi & BrowseApi>(
      { post: (message) => socket.send(message), listen: (receive) => socket.on('message', receive) },
      { pickPath },
    );
  }

  return { folder, options, url, status, openSocket, connect };
}

describe('the window', () => {
  test('is served on 127.0.0.1 under a policy without eval, at an address that differs each time', async () => {
    const { url } = await setUp();
    const response = await fetch(url);
    expect(url.hostname).toBe('127.0.0.1');
    expect(await response.text()).toBe('<title>Studio</title>');
    expect(response.headers.get('content-security-policy')).toContain(
      "script-src 'self' 'wasm-unsafe-eval';",
    );
    expect((await setUp()).url.pathname).not.toBe(url.pathname);
  });

  test('is refused without the token, under another Host, or to another Origin', async () => {
    const { url, status } = await setUp();
    expect(await status(url.pathname)).toBe(200);
    expect(await status('/')).toBe(403);
    expect(await status('/index.html')).toBe(403);
    expect(await status(url.pathname.replace(/[^/]/g, 'x'))).toBe(403);
    expect(await status(url.pathname, { host: `other.test:${url.port}` })).toBe(403);
    expect(await status(url.pathname, { origin: 'http://other.test' })).toBe(403);
  });

  test('is all that is served', async () => {
    const { url, status } = await setUp();
    for (const path of ['../private.txt', '%2e%2e/private.txt', '..\\private.txt', '%']) {
      expect(await status(url.pathname + path)).toBe(404);
    }
  });

  test('says so when its port is taken', async () => {
    const { url, options } = await setUp();
    await expect(serveOnLoopback({ ...options, port: Number(url.port) })).rejects.toThrow(/another program/);
  });
});

describe('the socket', () => {
  test('is refused without the token, under another Host, or to another Origin or none', async () => {
    const { url, openSocket } = await setUp();
    await expect(openSocket('/')).rejects.toThrow(/403/);
    for (const headers of [{}, { origin: 'http://other.test' }, { origin: url.origin, host: 'other.test' }]) {
      await expect(openSocket(url.pathname, headers)).rejects.toThrow(/403/);
    }
  });

  test('carries images, a cancelled dialog and an InputError', async () => {
    const { folder, connect } = await setUp();
    const answers = [folder.write('a.png', onePixelPng([1, 2, 3, 4])), undefined, folder.path('gone')];
    const host = await connect(async () => answers.shift());
    const { id } = await host.createDocument('effect');
    const [{ image }] = (await host.loadTexture(id, (await host.pickTexture(id))!)).frames;
    expect([image.width, image.height, ...image.data]).toEqual([1, 1, 1, 2, 3, 4]);
    expect(await host.pickDocument()).toBeUndefined();
    await expect(host.pickDocument()).rejects.toBeInstanceOf(InputError);
  });

  test('lists a folder only while a dialog is open: folders, then the files asked for', async () => {
    const { folder, connect } = await setUp();
    for (const name of ['b10.sparkloom', 'b9.SPARKLOOM', '.hidden.sparkloom']) folder.write(name, '');
    let names: string[] = [];
    const host = await connect(async (request) => {
      names = (await host.listFolder(request.folder)).entries.map(({ name }) => name);
      return undefined;
    });
    await host.pickDocument();
    expect(names).toEqual(['window', 'b9.SPARKLOOM', 'b10.sparkloom']);
    await expect(host.listFolder(folder.root)).rejects.toThrow(/only while a file dialog is open/);
  });

  test('outlives wrong arguments, unknown calls and an unreadable message', async () => {
    const { connect, openSocket } = await setUp();
    const host = await connect(async () => undefined);
    await expect(host.loadTexture('length' as never, 'a.png')).rejects.toThrow(/expected number/);
    await expect(host.$call('constructor' as never)).rejects.toThrow(/not found/);
    const other = await openSocket();
    other.send('not a message');
    await once(other, 'close');
    expect(await host.createDocument('effect')).toEqual({ id: 0, kind: 'effect' });
  });
});
