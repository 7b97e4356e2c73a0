import * as z from 'zod';
import { SettingsFile } from './settings-file';

const MOST_FILES = 12;
const VERSION = 1;

const paths = z.array(z.string());
/** A file with no version is the bare list. */
const storedSchema = z.union([z.object({ files: paths }), paths.transform((files) => ({ files }))]);

/** A place on this list gives the right to open the file, so the window cannot set it. */
const list = new SettingsFile(
  'recent-files.json',
  VERSION,
  (data) => storedSchema.safeParse(data).data ?? { files: [] },
);

export const recentFiles = async (): Promise<string[]> => (await list.read()).files;

export const clearRecentFiles = (): Promise<void> => list.change(() => ({ files: [] }));

/** A list that cannot be written must not fail an opening or a save. */
export const noteRecentFile = (path: string): Promise<void> =>
  list
    .change(({ files }) => ({ files: [...new Set([path, ...files])].slice(0, MOST_FILES) }))
    .catch((error: unknown) => console.error(`The recent files will not be remembered. ${String(error)}`));
