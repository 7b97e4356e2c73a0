import { dirname, isAbsolute } from 'node:path';
import { NewerVersionError } from '#shared/document/read';
import { writeDocument } from '#shared/document/write';
import { InputError } from '#shared/input-error';
import { namingFile, readTextFile } from './files';
import { portableRelative } from './paths';
import { SavedFile } from './saved-file';
import { isNetworkPath, resolveTexturePath } from './textures';

/** A kind of document that lists other files: an atlas or a pack. */
export interface ProjectFormat<Project> {
  readonly noun: string;
  readonly extension: string;
  read(text: string): Project;
  /** The members that each name a file. */
  members(project: Project): readonly { file: string }[];
}

/** The host's side of such a document in the window: where it is saved, and which files it may read. */
export class OpenProject {
  /** What the window's paths are relative to. Saving elsewhere does not change it. */
  readonly baseFolder: string;
  readonly #format: ProjectFormat<object>;
  readonly #file: SavedFile;
  readonly #named: ReadonlySet<string>;
  readonly #picked = new Map<string, string>();

  constructor(
    format: ProjectFormat<object>,
    baseFolder: string,
    file = new SavedFile(),
    named: Iterable<string> = [],
  ) {
    this.baseFolder = baseFolder;
    this.#format = format;
    this.#file = file;
    this.#named = new Set(named);
  }

  static async read(
    format: ProjectFormat<object>,
    path: string,
  ): Promise<{ project: OpenProject; text: string }> {
    const text = await readTextFile(path);
    const members = await namingFile(path, async () => format.members(format.read(text)));
    const named = members.map(({ file }) => file);
    return { project: new OpenProject(format, dirname(path), new SavedFile(path, text), named), text };
  }

  get path(): string | undefined {
    return this.#file.path;
  }

  /** Lets the window read the file at `path`, and gives the `file` for it. */
  admit(path: string): string {
    const file = portableRelative(this.baseFolder, path);
    this.#picked.set(file, path);
    return file;
  }

  /** Refuses a file that was neither named nor picked. */
  pathOf(file: string): string {
    if (this.#named.has(file) || this.#picked.has(file)) return this.#resolve(file);
    throw new InputError(`${file}: choose this file with the dialog first`);
  }

  save(path: string, text: string): Promise<void> {
    return this.#file.save(path, () => this.#textAt(path, text));
  }

  saveAs(path: string, text: string): Promise<void> {
    return this.#file.saveAs(path, async () => {
      await this.#refuseNewer(path);
      return this.#textAt(path, text);
    });
  }

  #resolve(file: string): string {
    return this.#picked.get(file) ?? resolveTexturePath(this.baseFolder, file);
  }

  /** `text`, with its files named as a document saved at `path` must name them. */
  async #textAt(path: string, text: string): Promise<string> {
    const project = await namingFile(path, async () => this.#format.read(text));
    const folder = dirname(path);
    for (const member of this.#format.members(project)) {
      const { file } = member;
      const stillHolds = folder === this.baseFolder || isAbsolute(file) || isNetworkPath(file);
      if (!stillHolds || this.#picked.has(file)) member.file = portableRelative(folder, this.#resolve(file));
    }
    return writeDocument(project, text);
  }

  async #refuseNewer(path: string): Promise<void> {
    try {
      this.#format.read(await readTextFile(path));
    } catch (error) {
      if (!(error instanceof NewerVersionError)) return;
      throw new InputError(
        `${path} is from a newer Sparkloom, and is not replaced. Save under another name.`,
      );
    }
  }
}
