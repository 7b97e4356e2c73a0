import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import envPaths from 'env-paths';
import { parse } from 'jsonc-parser';
import * as z from 'zod';
import { DEFAULT_PREFERENCES, type Preferences } from '#shared/preferences';
import { writeFileAtomically } from './files';

export const preferencesSchema = z.object({
  anglesInDegrees: z.boolean().default(DEFAULT_PREFERENCES.anglesInDegrees),
});

/** A file, because a browser keeps its storage by port, and the studio's port changes with each start. */
function preferencesPath(): string {
  return join(
    process.env.SPARKLOOM_CONFIG ?? envPaths('sparkloom', { suffix: '' }).config,
    'preferences.json',
  );
}

/** A missing or damaged file gives the defaults: it must not keep the studio from starting. */
export async function readPreferences(): Promise<Preferences> {
  const text = await readFile(preferencesPath(), 'utf8').catch(() => '');
  return preferencesSchema.safeParse(parse(text)).data ?? DEFAULT_PREFERENCES;
}

export function writePreferences(preferences: Preferences): Promise<void> {
  return writeFileAtomically(preferencesPath(), `${JSON.stringify(preferences, null, 2)}\n`);
}
