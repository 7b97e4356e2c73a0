import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parse } from 'jsonc-parser';
import { writeFileAtomically } from './files';
import { takingTurns } from './in-turn';
import { refuseNewerAt } from './newer-file';
import { settingsFolder } from './studio-folders';

/** A JSON file in the settings folder. Of a newer one, what is known is used and nothing is replaced. */
export class SettingsFile<Stored extends object> {
  readonly #name: string;
  readonly #version: number;
  readonly #interpret: (data: unknown) => Stored;
  readonly #inTurn = takingTurns();

  /** `interpret` gives defaults for a missing or damaged file, which must not keep the studio from starting. */
  constructor(name: string, version: number, interpret: (data: unknown) => Stored) {
    this.#name = name;
    this.#version = version;
    this.#interpret = interpret;
  }

  read(): Promise<Stored> {
    return this.#inTurn(() => this.#readNow());
  }

  /** One at a time, or the second would undo the first. */
  change(change: (stored: Stored) => Partial<Stored>): Promise<void> {
    return this.#inTurn(async () => {
      const version = this.#version;
      await refuseNewerAt(this.#path, [{ versionField: 'version', version }]);
      const stored = await this.#readNow();
      const text = JSON.stringify({ version, ...stored, ...change(stored) }, null, 2);
      await writeFileAtomically(this.#path, `${text}\n`);
    });
  }

  get #path(): string {
    return join(settingsFolder(), this.#name);
  }

  async #readNow(): Promise<Stored> {
    return this.#interpret(parse(await readFile(this.#path, 'utf8').catch(() => '')));
  }
}
