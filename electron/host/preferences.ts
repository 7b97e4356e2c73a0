import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parse } from 'jsonc-parser';
import * as z from 'zod';
import { own } from '#shared/lookup';
import { DEFAULT_PREFERENCES, type Preferences } from '#shared/preferences';
import { writeFileAtomically } from './files';
import { takingTurns } from './in-turn';
import { refuseNewerAt } from './newer-file';
import { settingsFolder } from './studio-folders';

const FORMAT = { versionField: 'version', version: 1 };

const previewLookSchema = z
  .object({
    color: z.string().regex(/^#[0-9a-f]{6}$/i),
    checker: z.boolean(),
    grid: z.boolean(),
    hidesGizmos: z.boolean(),
  })
  .partial();

export const preferencesSchema = z.object({
  anglesInDegrees: z.boolean().default(DEFAULT_PREFERENCES.anglesInDegrees),
  preview: previewLookSchema.optional().catch(undefined),
  layout: z.unknown().optional(),
  recentCommands: z.array(z.string()).optional().catch([]),
});

/** The export folders, by a pack's path, give the right to write there. So the window can neither see nor set them. */
const storedSchema = preferencesSchema.extend({ exportFolders: z.record(z.string(), z.string()).optional() });
type Stored = z.infer<typeof storedSchema>;

/** A file, because a browser keeps its storage by port, and the studio's port changes with each start. */
function preferencesPath(): string {
  return join(settingsFolder(), 'preferences.json');
}

/** A missing or damaged file gives the defaults: it must not keep the studio from starting. */
async function readStored(): Promise<Stored> {
  const text = await readFile(preferencesPath(), 'utf8').catch(() => '');
  return storedSchema.safeParse(parse(text)).data ?? DEFAULT_PREFERENCES;
}

const inTurn = takingTurns();

/** One at a time, or the second would undo the first. */
function changeStored(change: (stored: Stored) => Partial<Stored>): Promise<void> {
  return inTurn(async () => {
    await refuseNewerAt(preferencesPath(), [FORMAT]);
    const stored = await readStored();
    const text = JSON.stringify(
      { [FORMAT.versionField]: FORMAT.version, ...stored, ...change(stored) },
      null,
      2,
    );
    await writeFileAtomically(preferencesPath(), `${text}\n`);
  });
}

export const readPreferences = async (): Promise<Preferences> => preferencesSchema.parse(await readStored());

export const writePreferences = (preferences: Preferences): Promise<void> =>
  changeStored(() => preferencesSchema.parse(preferences));

export const recallExportFolder = async (packPath: string): Promise<string | undefined> =>
  own((await readStored()).exportFolders, packPath);

export const rememberExportFolder = (packPath: string, folder: string): Promise<void> =>
  changeStored(({ exportFolders }) => ({ exportFolders: { ...exportFolders, [packPath]: folder } }));
