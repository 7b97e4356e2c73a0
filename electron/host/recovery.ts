import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rename, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { writeFileAtomically } from './files';
import { holdsWork, Locker } from './locker';
import { addressOf, isAlive, removeSignOfLife, showSignOfLife } from './sign-of-life';
import { recoveryFolder } from './studio-folders';

/** Names the folder that has the window's sign of life. */
const OWNER_FILE = 'owner';
const SET_ASIDE_FOLDER = 'unreadable';

/** The windows of this process that have just gone. A reloaded page comes back before they have let go. */
const releases = new Set<Promise<unknown>>();

const namesIn = async (folder: string): Promise<string[]> => (await readdir(folder).catch(() => [])).sort();
const lockersIn = async (folder: string): Promise<string[]> =>
  (await namesIn(folder)).map((name) => join(folder, name)).filter(holdsWork);

/** One window's folder of lockers, which no other window touches for as long as this one lives. */
export class Recovery {
  readonly #root = resolve(recoveryFolder());
  readonly #folder = join(this.#root, randomBytes(8).toString('hex'));
  #lockerCount = 0;
  #signOfLife: Promise<() => void> | undefined;

  newLocker(): Locker {
    // In the order of opening, when sorted as text.
    const name = String(this.#lockerCount++).padStart(6, '0');
    return new Locker(join(this.#folder, name), () => this.#prepare());
  }

  /** Takes over the lockers with work in them from every window that is gone. */
  async claimAbandoned(): Promise<Locker[]> {
    await Promise.all(releases);
    const claimed: Locker[] = [];
    for (const name of await namesIn(this.#root)) {
      const folder = join(this.#root, name);
      const socketFolder = await readFile(join(folder, OWNER_FILE), 'utf8').catch(() => undefined);
      if (socketFolder === undefined || (await isAlive(addressOf(socketFolder, name)))) continue;
      for (const abandoned of await lockersIn(folder)) {
        await this.#prepare();
        const locker = this.newLocker();
        // Of two studios that start at once, only one can move it.
        await rename(abandoned, locker.folder).then(
          () => claimed.push(locker),
          () => undefined,
        );
      }
      removeSignOfLife(addressOf(socketFolder, name));
      await removeIfWithoutWork(folder);
    }
    return claimed;
  }

  /** Keeps work that cannot be opened, out of the way of the next start. Gives its folder. */
  async setAside({ folder }: Locker): Promise<string> {
    const place = join(this.#root, SET_ASIDE_FOLDER, `${basename(this.#folder)}-${basename(folder)}`);
    await mkdir(join(this.#root, SET_ASIDE_FOLDER), { recursive: true });
    await rename(folder, place);
    return place;
  }

  /** Leaves the unsaved work to the next window, once `writing` has ended. */
  release(writing: Promise<unknown>): void {
    const done = writing
      .then(() => removeIfWithoutWork(this.#folder))
      .finally(async () => (await this.#signOfLife)?.())
      .catch((error: unknown) => console.error(`${this.#folder} was not tidied. ${String(error)}`))
      .finally(() => releases.delete(done));
    releases.add(done);
  }

  async #prepare(): Promise<void> {
    await (this.#signOfLife ??= showSignOfLife(addressOf(tmpdir(), basename(this.#folder))));
    await mkdir(this.#folder, { recursive: true, mode: 0o700 });
    const owner = join(this.#folder, OWNER_FILE);
    if (!existsSync(owner)) await writeFileAtomically(owner, tmpdir());
  }
}

async function removeIfWithoutWork(folder: string): Promise<void> {
  if (existsSync(folder) && (await lockersIn(folder)).length === 0) {
    await rm(folder, { recursive: true, force: true });
  }
}
