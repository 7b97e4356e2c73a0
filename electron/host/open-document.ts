import { dirname } from 'node:path';
import { FILE_FORMATS, type FileFormat, kindOfFile } from '#shared/document/formats';
import type { DocumentKind, FileState } from '#shared/document/opened-file';
import { writeDocument } from '#shared/document/write';
import { InputError } from '#shared/input-error';
import { namingFile, readTextFile } from './files';
import { LinkedFiles } from './linked-files';
import type { Locker, UnsavedWork } from './locker';
import { refuseNewerAt } from './newer-file';
import { SavedFile } from './saved-file';

/** What a document is opened from. A new one has no text. */
export type DocumentSource = Partial<Omit<UnsavedWork, 'links'>> & {
  kind: DocumentKind;
  links: ConstructorParameters<typeof LinkedFiles>[2];
};

/** Rejects unless the file holds a valid document. One with an unknown extension is taken for an effect. */
export async function readDocumentFile(path: string): Promise<DocumentSource> {
  const kind = kindOfFile(path) ?? 'effect';
  const text = await readTextFile(path);
  await namingFile(path, async () => FILE_FORMATS[kind].read(text));
  return { kind, text, path, textOnDisk: text, links: { baseFolder: dirname(path) } };
}

/** The host's side of a document in the window: where it is saved, and which other files it may read. */
export class OpenDocument {
  readonly source: DocumentSource;
  readonly format: FileFormat;
  readonly file: SavedFile;
  readonly links: LinkedFiles;
  readonly locker: Locker;
  /** Those that its text named when it was opened. */
  readonly named: readonly string[];

  constructor(source: DocumentSource, locker: Locker) {
    this.source = source;
    this.locker = locker;
    this.format = FILE_FORMATS[source.kind];
    this.named = source.text === undefined ? [] : this.format.links(this.format.read(source.text));
    this.links = new LinkedFiles(locker, this.named, source.links);
    this.file = new SavedFile(source.links.baseFolder, source.path, source.textOnDisk);
  }

  get path(): string | undefined {
    return this.file.path;
  }

  async save(path: string, text: string): Promise<void> {
    // Ahead of the news that another program changed it, whose advice is to replace it.
    await refuseNewerAt(path);
    await this.file.save(path, () => this.#textAt(path, text));
    await this.locker.discardWork();
  }

  async saveAs(path: string, text: string): Promise<void> {
    await this.file.saveAs(path, () => this.#textAt(path, text));
    await this.locker.discardWork();
  }

  autosave(text: string): Promise<void> {
    const { kind, title } = this.source;
    const { path, textOnDisk } = this.file;
    return this.locker.keepWork({ kind, title, text, path, textOnDisk, links: this.links.state });
  }

  /** Changed text comes with its files named as the window names them. */
  async inspect(): Promise<FileState> {
    const state = await this.file.inspect();
    const { path } = this;
    if (state.is !== 'changed' || path === undefined) return state;
    try {
      const adopt = async (file: string): Promise<string> => this.links.adopt(dirname(path), file);
      return { is: 'changed', text: await this.#relink(path, state.text, adopt) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { is: 'unreadable', problem: error.message };
    }
  }

  /** `text`, with its files named as a document saved at `path` must name them. */
  async #textAt(path: string, text: string): Promise<string> {
    await refuseNewerAt(path);
    const mayCopy = this.source.kind !== 'pack';
    return this.#relink(path, text, (file) => this.links.fileFrom(dirname(path), file, { mayCopy }));
  }

  async #relink(path: string, text: string, rename: (file: string) => Promise<string>): Promise<string> {
    const document = await namingFile(path, async () => this.format.read(text));
    const names = new Map<string, string>();
    for (const file of new Set(this.format.links(document))) names.set(file, await rename(file));
    return writeDocument(
      this.format.relinked(document, (file) => names.get(file) ?? file),
      text,
    );
  }
}
