import { existsSync } from 'node:fs';
import { dirname, isAbsolute, resolve } from 'node:path';
import type { FrameSet } from '#shared/atlas/frame-set';
import type { ExportedFile } from '#shared/atlas/project/host-api';
import { readAtlasProject } from '#shared/atlas/project/project';
import type { Source } from '#shared/atlas/project/sources';
import { NewerVersionError } from '#shared/document/read';
import { writeDocument } from '#shared/document/write';
import { InputError } from '#shared/input-error';
import { readSource } from './atlas-project';
import { writeInside } from './export-folder';
import { refuseToReplace } from './file-identity';
import { namingFile, readTextFile } from './files';
import { hasExtension, portableRelative } from './paths';
import { SavedFile } from './saved-file';
import { isNetworkPath, resolveTexturePath } from './textures';

/** The host's side of an atlas in the window: where it is saved, and which sources it may read. */
export class OpenAtlas {
  /** Where the user last chose to export. */
  exportFolder: string | undefined;
  /** What the window's paths are relative to. Saving elsewhere does not change it. */
  readonly #baseFolder: string;
  readonly #file: SavedFile;
  readonly #named: ReadonlySet<string>;
  readonly #picked = new Map<string, string>();
  readonly #pathsRead = new Set<string>();

  constructor(baseFolder: string, file = new SavedFile(), named: Iterable<string> = []) {
    this.#baseFolder = baseFolder;
    this.#file = file;
    this.#named = new Set(named);
  }

  static async read(path: string): Promise<{ atlas: OpenAtlas; text: string }> {
    const text = await readTextFile(path);
    const { frames } = await namingFile(path, async () => readAtlasProject(text));
    const named = frames.map(({ file }) => file);
    return { atlas: new OpenAtlas(dirname(path), new SavedFile(path, text), named), text };
  }

  get path(): string | undefined {
    return this.#file.path;
  }

  /** Lets this atlas read the file at `path`, and gives the `Source.file` for it. */
  admit(path: string): string {
    const file = portableRelative(this.#baseFolder, path);
    this.#picked.set(file, path);
    return file;
  }

  async load({ file, as }: Source): Promise<FrameSet> {
    if (!this.#named.has(file) && !this.#picked.has(file)) {
      throw new InputError(`${file}: choose this file with the dialog first`);
    }
    const { files, ...set } = await readSource(this.#pathOf(file), as);
    for (const path of files) this.#pathsRead.add(path);
    return set;
  }

  save(path: string, text: string): Promise<void> {
    return this.#file.save(path, () => this.#textAt(path, text));
  }

  saveAs(path: string, text: string): Promise<void> {
    return this.#file.saveAs(path, async () => {
      await refuseNewerAtlas(path);
      return this.#textAt(path, text);
    });
  }

  async export(files: readonly ExportedFile[]): Promise<void> {
    const folder = this.exportFolder;
    if (folder === undefined) throw new InputError('Choose where to export with the dialog first.');
    const replaced = files.map(({ path }) => resolve(folder, path)).filter(existsSync);
    await refuseToReplace([...this.#pathsRead], replaced);
    // The dialog asks about a data file only. Images without one are not an earlier export.
    if (replaced.length > 0 && replaced.every((path) => hasExtension(path, '.png'))) {
      throw new InputError(`${replaced[0]} already exists. Export under another name.`);
    }
    for (const { path, bytes } of files) await writeInside(folder, path, bytes);
  }

  #pathOf(file: string): string {
    return this.#picked.get(file) ?? resolveTexturePath(this.#baseFolder, file);
  }

  /** `text`, with its sources named as an atlas saved at `path` must name them. */
  async #textAt(path: string, text: string): Promise<string> {
    const project = await namingFile(path, async () => readAtlasProject(text));
    const folder = dirname(path);
    const frames = project.frames.map((frame) => {
      const { file } = frame;
      const stillHolds = folder === this.#baseFolder || isAbsolute(file) || isNetworkPath(file);
      return stillHolds && !this.#picked.has(file)
        ? frame
        : { ...frame, file: portableRelative(folder, this.#pathOf(file)) };
    });
    return writeDocument({ ...project, frames }, text);
  }
}

async function refuseNewerAtlas(path: string): Promise<void> {
  try {
    readAtlasProject(await readTextFile(path));
  } catch (error) {
    if (!(error instanceof NewerVersionError)) return;
    throw new InputError(`${path} is from a newer Sparkloom, and is not replaced. Save under another name.`);
  }
}
