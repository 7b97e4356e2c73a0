import { existsSync, readdirSync } from 'node:fs';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const EFFECTS = fileURLToPath(new URL('../../../shared/samples/effects/', import.meta.url));

/** Other projects' effects, which are read where they lie and are not ours to ship: each one's path, by its name. */
export function effectSamples(pattern) {
  if (!existsSync(EFFECTS)) {
    console.warn('The sample effects are absent, so the tests on them are skipped.');
    return new Map();
  }
  const names = readdirSync(EFFECTS, { recursive: true }).map((name) => name.replaceAll(sep, '/'));
  return new Map(names.filter((name) => pattern.test(name)).map((name) => [name, join(EFFECTS, name)]));
}
