import * as z from 'zod';
import { own } from '#shared/lookup';
import { DEFAULT_PREFERENCES, type Preferences } from '#shared/preferences';
import { SettingsFile } from './settings-file';

const VERSION = 1;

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
const file = new SettingsFile<Stored>(
  'preferences.json',
  VERSION,
  (data) => storedSchema.safeParse(data).data ?? DEFAULT_PREFERENCES,
);

export const readPreferences = async (): Promise<Preferences> => preferencesSchema.parse(await file.read());

export const writePreferences = (preferences: Preferences): Promise<void> =>
  file.change(() => preferencesSchema.parse(preferences));

export const recallExportFolder = async (packPath: string): Promise<string | undefined> =>
  own((await file.read()).exportFolders, packPath);

export const rememberExportFolder = (packPath: string, folder: string): Promise<void> =>
  file.change(({ exportFolders }) => ({ exportFolders: { ...exportFolders, [packPath]: folder } }));
