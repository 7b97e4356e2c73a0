import type { DocumentId, DocumentKind, OpenedDocument } from '#shared/document/opened-file';
import { oneOf } from './file-identity';
import { type DocumentSource, OpenDocument } from './open-document';
import { Recovery } from './recovery';
import { describeFile } from './saved-file';

interface Closable {
  close(): Promise<void>;
}

/** The documents that one window has open. */
export class OpenDocuments {
  readonly recovery = new Recovery();
  readonly #all = new Map<DocumentId, OpenDocument>();
  /** For each kind, what serves its documents beyond opening and saving. */
  readonly #parts: Map<DocumentId, Closable>[] = [];
  #nextId = 0;

  add(source: DocumentSource, locker = this.recovery.newLocker()): OpenedDocument {
    this.#all.set(this.#nextId, new OpenDocument(source, locker));
    return this.describe(this.#nextId++);
  }

  withId(id: DocumentId): OpenDocument {
    const document = this.#all.get(id);
    if (!document) throw new Error(`No open document has the id ${id}.`);
    return document;
  }

  describe(id: DocumentId): OpenedDocument {
    const { source, path } = this.withId(id);
    const { kind, text, title } = source;
    return { id, kind, text, title, file: path === undefined ? undefined : describeFile(path) };
  }

  /** Also by way of a link, or in another letter case. */
  async idOfFile(path: string): Promise<DocumentId | undefined> {
    const isSameFile = await oneOf([path]);
    for (const [id, { path: other }] of this.#all) {
      if (other !== undefined && (other === path || (await isSameFile(other)))) return id;
    }
    return undefined;
  }

  /** Gives each document of this kind a part, made when first asked for and closed with it. */
  partFor<Part extends Closable>(
    kind: DocumentKind,
    make: (document: OpenDocument) => Part,
  ): (id: DocumentId) => Part {
    const parts = new Map<DocumentId, Part>();
    this.#parts.push(parts);
    return (id) => {
      const document = this.withId(id);
      if (document.source.kind !== kind) throw new Error(`The document ${id} is no ${kind}.`);
      const part = parts.get(id) ?? make(document);
      parts.set(id, part);
      return part;
    };
  }

  async close(id: DocumentId): Promise<void> {
    await Promise.all([this.withId(id).locker.remove(), this.#forget(id)]);
  }

  /** For when the window has gone. Its unsaved work stays. */
  abandon(): void {
    const closing = [...this.#all].flatMap(([id, { locker }]) => [
      locker.removeUnlessItHoldsWork(),
      this.#forget(id),
    ]);
    this.recovery.release(Promise.allSettled(closing));
  }

  #forget(id: DocumentId): Promise<unknown> {
    const closing = [this.withId(id).file.close(), ...this.#parts.map((parts) => parts.get(id)?.close())];
    this.#all.delete(id);
    for (const parts of this.#parts) parts.delete(id);
    return Promise.all(closing);
  }
}
