import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parse } from 'jsonc-parser';
import * as z from 'zod';
import { writeFileAtomically } from './files';
import { takingTurns } from './in-turn';
import { settingsFolder } from './studio-folders';

const MOST_FILES = 12;
const inTurn = takingTurns();

/** A place on this list gives the right to open the file, so the window cannot set it. */
const listPath = (): string => join(settingsFolder(), 'recent-files.json');

async function readList(): Promise<string[]> {
  const text = await readFile(listPath(), 'utf8').catch(() => '');
  return z.array(z.string()).safeParse(parse(text)).data ?? [];
}

const changeList = (change: (paths: string[]) => string[]): Promise<void> =>
  inTurn(async () =>
    writeFileAtomically(listPath(), `${JSON.stringify(change(await readList()), null, 2)}\n`),
  );

export const recentFiles = (): Promise<string[]> => inTurn(readList);

export const clearRecentFiles = (): Promise<void> => changeList(() => []);

/** A list that cannot be written must not fail an opening or a save. */
export const noteRecentFile = (path: string): Promise<void> =>
  changeList((paths) => [...new Set([path, ...paths])].slice(0, MOST_FILES)).catch((error: unknown) =>
    console.error(`The recent files will not be remembered. ${String(error)}`),
  );
