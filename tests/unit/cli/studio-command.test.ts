import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, readFileSync, statSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { describe, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { CLI } from '../../support/command';
import { tempFolder } from '../../support/temp-folder';

/** The test's own limit ends a wait that is in vain. */
const PATIENTLY = { timeout: 600_000 };

/** Runs `sparkloom studio --browser` where the browser is a script that notes its arguments. */
async function startStudio(homeName = 'home') {
  const folder = tempFolder({
    'home/other.txt': '',
    browser: '#!/bin/sh\necho "$@" > draft && mv draft arguments\n',
  });
  chmodSync(folder.path('browser'), 0o700);
  const env = { PATH: process.env.PATH, HOME: folder.path(homeName), BROWSER: './browser' };
  const studio = spawn(process.execPath, [CLI, 'studio', '--browser'], { cwd: folder.root, env });
  const ended = once(studio, 'exit');
  async function stop() {
    studio.kill('SIGINT');
    await ended;
  }
  onTestFinished(stop);
  let errors = '';
  studio.stderr.on('data', (text) => (errors += text));
  const url = new URL((await once(createInterface(studio.stdout), 'line'))[0]);

  async function browserArguments() {
    await expect.poll(() => existsSync(folder.path('arguments')), PATIENTLY).toBe(true);
    return folder.read('arguments').trim();
  }
  async function connect() {
    const socket = new WebSocket(`ws://${url.host}${url.pathname}`, { origin: url.origin });
    await once(socket, 'open');
    socket.close();
  }
  return { url, browserArguments, connect, stop, errors: () => errors };
}

// Only there does a setting choose the browser.
describe.runIf(process.platform === 'linux')('on Linux, the browser', () => {
  test('gets no token as an argument, but a private page that leads to the printed address and then goes', async () => {
    const { url, browserArguments, connect } = await startStudio();
    const given = await browserArguments();
    expect(given).not.toContain(url.pathname.replaceAll('/', ''));
    const page = fileURLToPath(given);
    expect(statSync(page).mode & 0o077).toBe(0);
    expect(readFileSync(page, 'utf8')).toContain(`http-equiv="refresh" content="0; url=${url}"`);

    await connect();
    await expect.poll(() => existsSync(page), PATIENTLY).toBe(false);
    await connect();
  });

  test('may never come, and Ctrl+C still leaves no page behind', async () => {
    const { browserArguments, stop } = await startStudio();
    const page = fileURLToPath(await browserArguments());
    expect(existsSync(page)).toBe(true);
    await stop();
    expect(existsSync(page)).toBe(false);
  });

  test('is not opened if the page cannot be written, and the printed address works', async () => {
    const { connect, errors } = await startStudio('home/other.txt');
    await expect.poll(errors, PATIENTLY).toContain('No browser was opened');
    await connect();
  });
});
