import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parse } from 'jsonc-parser';
import { ROOT } from './paths.js';

export const STARTER_PACK = join(ROOT, 'assets/packs/starter.sparkpack');
export const PREVIEWS_FOLDER = join(ROOT, 'renderer/gallery/previews');
export const SOURCES_RECORD = join(PREVIEWS_FOLDER, 'sources.json');

/** @type {(key: string, value: unknown) => unknown} Tidying a graph or moving the view changes no bake. */
const withoutLayout = (key, value) => (['notes', 'at', 'focus'].includes(key) ? undefined : value);

/** @returns {Record<string, string>} For each effect of the starter pack, a digest of all that its previews show. */
export function gallerySources() {
  /** @type {{ defaults: unknown, effects: { file: string }[] }} */
  const { defaults, effects } = parse(readFileSync(STARTER_PACK, 'utf8'));
  const digests = effects.map((entry) => {
    const path = join(dirname(STARTER_PACK), entry.file);
    /** @type {{ textures?: Record<string, { file: string }> }} */
    const effect = parse(readFileSync(path, 'utf8'));
    const hash = createHash('sha256').update(JSON.stringify([defaults, entry, effect], withoutLayout));
    for (const { file } of Object.values(effect.textures ?? {}))
      hash.update(readFileSync(join(dirname(path), file)));
    return [entry.file.replace('../effects/', ''), hash.digest('hex').slice(0, 16)];
  });
  return Object.fromEntries(digests);
}
