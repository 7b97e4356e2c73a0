import { EventEmitter } from 'node:events';
import type { BrowserWindow, IpcMain, IpcRenderer, Session, WebContents, WebFrameMain } from 'electron';
import { eventsOf, newEvent, partOf } from './events';

type Argument<Call extends (...args: never[]) => unknown> = Parameters<Call>[0];

/** One `BrowserWindow`, its page, and the IPC between the two. `window` is what the shell gets. */
export class StandInWindow {
  readonly windowEvents = eventsOf<BrowserWindow>();
  readonly pageEvents = eventsOf<WebContents>();
  readonly state = {
    isMinimized: false,
    isDestroyed: false,
    isSpellChecked: true,
    shows: 0,
    loads: 0,
    url: '',
  };
  /** The sender of what the page sends. */
  frame: Pick<WebFrameMain, 'origin' | 'parent'> | null = null;
  /** Whether the page's `beforeunload` objects. */
  hasUnsavedWork = false;
  onPermissionRequest?: Argument<Session['setPermissionRequestHandler']>;
  onPermissionCheck?: Argument<Session['setPermissionCheckHandler']>;
  onWindowOpen?: Argument<WebContents['setWindowOpenHandler']>;
  readonly #toShell = new EventEmitter();
  readonly #toPage = new EventEmitter();
  readonly #handlers = new Map<string, Parameters<IpcMain['handle']>[1]>();

  readonly #ipc: IpcMain = partOf<IpcMain>({
    on: (channel, listener) => (this.#toShell.on(channel, listener), this.#ipc),
    off: (channel, listener) => (this.#toShell.off(channel, listener), this.#ipc),
    removeHandler: (channel) => void this.#handlers.delete(channel),
    handle: (channel, handler) => {
      if (this.#handlers.has(channel)) throw new Error(`${channel} has a handler already.`);
      this.#handlers.set(channel, handler);
    },
  });

  readonly ipcRenderer: IpcRenderer = partOf<IpcRenderer>({
    on: (channel, listener) => (this.#toPage.on(channel, listener), this.ipcRenderer),
    send: (channel, ...args) => void this.#toShell.emit(channel, this.#sender(), ...structuredClone(args)),
    invoke: async (channel, ...args) =>
      this.#handlers.get(channel)!(this.#sender(), ...structuredClone(args)),
  });

  readonly page = partOf<WebContents>({
    on: this.pageEvents.on,
    ipc: this.#ipc,
    session: partOf<Session>({
      setPermissionRequestHandler: (handler) => void (this.onPermissionRequest = handler),
      setPermissionCheckHandler: (handler) => void (this.onPermissionCheck = handler),
      setSpellCheckerEnabled: (isEnabled) => void (this.state.isSpellChecked = isEnabled),
    }),
    setWindowOpenHandler: (handler) => void (this.onWindowOpen = handler),
    isDestroyed: () => this.state.isDestroyed,
    reload: () => this.#load(this.state.url),
    forcefullyCrashRenderer: () => this.crash('killed'),
    send: (channel, ...args) => {
      this.#checkAlive();
      const event = partOf<Electron.IpcRendererEvent>({ sender: this.ipcRenderer });
      this.#toPage.emit(channel, event, ...structuredClone(args));
    },
  });

  readonly window = partOf<BrowserWindow>({
    on: this.windowEvents.on,
    webContents: this.page,
    loadURL: async (url) => this.#load(url),
    isDestroyed: () => this.state.isDestroyed,
    isMinimized: () => (this.#checkAlive(), this.state.isMinimized),
    show: () => void this.state.shows++,
    minimize: () => {
      this.state.isMinimized = true;
      this.windowEvents.fire('minimize');
    },
    restore: () => {
      this.state.isMinimized = false;
      this.windowEvents.fire('restore');
    },
    close: () => {
      const event = newEvent();
      if (this.hasUnsavedWork) this.pageEvents.fire('will-prevent-unload', event);
      if (!this.hasUnsavedWork || event.defaultPrevented) this.window.destroy();
    },
    destroy: () => {
      if (this.state.isDestroyed) return;
      this.state.isDestroyed = true;
      this.windowEvents.fire('closed');
    },
  });

  constructor(readonly options: Electron.BrowserWindowConstructorOptions) {}

  crash(reason: Electron.RenderProcessGoneDetails['reason']): void {
    this.hasUnsavedWork = false;
    this.pageEvents.fire('render-process-gone', newEvent(), { reason, exitCode: 1 });
  }

  hang(): void {
    this.windowEvents.fire('unresponsive');
  }

  recover(): void {
    this.windowEvents.fire('responsive');
  }

  /** The page tries each way to show `url`. Gives the ways that the shell has left open. */
  waysOutTo(url: string): string[] {
    const target = { url, isSameDocument: false, isMainFrame: true, frame: null };
    const [top, inner, webview] = [
      Object.assign(newEvent(), target),
      Object.assign(newEvent(), target),
      newEvent(),
    ];
    this.pageEvents.fire('will-navigate', top, url, false, true, 0, 0);
    this.pageEvents.fire('will-frame-navigate', inner);
    this.pageEvents.fire('will-attach-webview', webview, {}, { src: url });
    const isOpen = {
      navigation: !top.defaultPrevented,
      frame: !inner.defaultPrevented,
      webview: !webview.defaultPrevented,
      window: this.onWindowOpen?.(partOf<Electron.HandlerDetails>({ url })).action !== 'deny',
    };
    return Object.entries(isOpen).flatMap(([way, open]) => (open ? way : []));
  }

  /** Whether a request is granted, and whether a check passes. Without a handler Electron allows both. */
  permits(
    permission: Parameters<NonNullable<StandInWindow['onPermissionRequest']>>[1],
    mediaTypes?: ('audio' | 'video')[],
  ): [isGranted: boolean, passesCheck: boolean] {
    const from = { isMainFrame: true, requestingUrl: this.state.url };
    let isGranted = true;
    this.onPermissionRequest?.(this.page, permission, (answer) => (isGranted = answer), {
      ...from,
      mediaTypes,
    });
    const check = { ...from, mediaType: mediaTypes?.at(-1) };
    return [isGranted, this.onPermissionCheck?.(this.page, permission, this.state.url, check) ?? true];
  }

  #load(url: string): void {
    const { protocol, host } = new URL(url);
    this.#toPage.removeAllListeners();
    this.frame = { origin: `${protocol}//${host}`, parent: null };
    this.state.url = url;
    this.state.loads++;
    this.pageEvents.fire('did-navigate', newEvent(), url, 200, 'OK');
  }

  #sender(): Electron.IpcMainInvokeEvent {
    return partOf<Electron.IpcMainInvokeEvent>({
      senderFrame: this.frame && partOf<WebFrameMain>(this.frame),
    });
  }

  #checkAlive(): void {
    if (this.state.isDestroyed) throw new TypeError('Object has been destroyed');
  }
}
