import type { IpcMainEvent, IpcMainInvokeEvent, WebContents } from 'electron';
import * as z from 'zod';
import type { HostPort } from '#shared/host-api';
import { APP_ORIGIN } from './app-protocol';

/** IPC with the document that a page shows now. It hears only the top frame of our own origin. */
export class PageLink {
  readonly #page: WebContents;
  readonly #ending = new AbortController();
  /** Aborts when the document has gone. */
  readonly ended = this.#ending.signal;

  constructor(page: WebContents) {
    this.#page = page;
  }

  send(channel: string, value: unknown): void {
    if (!this.ended.aborted && !this.#page.isDestroyed()) this.#page.send(channel, value);
  }

  listen<Value>(channel: string, schema: z.ZodType<Value>, receive: (value: Value) => unknown): void {
    const { ipc } = this.#page;
    const listener = (event: IpcMainEvent, value: unknown): void =>
      void accept(event, schema, value, receive).catch(console.error);
    ipc.on(channel, listener);
    this.ended.addEventListener('abort', () => ipc.off(channel, listener));
  }

  /** For a call that the page waits for. */
  handle<Value>(channel: string, schema: z.ZodType<Value>, receive: (value: Value) => unknown): void {
    const { ipc } = this.#page;
    ipc.handle(channel, (event, value: unknown) => accept(event, schema, value, receive));
    this.ended.addEventListener('abort', () => ipc.removeHandler(channel));
  }

  port(channel: string): HostPort {
    return {
      post: (message) => this.send(channel, message),
      listen: (receive) => this.listen(channel, z.instanceof(Uint8Array), receive),
    };
  }

  end(): void {
    this.#ending.abort();
  }
}

async function accept<Value>(
  { senderFrame }: IpcMainEvent | IpcMainInvokeEvent,
  schema: z.ZodType<Value>,
  value: unknown,
  receive: (value: Value) => unknown,
): Promise<void> {
  if (senderFrame?.parent !== null || senderFrame.origin !== APP_ORIGIN) {
    throw new Error("A message was refused: it is not from the studio's page.");
  }
  await receive(schema.parse(value));
}
