import { basename, dirname, parse } from 'node:path';
import { FILE_FORMATS, kindOfFile } from '#shared/document/formats';
import { LIMITS } from '#shared/document/limits';
import type { DocumentFile, DocumentId, OpenedDocument } from '#shared/document/opened-file';
import { decodeUtf8File } from '#shared/document/utf8-file';
import type { DocumentsApi, Recovered } from '#shared/documents-api';
import { NewerVersionError } from '#shared/document/version';
import { InputError } from '#shared/input-error';
import { keepDropped } from './dropped-files';
import { examplePath, listExamples } from './examples';
import { namingFile } from './files';
import { takingTurns } from './in-turn';
import { type OpenDocument, readDocumentFile } from './open-document';
import type { OpenDocuments } from './open-documents';
import { checkedSavePath, type Picking, safeFileName } from './picking';
import { clearRecentFiles, noteRecentFile, recentFiles } from './recent-files';
import { describeFile } from './saved-file';

interface Options {
  readonly startupFile: string | undefined;
  /** Runs when a document has been given its first file. */
  onFirstSave(id: DocumentId): Promise<void>;
}

export const fileNameOf = ({ path, format }: OpenDocument, name: string): string =>
  path ? basename(path) : safeFileName(name) + format.extension;

/** `openFile` takes any path, so it is for the host alone. */
export function serveDocuments(
  documents: OpenDocuments,
  picking: Picking,
  options: Options,
): DocumentsApi & { openFile(path: string): Promise<OpenedDocument> } {
  /** These may be reopened after they have left the recent files. */
  const pathsUsed = new Set<string>();

  function noteUse(path: string): Promise<void> {
    pathsUsed.add(path);
    return noteRecentFile(path);
  }

  /** Or a file that is asked for twice at once would be opened twice. */
  const inTurn = takingTurns();
  const openFile = (path: string): Promise<OpenedDocument> =>
    inTurn(async () => {
      const id = await documents.idOfFile(path);
      const opened = id === undefined ? documents.add(await readDocumentFile(path)) : documents.describe(id);
      await noteUse(path);
      return opened;
    });

  async function saveDocumentAs(
    id: DocumentId,
    text: string,
    name: string,
  ): Promise<DocumentFile | undefined> {
    const document = documents.withId(id);
    const { path: before, format, source } = document;
    const suggestedName = fileNameOf(document, name);
    const picked = await picking.pick(
      { kind: 'save', title: `Save ${source.kind}`, suggestedName, extensions: [format.extension] },
      before && dirname(before),
    );
    if (picked === undefined) return undefined;
    const path = checkedSavePath(picked, format.extension);
    if (path !== before && ((await documents.idOfFile(path)) ?? id) !== id) {
      throw new InputError(`${path} is open in another tab. Close that tab, or save under another name.`);
    }
    await document.saveAs(path, text);
    await noteUse(path);
    if (before === undefined) await options.onFirstSave(id);
    return describeFile(path);
  }

  async function recoverDocuments(): Promise<Recovered> {
    const recovered: Recovered = { documents: [], problems: [] };
    for (const locker of await documents.recovery.claimAbandoned()) {
      try {
        const work = await locker.readWork();
        // Two windows may each have left changes to one file. The second becomes a copy.
        const isTaken = work.path !== undefined && (await documents.idOfFile(work.path)) !== undefined;
        const source = isTaken ? { ...work, path: undefined, title: parse(work.path ?? '').name } : work;
        recovered.documents.push({ ...documents.add(source, locker), isUnsaved: true });
        if (work.path !== undefined) pathsUsed.add(work.path);
      } catch (error) {
        // It stays among the lockers, where that version looks for it.
        if (error instanceof NewerVersionError) {
          recovered.problems.push(
            'Some unsaved work is from a newer Sparkloom. Start that one to recover it.',
          );
          continue;
        }
        const cause = error instanceof InputError ? error.message : 'its record is damaged';
        const place = await documents.recovery.setAside(locker);
        recovered.problems.push(`Some unsaved work could not be opened (${cause}). It is kept in ${place}`);
      }
    }
    return recovered;
  }

  return {
    openFile,
    listExamples,
    clearRecentFiles,
    saveDocumentAs,
    recoverDocuments,
    createDocument: async (kind) => documents.add({ kind, links: { baseFolder: picking.lastFolder() } }),
    openStartupFile: async () => (options.startupFile ? openFile(options.startupFile) : undefined),
    openDroppedFile: async (path) => openFile(picking.dropped(path)),
    listRecentFiles: async () => (await recentFiles()).map(describeFile),
    closeDocument: async (id) => documents.close(id),
    awaitFileActivity: async (id) => documents.withId(id).file.activity(),
    acceptFileChange: async (id) => documents.withId(id).file.accept(),
    autosave: async (id, text) => documents.withId(id).autosave(text),
    discardAutosave: async (id) => documents.withId(id).locker.discardWork(),

    async inspectFile(id) {
      const state = await documents.withId(id).inspect();
      if (state.is === 'same' && state.file && !pathsUsed.has(state.file.path))
        await noteUse(state.file.path);
      return state;
    },

    /** An example has no file of its own, so Save asks where to put it. */
    openExample: async (name) =>
      documents.add({ ...(await readDocumentFile(await examplePath(name))), path: undefined }),

    async pickDocument() {
      const extensions = Object.values(FILE_FORMATS).map(({ extension }) => extension);
      const path = await picking.pick({
        kind: 'open',
        title: 'Open an effect, an atlas or a pack',
        extensions,
      });
      return path === undefined ? undefined : openFile(path);
    },

    async reopenFile(path) {
      if (pathsUsed.has(path) || (await recentFiles()).includes(path)) return openFile(path);
      throw new InputError(`${path}: this is not one of the recent files`);
    },

    async openDroppedCopy({ path, bytes }, beside) {
      const kind = kindOfFile(path) ?? 'effect';
      const text = await namingFile(path, async () => {
        if (bytes.length > LIMITS.fileBytes) throw new InputError('the file is too large');
        const decoded = decodeUtf8File(bytes);
        FILE_FORMATS[kind].read(decoded);
        return decoded;
      });
      const locker = documents.recovery.newLocker();
      const links = { baseFolder: await keepDropped(locker, beside) };
      const opened = documents.add({ kind, text, title: parse(path).name, links }, locker);
      const document = documents.withId(opened.id);
      const missing = [...new Set(document.named)].filter((file) => document.links.wasLeftBehind(file));
      return { ...opened, isUnsaved: true, missing };
    },

    async saveDocument(id, text, suggestedName) {
      const document = documents.withId(id);
      const { path } = document;
      if (path === undefined) return saveDocumentAs(id, text, suggestedName);
      await document.save(path, text);
      return describeFile(path);
    },
  };
}
