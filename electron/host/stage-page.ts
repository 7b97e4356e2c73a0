import { readdir, readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { InputError } from '#shared/input-error';
import { hashOf, setupOfHash } from '#shared/stage/link';
import { PAGE_MARK, printHtml, printWorlds } from '#shared/stage/print-page';
import type { World } from '#shared/stage/world';
import { exportFolderAt } from './export-folder';
import { checkReplaceable, namingFile } from './files';
import { builtPath } from './paths';
import { writeInside } from './write-inside';

const PAGE_FILE = 'index.html';
/** The mark stands well within this. */
const HEAD_BYTES = 256;

const BUNDLE = builtPath('stage');

/** By name. The page comes last, so that it never appears before what it loads. */
async function filesOf(worlds: readonly World[], link: string): Promise<Map<string, Buffer>> {
  const files = new Map<string, Buffer>();
  for (const name of await namingFile(BUNDLE, () => readdir(BUNDLE))) {
    if (name.startsWith('.')) continue;
    const mark = /\.(js|css)$/.test(name) ? `/* ${PAGE_MARK} */\n` : '';
    files.set(name, Buffer.concat([Buffer.from(mark), await readFile(join(BUNDLE, name))]));
  }
  const title = (worlds.length === 1 && worlds[0]?.name) || 'Sparkloom stage';
  files.set('worlds.js', Buffer.from(printWorlds(worlds, hashOf(setupOfHash(link, worlds)))));
  return files.set(PAGE_FILE, Buffer.from(printHtml(title)));
}

/** Writes nothing at all if a file that no such export wrote is in the way. Gives the path of the page. */
export async function writeStagePage(folder: string, worlds: readonly World[], link = ''): Promise<string> {
  const files = await filesOf(worlds, link);
  const foreign: string[] = [];
  for (const [name, bytes] of files) {
    const there = await exportFolderAt(folder).read(name);
    const isMarked = there && Buffer.from(there.subarray(0, HEAD_BYTES)).includes(PAGE_MARK);
    // A font has no room for the mark, and is named after its bytes.
    if (there && !isMarked && !bytes.equals(there)) foreign.push(name);
    await namingFile(resolve(folder, name), () => checkReplaceable(resolve(folder, name)));
  }
  if (foreign.length > 0) {
    throw new InputError(
      `${folder} already has ${foreign.join(', ')}, which no export of the stage wrote. Choose another folder.`,
    );
  }
  for (const [name, bytes] of files) await writeInside(folder, name, bytes);
  return resolve(folder, PAGE_FILE);
}
