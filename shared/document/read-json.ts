import { type JSONPath, parse, printParseErrorCode, visit } from 'jsonc-parser';
import { InputError } from '../input-error';
import { figure, quote } from '../messages';
import { LIMITS } from './limits';

export const JSON_DIALECT = { allowTrailingComma: true };

const SYNTAX_CAUSES: Record<ReturnType<typeof printParseErrorCode>, string> = {
  InvalidSymbol: 'this is not JSON; names and text go in straight double quotes',
  InvalidNumberFormat: 'this is not a valid number',
  PropertyNameExpected: 'a name in double quotes is expected',
  ValueExpected: 'a value is expected',
  ColonExpected: 'a colon is missing',
  CommaExpected: 'a comma is missing',
  CloseBraceExpected: 'a closing } is missing',
  CloseBracketExpected: 'a closing ] is missing',
  EndOfFileExpected: 'there is more text after the closing }',
  InvalidCommentToken: 'this comment is not valid',
  UnexpectedEndOfComment: 'this comment is never closed',
  UnexpectedEndOfString: 'this text has no closing quote',
  UnexpectedEndOfNumber: 'this number is not complete',
  InvalidUnicode: '\\u must be followed by four hex digits; in a path, use forward slashes',
  InvalidEscapeCharacter: 'this backslash starts no valid escape; in a path, use forward slashes',
  InvalidCharacter: 'this text holds a tab or another control character',
  '<unknown ParseErrorCode>': 'this is not JSON',
};

export function splitByteOrderMark(text: string): [mark: string, rest: string] {
  return text.startsWith('\uFEFF') ? ['\uFEFF', text.slice(1)] : ['', text];
}

function errorAtOffset(text: string, offset: number, cause: string): InputError {
  const lines = text.slice(0, offset).split(/\r\n|\r|\n/);
  return new InputError(`line ${lines.length}, column ${(lines.at(-1) ?? '').length + 1}: ${cause}`);
}

/** An error placed at `path`, or at as much of it as the text has. */
export function errorAtPath(text: string, path: JSONPath, cause: string): InputError {
  let found = 0;
  // A tree of the whole text would take fifty times its size.
  const meet = (
    offset: number,
    _length: number,
    _line: number,
    _column: number,
    pathOf: () => JSONPath,
  ): void => {
    if (pathOf().every((key, depth) => key === path[depth])) found = offset;
  };
  visit(
    text,
    { onObjectBegin: meet, onArrayBegin: meet, onLiteralValue: (_, ...place) => meet(...place) },
    JSON_DIALECT,
  );
  return errorAtOffset(text, found, cause);
}

/** Parses JSON as people type it, and stops at the first fault. Where a name may repeat, its last value counts. */
export function readJson(text: string, { mayRepeatNames = false } = {}): unknown {
  if (text.trim() === '') throw new InputError('the file is empty');
  const openScopes: Set<string>[] = [];
  let values = 0;
  const count = (offset: number): void => {
    if (++values <= LIMITS.jsonValues) return;
    throw errorAtOffset(
      text,
      offset,
      `the file holds more than the limit of ${figure(LIMITS.jsonValues)} values`,
    );
  };
  // Throwing from here also stops the parser's recursion before it can exhaust the stack.
  const open = (offset: number): void => {
    count(offset);
    if (openScopes.push(new Set()) > LIMITS.nesting) {
      throw errorAtOffset(text, offset, `the file is nested more than ${LIMITS.nesting} levels deep`);
    }
  };
  const close = (): void => void openScopes.pop();
  const claimName = (name: string, offset: number): void => {
    const names = openScopes.at(-1);
    if (name === '__proto__') throw errorAtOffset(text, offset, '"__proto__" cannot be used as a name');
    if (!mayRepeatNames && names?.has(name)) {
      throw errorAtOffset(text, offset, `${quote(name)} appears twice; rename or remove one of them`);
    }
    names?.add(name);
  };
  visit(
    text,
    {
      onObjectBegin: open,
      onArrayBegin: open,
      onObjectEnd: close,
      onArrayEnd: close,
      onObjectProperty: claimName,
      onLiteralValue: (_, offset) => count(offset),
      onError: (code, offset, length) => {
        const isCutShort = openScopes.length > 0 && offset + length >= text.length;
        // Python writes these into JSON.
        const isNoNumber = /^(NaN|Infinity)$/.test(text.slice(offset, offset + length));
        const cause = SYNTAX_CAUSES[isNoNumber ? 'InvalidNumberFormat' : printParseErrorCode(code)];
        throw errorAtOffset(text, offset, isCutShort ? `the file seems to be cut short: ${cause}` : cause);
      },
    },
    JSON_DIALECT,
  );
  return parse(text, [], JSON_DIALECT);
}
