import type {
  App,
  BrowserWindow,
  CommandLine,
  ContextBridge,
  Dialog,
  Menu,
  Protocol,
  WebUtils,
} from 'electron';
import { eventsOf, newEvent, partOf } from './events';
import { StandInWindow } from './window';

type MenuTemplate = Parameters<typeof Menu.buildFromTemplate>[0];

interface Machine {
  isPackaged: boolean;
  documentsFolder: string;
  /** Chromium's switches, as the user typed them. */
  switches?: Record<string, string>;
  /** The instance that is running already. */
  first?: StandInElectron;
}

/** A message box that is showing. */
interface Question extends Electron.MessageBoxOptions {
  press(button: string): void;
}

/**
 * Stands in for Electron, whose binary the tests do without. `npm run typecheck` holds each member and event to
 * Electron's own declarations. What it does, and refuses, follows their comments.
 */
export class StandInElectron {
  readonly windows: StandInWindow[] = [];
  readonly questions = new Set<Question>();
  readonly schemes: Electron.CustomScheme[] = [];
  readonly switches: Record<string, string>;
  /** What the preload has given the page. */
  readonly exposed: Record<string, unknown> = {};
  readonly pathsOfFiles = new Map<unknown, string>();
  /** What the next file dialog is answered with. None cancels it. */
  picked: string[] = [];
  menu: MenuTemplate = [];
  profile = '';
  hasQuit = false;
  /** What `import … from 'electron'` gives. */
  readonly module: Partial<Record<keyof typeof Electron.CrossProcessExports, unknown>>;
  readonly #events = eventsOf<App>();
  readonly #protocols = new Map<string, Parameters<Protocol['handle']>[1]>();
  #isReady = false;
  #becomeReady = (): void => undefined;

  constructor(machine: Machine) {
    this.switches = { ...machine.switches };
    const open = (options: Electron.BrowserWindowConstructorOptions): BrowserWindow => this.#open(options);
    const renderer = (): Electron.IpcRenderer => this.windows[0]!.ipcRenderer;
    const templates = new Map<Menu | null, MenuTemplate>();
    this.module = {
      app: this.#app(machine),
      dialog: this.#dialog(),
      // A function that returns an object serves as a constructor.
      BrowserWindow: function (options: Electron.BrowserWindowConstructorOptions) {
        return open(options);
      },
      Menu: partOf<typeof Menu>({
        buildFromTemplate(template) {
          const menu = partOf<Menu>({});
          templates.set(menu, template);
          return menu;
        },
        setApplicationMenu: (menu) => void (this.menu = templates.get(menu) ?? []),
      }),
      protocol: partOf<Protocol>({
        registerSchemesAsPrivileged: (schemes) => void (this.#needs('before'), this.schemes.push(...schemes)),
        handle: (scheme, handler) => void (this.#needs('after'), this.#protocols.set(scheme, handler)),
      }),
      contextBridge: partOf<ContextBridge>({
        exposeInMainWorld: (key, api) => void (this.exposed[key] = api),
      }),
      webUtils: partOf<WebUtils>({ getPathForFile: (file) => this.pathsOfFiles.get(file) ?? '' }),
      ipcRenderer: partOf<Electron.IpcRenderer>({
        on: (...args) => renderer().on(...args),
        send: (...args) => renderer().send(...args),
        invoke: (...args) => renderer().invoke(...args),
      }),
    };
  }

  async becomeReady(): Promise<void> {
    this.#isReady = true;
    this.#becomeReady();
    await new Promise(setImmediate);
  }

  /** As Cmd+Q does. A window that stays open cancels it. */
  quit(): void {
    for (const { window } of this.windows) if (!window.isDestroyed()) window.close();
    this.hasQuit = this.windows.every(({ state }) => state.isDestroyed);
  }

  /** As the Finder does. Tells whether the app took the file. */
  openFile(path: string): boolean {
    const event = newEvent();
    this.#events.fire('open-file', event, path);
    return event.defaultPrevented;
  }

  async fetch(url: string): Promise<Response> {
    return this.#protocols.get(new URL(url).protocol.slice(0, -1))!(new Request(url));
  }

  #app({ isPackaged, documentsFolder, first }: Machine): App {
    const ready = new Promise<void>((resolve) => (this.#becomeReady = resolve));
    return partOf<App>({
      isPackaged,
      on: this.#events.on,
      whenReady: () => ready,
      quit: () => this.quit(),
      setName: () => undefined,
      getPath: () => documentsFolder,
      setPath: (_name, path) => void (this.#needs('before'), (this.profile = path)),
      disableDomainBlockingFor3DAPIs: () => this.#needs('before'),
      commandLine: partOf<CommandLine>({
        getSwitchValue: (name) => this.switches[name] ?? '',
        appendSwitch: (name, value = '') => void (this.#needs('before'), (this.switches[name] = value)),
      }),
      requestSingleInstanceLock: (data) => {
        if (first?.profile !== this.profile) return true;
        const argv = [...process.argv, '--original-process-start-time', '1'];
        first.#events.fire('second-instance', newEvent(), argv, process.cwd(), structuredClone(data));
        return false;
      },
    });
  }

  #dialog(): Dialog {
    return partOf<Dialog>({
      showOpenDialog: async () => ({ canceled: this.picked.length === 0, filePaths: this.picked }),
      showSaveDialog: async () => ({ canceled: this.picked.length === 0, filePath: this.picked[0] ?? '' }),
      showMessageBox: (
        ...args: [Electron.BaseWindow, Electron.MessageBoxOptions] | [Electron.MessageBoxOptions]
      ) =>
        new Promise((resolve) => {
          const options = args.length === 2 ? args[1] : args[0];
          const answer = (response: number): void => {
            this.questions.delete(question);
            resolve({ response, checkboxChecked: false });
          };
          const question: Question = {
            ...options,
            press: (button) => answer(options.buttons!.indexOf(button)),
          };
          options.signal?.addEventListener('abort', () => answer(options.cancelId!));
          this.questions.add(question);
        }),
    });
  }

  #open(options: Electron.BrowserWindowConstructorOptions): BrowserWindow {
    this.#needs('after');
    const opened = new StandInWindow(options);
    this.windows.push(opened);
    this.#events.fire('web-contents-created', newEvent(), opened.page);
    opened.window.on('closed', () => queueMicrotask(() => this.#events.fire('window-all-closed')));
    return opened.window;
  }

  #needs(time: 'before' | 'after'): void {
    if (this.#isReady !== (time === 'after'))
      throw new Error(`This call must come ${time} the app is ready.`);
  }
}
