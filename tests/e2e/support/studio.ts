import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { test as base, expect, type Page } from '@playwright/test';
import { countGpuCalls } from './gpu-spy';
import { countWork } from './idle';
import { type Launched, launchInBrowser, launchOnDesktop } from './launch';
import { disguiseAs, type Machine } from './machines';
import { keepNews } from './news';
import { slowPreviewFrames } from './pace';
import { untilLaidOut } from './window';

export { expect };

/** For a spec that previews on WebGPU, which costs about twice as much. */
export const WEBGPU = { tag: '@webgpu' };

/** The real, built studio on an empty folder of its own. File names are relative to that folder. */
export interface Studio {
  path(name: string): string;
  write(name: string, content: string | Uint8Array | object): void;
  read(name: string): string;
  readJson(name: string): ReturnType<typeof JSON.parse>;
  /**
   * Starts the studio, on its first example or on `file`, which is then shown. Use the page that this returns.
   * The machine has WebGPU in a spec tagged `WEBGPU`, and otherwise neither that nor WebGL2.
   */
  start(file?: string, machine?: Machine): Promise<Page>;
  /**
   * Writes an effect to a file of its own and shows it. Only the first call starts the studio: the others open
   * a tab, which costs far less.
   */
  show(effect: object, machine?: Machine): Promise<{ page: Page; file: string }>;
  /**
   * Runs `openDialog`, then picks `name` in the file dialog that it opens; `undefined` cancels. It does not wait
   * for what the studio then does with the answer.
   */
  answerDialog(name: string | undefined, openDialog: () => Promise<unknown>): Promise<void>;
  /** Ends the studio's process, and forgets its unsaved work. In a browser the page stays. */
  stop(): Promise<void>;
  /** Ends it with SIGKILL. The next start finds what it left. */
  kill(): Promise<void>;
  /** Console errors, policy violations among them, and uncaught exceptions. Any left here fail the test. */
  errors: string[];
}

export const test = base.extend<{ studio: Studio }>({
  async studio({ page: browserPage, viewport, deviceScaleFactor, contextOptions }, use, { project, tags }) {
    const folder = realpathSync(mkdtempSync(join(tmpdir(), 'sparkloom test ')));
    const path = (name: string) => resolve(folder, name);
    const errors: string[] = [];
    let launched: Launched | undefined;
    let watched: Page | undefined;
    let shownCount = 0;

    async function stop() {
      if (!launched) return;
      await launched.stop();
      launched = undefined;
      rmSync(path('.config/recovery'), { recursive: true, force: true });
    }

    async function kill() {
      await launched?.kill();
      launched = undefined;
    }

    async function watch(page: Page) {
      if (page === watched) return;
      watched = page;
      page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
      page.on('pageerror', (error) => errors.push(error.stack ?? error.message));
      await slowPreviewFrames(page);
      await countGpuCalls(page);
      await countWork(page);
      await keepNews(page);
    }

    /** Until then the window has an empty effect, and what is done to that is lost. */
    async function untilShown(page: Page, file: string) {
      await expect(page.getByRole('heading', { level: 1 })).toHaveText(basename(file));
      await untilLaidOut(page);
    }

    const studio: Studio = {
      path,
      errors,
      stop,
      kill,
      read: (name) => readFileSync(path(name), 'utf8'),
      readJson: (name) => JSON.parse(studio.read(name)),
      write(name, content) {
        const isData = typeof content === 'string' || content instanceof Uint8Array;
        mkdirSync(dirname(path(name)), { recursive: true });
        writeFileSync(path(name), isData ? content : JSON.stringify(content, null, 2));
      },
      async start(file, machine = tags.includes(WEBGPU.tag) ? 'with WebGPU' : 'without WebGPU or WebGL2') {
        await stop();
        const args = file === undefined ? [] : [path(file)];
        launched =
          project.name === 'electron'
            ? await launchOnDesktop(folder, args, { viewport, deviceScaleFactor, contextOptions })
            : await launchInBrowser(browserPage, folder, args);
        const { page } = launched;
        await watch(page);
        await disguiseAs(page, machine);
        await launched.load();
        if (file !== undefined) await untilShown(page, file);
        return page;
      },
      async show(effect, machine) {
        const file = `effect ${++shownCount}.sparkloom`;
        studio.write(file, effect);
        if (!launched) return { page: await studio.start(file, machine), file };
        const { page } = launched;
        await studio.answerDialog(file, () => page.keyboard.press('ControlOrMeta+O'));
        await untilShown(page, file);
        return { page, file };
      },
      answerDialog: (name, openDialog) => launched!.answerDialog(name && path(name), openDialog),
    };
    await use(studio);

    await stop();
    // On Windows, Chromium's helpers hold the profile's files for a moment after the app has ended.
    rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
    expect(errors, 'errors in the window').toEqual([]);
  },
});
