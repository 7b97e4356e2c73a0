import { existsSync, readdirSync } from 'node:fs';
import { join, sep } from 'node:path';
import { ROOT } from '../../build/paths.js';

/** Other projects' files are not ours to ship, so tests read them beside the checkout, and skip where they are absent. */
export const referencePath = (...parts) => join(ROOT, '../shared', ...parts);

const EFFECTS = referencePath('samples/effects');

/** Other projects' effects: each one's path, by its name. */
export function effectSamples(pattern) {
  if (!existsSync(EFFECTS)) {
    console.warn('The sample effects are absent, so the tests on them are skipped.');
    return new Map();
  }
  const names = readdirSync(EFFECTS, { recursive: true }).map((name) => name.replaceAll(sep, '/'));
  return new Map(names.filter((name) => pattern.test(name)).map((name) => [name, join(EFFECTS, name)]));
}
