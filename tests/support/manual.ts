import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../build/paths.js';

/** The text of a page such as `docs/runtime.md`. */
export const readManual = (page) => readFileSync(join(ROOT, page), 'utf8').replaceAll('\r\n', '\n');

/** A page's fenced blocks of one language, in order. */
export function samplesOf(page, language = 'ts') {
  return [...readManual(page).matchAll(/^```(\w+)\n(.*?)^```$/gms)]
    .filter(([, tag]) => tag === language)
    .map(([, , code]) => code);
}
