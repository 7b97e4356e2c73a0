import { parse, parseTree } from 'jsonc-parser';
import { present } from '../lookup';
import { formatJson } from './format-json';
import { JsonPatcher } from './patch-json';
import { JSON_DIALECT, splitByteOrderMark } from './read-json';
import type { Effect } from './schema';

export const writeEffect: (effect: Effect, originalText?: string) => string = writeDocument;

/** The text to save. Given the text that the document was read from, only what changed is rewritten. */
export function writeDocument(document: object, originalText?: string): string {
  if (originalText === undefined) {
    return `${formatJson(undefined, document, '', { newline: '\n', indentUnit: '  ' })}\n`;
  }
  const [mark, text] = splitByteOrderMark(originalText);
  const root = present(parseTree(text, [], JSON_DIALECT), 'the original document');
  const patcher = new JsonPatcher(text, {
    newline: /\r\n|\r|\n/.exec(text)?.[0] ?? '\n',
    indentUnit: /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ',
  });
  const body = patcher.patch(root, parse(text, [], JSON_DIALECT), document);
  return mark + text.slice(0, root.offset) + body + text.slice(root.offset + root.length);
}
