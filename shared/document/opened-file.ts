export interface DocumentFile {
  path: string;
  name: string;
}

/** An effect, an atlas or a pack that the host has open. */
export interface OpenedDocument {
  /** The window never holds the right to a path, only to these. */
  id: number;
  /** The file's text as it was opened; none for a new document. */
  text?: string;
  /** Its own file; none for a new document or an example. */
  file?: DocumentFile;
}
