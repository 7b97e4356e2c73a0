import { build, parseBinary } from 'plist';
import { LIMITS } from '../document/limits';
import { InputError } from '../input-error';

const BINARY_PLIST = 'bplist';
/** About what the tags and the indent of one value take. */
const TAG_CHARACTERS = 64;
/** Enough of a file to tell text from anything else. */
export const SNIFF_BYTES = 1024;

const decode = (bytes: Uint8Array, encoding: string, fatal = false): string =>
  new TextDecoder(encoding, { fatal, ignoreBOM: false }).decode(bytes);

const isBinaryPlist = (bytes: Uint8Array): boolean =>
  String.fromCharCode(...bytes.subarray(0, BINARY_PLIST.length)) === BINARY_PLIST;

/** What Notepad and PowerShell call "Unicode". Without a byte order mark, the first character tells. */
function utf16Of([first = 0, second = 0]: Uint8Array): string | undefined {
  const opens = (code: number): boolean => /[\uFEFF<{]/.test(String.fromCharCode(code));
  if (opens(first + 256 * second)) return 'utf-16le';
  return opens(256 * first + second) ? 'utf-16be' : undefined;
}

/** Whether a file that starts like this could be JSON, XML or a property list. */
export function startsLikeData(start: Uint8Array): boolean {
  return isBinaryPlist(start) || /^\s*([<{[/]|$)/.test(decode(start, utf16Of(start) ?? 'utf-8'));
}

/** A binary list can hold one part many times over, and so stand for far more text than its own size. */
function checkLength(list: unknown): void {
  let characters = 0;
  JSON.stringify(list, (key, part: unknown) => {
    const isText = typeof part === 'string' || part instanceof Uint8Array;
    characters += TAG_CHARACTERS + key.length + (isText ? part.length : 0);
    if (characters > LIMITS.importBytes) throw new InputError('this binary property list holds too much');
    return isText ? '' : part;
  });
}

/** Xcode makes a property list binary when it builds an app. */
function asXml(binaryPlist: Uint8Array): string {
  try {
    const list = parseBinary(binaryPlist, { bigint: false });
    checkLength(list);
    return build(list);
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError('this binary property list is damaged', { cause: error });
  }
}

/** The text of another tool's file, in whichever encoding that wrote it. Undefined for binary data. */
export function decodeForeignText(bytes: Uint8Array): string | undefined {
  if (isBinaryPlist(bytes)) return asXml(bytes);
  const utf16 = utf16Of(bytes);
  if (utf16) return decode(bytes, utf16);
  if (bytes.subarray(0, SNIFF_BYTES).includes(0)) return undefined;
  try {
    return decode(bytes, 'utf-8', true);
  } catch {
    // Old editors wrote names in the machine's own code page. The numbers are the same in all of those.
    return decode(bytes, 'windows-1252');
  }
}
