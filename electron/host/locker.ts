import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readFile, rm } from 'node:fs/promises';
import { join, relative } from 'node:path';
import * as z from 'zod';
import { DOCUMENT_KINDS } from '#shared/document/opened-file';
import { newerOrigin, NewerVersionError } from '#shared/document/version';
import { namingFile, writeFileAtomically } from './files';
import { takingTurns } from './in-turn';
import { ASSETS_FOLDER, isInside } from './paths';

const WORK_FILE = 'work.json';
const FORMAT = { versionField: 'version', version: 1 };

const workSchema = z.object({
  kind: z.enum(DOCUMENT_KINDS),
  text: z.string(),
  title: z.string().optional(),
  path: z.string().optional(),
  textOnDisk: z.string().optional(),
  links: z.object({
    baseFolder: z.string(),
    places: z.array(z.tuple([z.string(), z.string()])),
    carried: z.array(z.string()),
  }),
});
/** All that it takes to open an unsaved document again. */
export type UnsavedWork = z.infer<typeof workSchema>;

/** With where the locker and the studio's assets were, since both may move before it is read. */
const storedSchema = workSchema.extend({ lockerFolder: z.string(), assetsFolder: z.string() });

/** One document's place in the recovery folder: its unsaved work, and the files that were dropped on it. */
export class Locker {
  readonly folder: string;
  readonly #prepareParent: () => Promise<unknown>;
  readonly #inTurn = takingTurns();
  #isRemoved = false;

  /** Nothing is written until there is something to keep. */
  constructor(folder: string, prepareParent: () => Promise<unknown>) {
    this.folder = folder;
    this.#prepareParent = prepareParent;
  }

  holds(path: string): boolean {
    return isInside(this.folder, path);
  }

  newFolder(): Promise<string> {
    return this.#inTurn(async () => {
      await this.#prepare();
      return mkdtemp(join(this.folder, 'dropped-'));
    });
  }

  keepWork(work: UnsavedWork): Promise<void> {
    return this.#inTurn(async () => {
      if (this.#isRemoved) return;
      await this.#prepare();
      const stored = {
        [FORMAT.versionField]: FORMAT.version,
        ...work,
        lockerFolder: this.folder,
        assetsFolder: ASSETS_FOLDER,
      };
      await writeFileAtomically(join(this.folder, WORK_FILE), JSON.stringify(stored));
    });
  }

  async readWork(): Promise<UnsavedWork> {
    const text = await readFile(join(this.folder, WORK_FILE), 'utf8');
    const origin = newerOrigin(text, FORMAT);
    if (origin) throw new NewerVersionError(`the unsaved work is ${origin}`);
    const { lockerFolder, assetsFolder, links, ...work } = storedSchema.parse(JSON.parse(text));
    const now = (path: string): string => {
      if (isInside(lockerFolder, path)) return join(this.folder, relative(lockerFolder, path));
      return isInside(assetsFolder, path) ? join(ASSETS_FOLDER, relative(assetsFolder, path)) : path;
    };
    const places = links.places.map(([file, path]): [string, string] => [file, now(path)]);
    return { ...work, links: { ...links, baseFolder: now(links.baseFolder), places } };
  }

  /** The dropped files stay, since an undo may name them again. */
  discardWork(): Promise<void> {
    return this.#inTurn(async () => {
      if (holdsWork(this.folder)) await rm(join(this.folder, WORK_FILE));
    });
  }

  remove(): Promise<void> {
    this.#isRemoved = true;
    return this.#inTurn(async () => {
      if (existsSync(this.folder)) await rm(this.folder, { recursive: true, force: true });
    });
  }

  /** Waits for the writes under way. */
  async removeUnlessItHoldsWork(): Promise<void> {
    if (!(await this.#inTurn(async () => holdsWork(this.folder)))) await this.remove();
  }

  #prepare(): Promise<unknown> {
    return namingFile(this.folder, async () => {
      await this.#prepareParent();
      await mkdir(this.folder, { recursive: true });
    });
  }
}

export const holdsWork = (lockerFolder: string): boolean => existsSync(join(lockerFolder, WORK_FILE));
