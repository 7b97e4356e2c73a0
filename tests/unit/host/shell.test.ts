import { existsSync } from 'node:fs';
import { relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { connectRpc } from '#shared/host-rpc';
import { Recovery } from '../../../electron/host/recovery';
// Loaded now, so that the host sees the system that it runs on, and not the one that a test pretends.
import '../../../electron/shell/studio-window';
import { DROP_CHANNEL, HOST_CHANNEL } from '../../../electron/shell/channel';
import { effectOf, life, system } from '../../support/effects';
import { StandInElectron } from '../support/electron/electron';
import { muteConsole } from '../support/mute-console';
import { tempFolder } from '../../support/temp-folder';

/** Each launch fills it anew. */
const electronModule = vi.hoisted(() => ({}));
vi.mock('electron', () => electronModule);

let runs = 0;
const runAfresh = (entry) => import(/* @vite-ignore */ `../../../electron/shell/${entry}.ts?run=${runs++}`);

const EFFECT = JSON.stringify(effectOf(system(life(1))));
const EDITED = JSON.stringify(effectOf(system(life(2))));

/** A user's machine: a folder with a file of each kind, and settings of its own. */
function newMachine() {
  const folder = tempFolder();
  vi.stubEnv('SPARKLOOM_CONFIG', folder.path('settings'));
  onTestFinished(() => void vi.unstubAllEnvs());
  const files = [
    folder.write('fire ball.sparkloom', EFFECT),
    folder.write('héros.sparkatlas', '{ "sparkatlas": 1, "frames": [] }'),
    folder.write('game.sparkpack', '{ "sparkpack": 1, "effects": [] }'),
  ];
  return { folder, files };
}

/** Runs the real main.ts, up to where it waits for `ready`. */
async function launch({ folder }, args = [], { platform = 'linux', isPackaged = true, ...rest } = {}) {
  const electron = new StandInElectron({ isPackaged, documentsFolder: folder.root, ...rest });
  // A page that is open keeps its own IPC.
  const { ipcRenderer, ...inMainProcess } = electron.module;
  Object.assign(electronModule, inMainProcess);
  const real = { argv: process.argv, platform: process.platform };
  const pretend = (values) => {
    process.argv = values.argv;
    Object.defineProperty(process, 'platform', { value: values.platform });
  };
  pretend({ argv: ['sparkloom', ...args], platform });
  await runAfresh('main').finally(() => pretend(real));
  onTestFinished(async () => {
    electron.windows[0]?.window.destroy();
    // This waits for the host that has gone to let go of the folder.
    await new Recovery().claimAbandoned();
  });
  return electron;
}

/** Runs the real preload, and connects to what it exposes as the page does. */
async function loadPage(electron) {
  electronModule.ipcRenderer = electron.module.ipcRenderer;
  await runAfresh('preload');
  const { sparkloomHostPort, sparkloomMenuPort, sparkloomDesktop: desktop } = electron.exposed;
  const host = connectRpc(sparkloomHostPort, {});
  /** What the page does at its start. Gives the list of the documents that it opens, which goes on growing. */
  async function openHandedFiles() {
    const opened = [await host.openStartupFile()].filter(Boolean);
    desktop.watchHandedFiles(async (path) => opened.push(await host.openDroppedFile(path)));
    return () => opened.map(({ kind, file }) => [kind, file.path]);
  }
  return { host, desktop, menuPort: sparkloomMenuPort, openHandedFiles };
}

async function start(args = [], options = {}, machine = newMachine()) {
  const electron = await launch(machine, args, options);
  await electron.becomeReady();
  return { ...machine, electron, shown: electron.windows[0], ...(await loadPage(electron)) };
}

const eventually = (read) => expect.poll(read, { interval: 5, timeout: 30_000 });
const kindsOf = (files) => ['effect', 'atlas', 'pack'].map((kind, at) => [kind, files[at]]);

describe('the window', () => {
  test('is sandboxed, and can reach nothing but its own page', async () => {
    const { electron, shown } = await start();
    // Whole, so that an option which loosens Electron's defaults cannot join unseen.
    expect(shown.options.webPreferences).toEqual({
      preload: expect.stringMatching(/preload\.cjs$/),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      backgroundThrottling: false,
      spellcheck: false,
    });
    expect(existsSync(shown.options.icon)).toBe(true);
    expect(shown.state).toMatchObject({ url: 'app://sparkloom/', isSpellChecked: false });
    expect(electron.schemes).toEqual([
      { scheme: 'app', privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true } },
    ]);
    for (const url of ['https://example.invalid/', 'file:///a.html', 'app://sparkloom/other'])
      expect(shown.waysOutTo(url)).toEqual([]);
    expect(Object.entries(electron.exposed).map(([name, api]) => [name, Object.keys(api)])).toEqual([
      ['sparkloomHostPort', ['post', 'listen']],
      ['sparkloomMenuPort', ['post', 'listen']],
      ['sparkloomDesktop', ['pathsOfDropped', 'watchHandedFiles', 'watchHidden']],
    ]);
  });

  test('may have the clipboard, the full screen and the microphone, and nothing else', async () => {
    const { shown } = await start();
    for (const asked of [
      ['clipboard-read'],
      ['clipboard-sanitized-write'],
      ['fullscreen'],
      ['media', ['audio']],
    ])
      expect(shown.permits(...asked), String(asked)).toEqual([true, true]);
    const media = [['video'], ['audio', 'video'], [], undefined].map((types) => ['media', types]);
    const others = [
      'geolocation',
      'notifications',
      'openExternal',
      'fileSystem',
      'display-capture',
      'unknown',
    ];
    for (const asked of [...media, ...others.map((permission) => [permission, ['audio']])])
      expect(shown.permits(...asked), String(asked)).toEqual([false, false]);
  });

  test.each([
    ['linux', {}, { 'enable-unsafe-webgpu': '', 'enable-features': 'Vulkan' }],
    ['linux', { 'enable-features': 'A,B' }, { 'enable-unsafe-webgpu': '', 'enable-features': 'A,B,Vulkan' }],
    ['darwin', {}, {}],
    ['win32', {}, {}],
  ])('gets WebGPU on %s, given the switches %j', async (platform, switches, expected) => {
    expect((await launch(newMachine(), [], { platform, switches })).switches).toEqual(expected);
  });

  test('tells its page when it is minimised, and what is picked from its menus', async () => {
    const { electron, shown, desktop, menuPort } = await start();
    const [watchHidden, pickMenuItem] = [vi.fn(), vi.fn()];
    desktop.watchHidden(watchHidden);
    shown.window.minimize();
    shown.window.restore();
    expect(watchHidden.mock.calls).toEqual([[true], [false]]);

    const shell = connectRpc(menuPort, { pickMenuItem });
    const items = [{ id: 'save', title: 'Save', enabled: true }];
    await shell.showMenus({ menus: [{ title: 'File', items }], typing: false });
    await expect(shell.showMenus({ menus: [{ role: 'reload' }], typing: false })).rejects.toThrow('title');
    electron.menu.find(({ label }) => label === 'File').submenu[0].click({}, shown.window, {});
    await eventually(() => pickMenuItem.mock.calls).toEqual([['save']]);
  });
});

describe('IPC', () => {
  test('reaches the files that the user picks or drops, and no others', async () => {
    const { electron, host, desktop, files, folder } = await start();
    expect(await host.pickDocument()).toBeUndefined();
    electron.picked = [files[0]];
    const { id } = await host.pickDocument();
    electron.picked = [folder.path('copy')];
    await host.saveDocumentAs(id, EDITED, 'copy');
    expect(JSON.parse(folder.read('copy.sparkloom'))).toEqual(JSON.parse(EDITED));

    await expect(host.openDroppedFile(files[1])).rejects.toThrow('drop this on the window first');
    const [onDisk, inMemory] = [{}, {}];
    electron.pathsOfFiles.set(onDisk, files[1]);
    expect(await desktop.pathsOfDropped([onDisk, inMemory])).toEqual([files[1], '']);
    expect(await host.openDroppedFile(files[1])).toMatchObject({ kind: 'atlas' });
  });

  test('refuses arguments of the wrong type, and goes on', async () => {
    const { shown, host, files } = await start();
    const logged = muteConsole('error');
    await expect(host.openExample(7)).rejects.toThrow('expected string');
    await expect(shown.ipcRenderer.invoke(DROP_CHANNEL, files[0])).rejects.toThrow('expected array');
    for (const message of ['text', undefined, Uint8Array.of(255)])
      shown.ipcRenderer.send(HOST_CHANNEL, message);
    expect(await host.listExamples()).toContain('campfire');
    expect(logged).toHaveBeenCalledTimes(3);
  });

  test.each([
    ['another origin', { origin: 'app://other', parent: null }],
    ['an inner frame', { origin: 'app://sparkloom', parent: {} }],
    ['a frame that has gone', null],
  ])('does not hear %s', async (_name, stranger) => {
    const { shown, host, files } = await start();
    const logged = muteConsole('error');
    const { frame } = shown;
    shown.frame = stranger;
    await expect(shown.ipcRenderer.invoke(DROP_CHANNEL, files)).rejects.toThrow('refused');
    void host.createDocument('effect');
    await eventually(() => String(logged.mock.calls)).toContain('refused');
    shown.frame = frame;
    await expect(host.openDroppedFile(files[0])).rejects.toThrow('drop this');
    expect(await host.createDocument('effect')).toMatchObject({ id: 0 });
  });
});

describe('files from the system', () => {
  test.each([
    ['packaged', true, []],
    ['from a checkout', false, ['--inspect=0', 'dist/shell/main.js']],
  ])('open from the arguments of an app that is %s', async (_name, isPackaged, before) => {
    const machine = newMachine();
    const [effect, atlas, pack] = machine.files;
    const args = [...before, effect, '--no-sandbox', pathToFileURL(atlas).href, relative('.', pack)];
    const opened = await (await start(args, { isPackaged }, machine)).openHandedFiles();
    await eventually(opened).toEqual(kindsOf(machine.files));
  });

  test('open from the Finder before the app is ready, while its page loads, and later', async () => {
    const machine = newMachine();
    const electron = await launch(machine, [], { platform: 'darwin' });
    expect(electron.openFile(machine.files[0])).toBe(true);
    await electron.becomeReady();
    electron.openFile(machine.files[1]);
    const opened = await (await loadPage(electron)).openHandedFiles();
    electron.openFile(machine.files[2]);
    await eventually(opened).toEqual(kindsOf(machine.files));

    electron.windows[0].window.destroy();
    expect(() => electron.openFile(machine.files[0])).not.toThrow();
  });

  test('pass from a second instance to the first, which comes forward', async () => {
    const first = await start();
    const opened = await first.openHandedFiles();
    first.shown.window.minimize();
    const args = first.files.map((path) => relative('.', path));
    const second = await launch(first, args, { first: first.electron });
    await second.becomeReady();
    expect(second).toMatchObject({ hasQuit: true, windows: [] });
    expect(first.shown.state).toMatchObject({ isMinimized: false, shows: 1 });
    await eventually(opened).toEqual(kindsOf(first.files));

    const withOwnSettings = await launch(newMachine(), [], { first: first.electron });
    expect(withOwnSettings.hasQuit).toBe(false);
    expect(existsSync(withOwnSettings.profile)).toBe(true);
  });
});

describe('with unsaved work', () => {
  async function startEditing() {
    const machine = newMachine();
    const started = await start([machine.files[0]], {}, machine);
    await started.host.autosave((await started.host.openStartupFile()).id, EDITED);
    started.shown.hasUnsavedWork = true;
    const questions = () => [...started.electron.questions];
    async function press(button) {
      questions()[0].press(button);
      await new Promise(setImmediate);
    }
    return { ...started, questions, press };
  }

  async function expectRecovered(host) {
    const { documents } = await host.recoverDocuments();
    expect(documents.map(({ text }) => JSON.parse(text))).toEqual([JSON.parse(EDITED)]);
  }

  test.each([
    ['closing the window', ({ shown }) => shown.window.close()],
    ['Cmd+Q', ({ electron }) => electron.quit()],
  ])('%s shows the page, and waits until that has asked', async (_name, leave) => {
    const started = await startEditing();
    const { electron, shown } = started;
    shown.window.minimize();
    leave(started);
    expect(shown.state).toMatchObject({ isDestroyed: false, isMinimized: false });
    expect(electron.hasQuit).toBe(false);

    shown.hasUnsavedWork = false;
    shown.window.close();
    await eventually(() => electron.hasQuit).toBe(true);
  });

  test('a page that crashes is reloaded, and gets its work back', async () => {
    const { electron, shown, questions, press } = await startEditing();
    shown.hang();
    shown.crash('oom');
    expect(questions()).toMatchObject([
      { message: expect.stringContaining('oom'), buttons: ['Reload', 'Quit'] },
    ]);
    await press('Reload');
    expect(shown.state.loads).toBe(2);
    const { host } = await loadPage(electron);
    await expectRecovered(host);
  });

  test('a page that hangs is waited for, or stopped and reloaded with its work', async () => {
    const { electron, shown, questions, press } = await startEditing();
    shown.hang();
    shown.recover();
    expect(questions()).toEqual([]);
    shown.hang();
    expect(questions()[0].buttons[questions()[0].cancelId]).toBe('Wait');
    await press('Wait');
    expect(shown.state).toMatchObject({ loads: 1, isDestroyed: false });

    shown.hang();
    await press('Reload');
    await eventually(() => shown.state.loads).toBe(2);
    expect(questions()).toEqual([]);
    await expectRecovered((await loadPage(electron)).host);
  });

  test.each(['hang', 'crash'])('quitting after a %s leaves the work to the next start', async (mishap) => {
    const started = await startEditing();
    started.shown[mishap]('crashed');
    await started.press('Quit');
    expect(started.electron.hasQuit).toBe(true);
    await expectRecovered((await start([], {}, started)).host);
  });
});
