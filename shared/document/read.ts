import type { ZodType } from 'zod';
import { InputError } from '../input-error';
import { isRecord } from '../lookup';
import { parseToFirstIssue } from './first-issue';
import { causeOf } from './issue-words';
import { errorAtPath, readJson, splitByteOrderMark } from './read-json';
import { type Effect, effectSchema, FORMAT_VERSION } from './schema';
import { checkFileSize } from './utf8-file';
import { newerOrigin, NewerVersionError, type Versioned } from './version';

/** A kind of file that the studio keeps as JSON. */
export interface DocumentFormat extends Versioned {
  /** As in "this is not a Sparkloom effect". */
  readonly noun: string;
  readonly schema: ZodType;
}

export function readEffect(fileText: string): Effect {
  const format = { noun: 'effect', versionField: 'sparkloom', version: FORMAT_VERSION, schema: effectSchema };
  return readDocument(fileText, format) as Effect;
}

/** Gives the data itself, not zod's copy of it, which drops the fields that this version does not know. */
export function readDocument(fileText: string, format: DocumentFormat): unknown {
  checkFileSize(fileText.length);
  const [, text] = splitByteOrderMark(fileText);
  const origin = newerOrigin(text, format);
  if (origin) throw new NewerVersionError(`the file is ${origin}. Update Sparkloom to open it`);
  const data = readJson(text);
  checkKind(data, format);
  const { issue } = parseToFirstIssue(format.schema, data);
  if (issue) {
    const path = issue.path.filter((key) => typeof key !== 'symbol');
    const cause = issue.input === undefined ? 'is missing' : `is not valid: ${causeOf(issue)}`;
    throw errorAtPath(text, path, `"${path.join('.')}" ${cause}`);
  }
  return data;
}

function checkKind(data: unknown, { noun, versionField, version }: DocumentFormat): void {
  if (!isRecord(data) || !(versionField in data)) {
    throw new InputError(`this is not a Sparkloom ${noun}: it has no "${versionField}": ${version}`);
  }
}
