import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { FrameSet } from '#shared/atlas/frame-set';
import type { ExportedFile } from '#shared/atlas/project/host-api';
import type { Source } from '#shared/atlas/project/sources';
import { InputError } from '#shared/input-error';
import { readSource } from './atlas-project';
import { writeInside } from './write-inside';
import { refuseToReplace } from './file-identity';
import type { OpenProject } from './open-project';
import { hasExtension } from './paths';

/** The host's side of an atlas in the window: it reads the sources, and exports without replacing one. */
export class OpenAtlas {
  readonly project: OpenProject;
  /** Where the user last chose to export. */
  exportFolder: string | undefined;
  readonly #pathsRead = new Set<string>();

  constructor(project: OpenProject) {
    this.project = project;
  }

  async load({ file, as }: Source): Promise<FrameSet> {
    const { files, ...set } = await readSource(this.project.pathOf(file), as);
    for (const path of files) this.#pathsRead.add(path);
    return set;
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
}
