import { existsSync } from 'node:fs';
import { InputError } from '#shared/input-error';
import { readTextFile, writeFileAtomically } from './files';

/** The file that a document in the window is saved to. */
export class SavedFile {
  /** Where Save writes. None until the document has a file of its own. */
  path: string | undefined;
  /** What `path` held when it was last read or written here. */
  #textOnDisk: string | undefined;
  #lastSave: Promise<unknown> = Promise.resolve();

  constructor(path?: string, textOnDisk?: string) {
    this.path = path;
    this.#textOnDisk = textOnDisk;
  }

  /** Refuses to replace what another program has written since. */
  save(path: string, makeText: () => Promise<string>): Promise<void> {
    return this.saveAs(path, async () => {
      if (existsSync(path) && (await readTextFile(path)) !== this.#textOnDisk) {
        throw new InputError(
          `${path}: another program has changed this file. Use Save as, to keep both or to replace it.`,
        );
      }
      return makeText();
    });
  }

  /** Replaces whatever is at `path`: the dialog has asked. */
  saveAs(path: string, makeText: () => Promise<string>): Promise<void> {
    // One save at a time, or the second would take the first for another program's.
    const done = this.#lastSave.then(async () => {
      const text = await makeText();
      await writeFileAtomically(path, text);
      this.#textOnDisk = text;
      this.path = path;
    });
    this.#lastSave = done.catch(() => undefined);
    return done;
  }
}
