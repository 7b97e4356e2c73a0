import { Console } from 'node:console';
import { Writable } from 'node:stream';

/** What a terminal would obey, or would reorder a line by. */
const ORDERS = /(?![\n\t])[\p{Cc}\p{Bidi_Control}]/gu;

/** Escaped as JSON does, so that JSON keeps its meaning. */
export const printable = (text: string): string =>
  text.replace(ORDERS, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`);

const printingTo = (stream: NodeJS.WriteStream): Writable =>
  new Writable({
    decodeStrings: false,
    write(text: string, _encoding, done): void {
      stream.write(printable(text));
      done();
    },
  });

/** Names and paths from a file reach most messages, so they are made harmless here, for every command. */
export const createPlainConsole = (): Console =>
  new Console(printingTo(process.stdout), printingTo(process.stderr));
