import { InputError } from '../input-error';
import { LIMITS } from './limits';
import { errorAtPath, readJson, splitByteOrderMark } from './read-json';
import { type Effect, effectSchema, FORMAT_VERSION } from './schema';

function checkSize(length: number): void {
  if (length > LIMITS.fileBytes) {
    throw new InputError(`the file is larger than the limit of ${LIMITS.fileBytes / 2 ** 20} MiB`);
  }
}

/** A byte order mark stays in the text, so that saving puts it back. */
export function decodeEffectText(bytes: Uint8Array): string {
  checkSize(bytes.length);
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    throw new InputError('the file is not UTF-8 text; save it again with the encoding UTF-8');
  }
}

export function readEffect(fileText: string): Effect {
  checkSize(fileText.length);
  const [, text] = splitByteOrderMark(fileText);
  const data = readJson(text);
  checkVersion(data);
  const issue = effectSchema.safeParse(data, { reportInput: true }).error?.issues[0];
  if (issue) {
    const path = issue.path.filter((key) => typeof key !== 'symbol');
    const cause = issue.input === undefined ? 'is missing' : `is not valid: ${lowerFirst(issue.message)}`;
    throw errorAtPath(text, path, `"${path.join('.')}" ${cause}`);
  }
  // The data itself, not zod's copy of it, which drops the fields that this version does not know.
  return data as Effect;
}

function checkVersion(data: unknown): void {
  if (typeof data !== 'object' || data === null || !('sparkloom' in data)) {
    throw new InputError(`this is not a Sparkloom effect: it has no "sparkloom": ${FORMAT_VERSION}`);
  }
  if (typeof data.sparkloom === 'number' && data.sparkloom > FORMAT_VERSION) {
    throw new InputError(
      `the file is from a newer Sparkloom (format version ${data.sparkloom}; this one reads up to ` +
        `${FORMAT_VERSION}). Update Sparkloom to open it`,
    );
  }
}

function lowerFirst(zodMessage: string): string {
  return zodMessage.replace(/^Invalid (input|option): /, '').replace(/^./, (first) => first.toLowerCase());
}
