import type { ZodType } from 'zod';
import { InputError } from '../input-error';
import { isRecord } from './format-json';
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

/** A kind of file that the studio keeps as JSON. */
export interface DocumentFormat {
  /** As in "this is not a Sparkloom effect". */
  readonly noun: string;
  readonly versionField: string;
  readonly version: number;
  readonly schema: ZodType;
}

/** Such a file is neither read nor replaced. */
export class NewerVersionError extends InputError {}

export function readEffect(fileText: string): Effect {
  const format = { noun: 'effect', versionField: 'sparkloom', version: FORMAT_VERSION, schema: effectSchema };
  return readDocument(fileText, format) as Effect;
}

/** Gives the data itself, not zod's copy of it, which drops the fields that this version does not know. */
export function readDocument(fileText: string, format: DocumentFormat): unknown {
  checkSize(fileText.length);
  const [, text] = splitByteOrderMark(fileText);
  const data = readJson(text);
  checkVersion(data, format);
  const issue = format.schema.safeParse(data, { reportInput: true }).error?.issues[0];
  if (issue) {
    const path = issue.path.filter((key) => typeof key !== 'symbol');
    const cause = issue.input === undefined ? 'is missing' : `is not valid: ${lowerFirst(issue.message)}`;
    throw errorAtPath(text, path, `"${path.join('.')}" ${cause}`);
  }
  return data;
}

function checkVersion(data: unknown, { noun, versionField, version }: DocumentFormat): void {
  if (!isRecord(data) || !(versionField in data)) {
    throw new InputError(`this is not a Sparkloom ${noun}: it has no "${versionField}": ${version}`);
  }
  const found = data[versionField];
  if (typeof found === 'number' && found > version) {
    throw new NewerVersionError(
      `the file is from a newer Sparkloom (format version ${found}; this one reads up to ` +
        `${version}). Update Sparkloom to open it`,
    );
  }
}

function lowerFirst(zodMessage: string): string {
  return zodMessage.replace(/^Invalid (input|option): /, '').replace(/^./, (first) => first.toLowerCase());
}
