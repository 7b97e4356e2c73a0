export const DOCUMENT_KINDS = ['effect', 'atlas', 'pack'] as const;
export type DocumentKind = (typeof DOCUMENT_KINDS)[number];

/** Names a document that the host has open. The window never holds the right to a path, only to these. */
export type DocumentId = number;

export interface DocumentFile {
  path: string;
  name: string;
}

/** An effect, an atlas or a pack that the host has open. */
export interface OpenedDocument {
  id: DocumentId;
  kind: DocumentKind;
  /** The text as it was opened; none for a new document. */
  text?: string;
  /** Its own file; none for a new document, an example or a copy. */
  file?: DocumentFile;
  /** What a copy was called, without the extension. */
  title?: string;
  /** No file holds this text: it was recovered, or dropped without a path. */
  isUnsaved?: boolean;
}

/** How a document's file compares with what the studio last read from it or wrote to it. */
export type FileState =
  /** It may have been renamed. */
  | { readonly is: 'same'; readonly file?: DocumentFile }
  | { readonly is: 'changed'; readonly text: string }
  | { readonly is: 'unreadable'; readonly problem: string }
  | { readonly is: 'gone' };
