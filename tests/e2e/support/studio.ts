import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { test as base, expect, type Page } from '@playwright/test';
import { type Launched, launchInBrowser, launchOnDesktop } from './launch';

export { expect };

/** The real, built studio on an empty folder of its own. File names are relative to that folder. */
export interface Studio {
  path(name: string): string;
  write(name: string, content: string | Uint8Array | object): void;
  read(name: string): string;
  /** Starts the studio on `file`, or on its first example. Use the page that this returns. */
  start(file?: string): Promise<Page>;
  /** Runs `openDialog`, then picks `name` in the file dialog that it opens; `undefined` cancels. */
  answerDialog(name: string | undefined, openDialog: () => Promise<unknown>): Promise<void>;
  /** Ends the studio's process. In a browser the page stays. */
  stop(): Promise<void>;
  /** Console errors, policy violations among them, and uncaught exceptions. Any left here fail the test. */
  errors: string[];
}

export const test = base.extend<{ studio: Studio }>({
  async studio({ page: browserPage }, use, { project }) {
    const folder = realpathSync(mkdtempSync(join(tmpdir(), 'sparkloom test ')));
    const path = (name: string) => resolve(folder, name);
    const errors: string[] = [];
    let launched: Launched | undefined;

    async function stop() {
      await launched?.stop();
      launched = undefined;
    }

    await use({
      path,
      errors,
      stop,
      read: (name) => readFileSync(path(name), 'utf8'),
      write(name, content) {
        const isData = typeof content === 'string' || content instanceof Uint8Array;
        mkdirSync(dirname(path(name)), { recursive: true });
        writeFileSync(path(name), isData ? content : JSON.stringify(content, null, 2));
      },
      async start(file) {
        await stop();
        const args = file === undefined ? [] : [path(file)];
        launched =
          project.name === 'electron'
            ? await launchOnDesktop(folder, args)
            : await launchInBrowser(browserPage, folder, args);
        const { page } = launched;
        page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
        page.on('pageerror', (error) => errors.push(error.stack ?? error.message));
        await launched.load();
        return page;
      },
      answerDialog: (name, openDialog) => launched!.answerDialog(name && path(name), openDialog),
    });

    await stop();
    rmSync(folder, { recursive: true, force: true });
    expect(errors, 'errors in the window').toEqual([]);
  },
});
