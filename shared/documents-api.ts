import type {
  DocumentFile,
  DocumentId,
  DocumentKind,
  FileState,
  OpenedDocument,
} from './document/opened-file';
import type { CarriedFile } from './library-api';

export interface Recovered {
  documents: OpenedDocument[];
  /** Why any other work could not be brought back, and where it is kept. */
  problems: string[];
}

/**
 * The part of `HostApi` that opens, saves and safeguards effects, atlases and packs. Opening a file that is open
 * gives the `id` that it has.
 *
 * Paths in a document's text stay relative to where it was opened, so that every undo step stays valid. The host
 * rewrites them for the place that it saves to, and back again when it reads that file.
 */
export interface DocumentsApi {
  createDocument(kind: DocumentKind): Promise<OpenedDocument>;
  listExamples(): Promise<string[]>;
  openExample(name: string): Promise<OpenedDocument>;
  /** The file that the studio was started on. */
  openStartupFile(): Promise<OpenedDocument | undefined>;
  pickDocument(): Promise<OpenedDocument | undefined>;
  /** The latest first. */
  listRecentFiles(): Promise<DocumentFile[]>;
  clearRecentFiles(): Promise<void>;
  /** `path` must be a recent file, or one that this window has had open. */
  reopenFile(path: string): Promise<OpenedDocument>;
  /** `path` must come from `DesktopApi`. */
  openDroppedFile(path: string): Promise<OpenedDocument>;
  /** For a drop that has no path. It looks for the files that it names among `beside`, and lists the others. */
  openDroppedCopy(file: CarriedFile, beside: CarriedFile[]): Promise<OpenedDocument & { missing: string[] }>;
  /** Frees all that it holds, its autosave too. */
  closeDocument(id: DocumentId): Promise<void>;

  /** Asks where, unless the document has a file. Refuses to replace a change that has not been accepted. */
  saveDocument(id: DocumentId, text: string, suggestedName: string): Promise<DocumentFile | undefined>;
  saveDocumentAs(id: DocumentId, text: string, suggestedName: string): Promise<DocumentFile | undefined>;

  /** Waits until its file is worth inspecting. Gives false once the document is closed. */
  awaitFileActivity(id: DocumentId): Promise<boolean>;
  inspectFile(id: DocumentId): Promise<FileState>;
  /** Takes what `inspectFile` last found as known, so that a save may replace it. */
  acceptFileChange(id: DocumentId): Promise<void>;

  /** Keeps unsaved work in the studio's own folder, until it is saved, discarded or closed. */
  autosave(id: DocumentId, text: string): Promise<void>;
  discardAutosave(id: DocumentId): Promise<void>;
  /** Opens the work that was left by windows that are gone. */
  recoverDocuments(): Promise<Recovered>;
}

/** What the desktop app's preload can do and a browser cannot. */
export interface DesktopApi<DroppedFile> {
  /** Tells the host that the user dropped these, and gives their paths: an empty one for a file on no disk. */
  pathsOfDropped(files: DroppedFile[]): Promise<string[]>;
  /** Tells each file that the system asks the app to open, those that were waiting first. It counts as dropped. */
  watchHandedFiles(listener: (path: string) => void): void;
  /** So that an export goes on, the app's page always counts as visible. This tells when nobody can see it. */
  watchHidden(listener: (isHidden: boolean) => void): void;
}
