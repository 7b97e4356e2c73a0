import { dequal } from 'dequal/lite';
import { computed, ref, type ShallowRef, shallowReactive, shallowRef } from 'vue';
import { FILE_FORMATS, type FileFormat } from '#shared/document/formats';
import { History } from '#shared/document/history';
import type {
  DocumentFile,
  DocumentId,
  DocumentKind,
  FileState,
  OpenedDocument,
} from '#shared/document/opened-file';
import { writeDocument } from '#shared/document/write';

/** One open document, shown or not: its history, its file, and how the two differ. */
export class DocumentTab {
  readonly id: DocumentId;
  readonly kind: DocumentKind;
  readonly format: FileFormat;
  readonly history: History<object>;
  readonly file: ShallowRef<DocumentFile | undefined>;
  /** What its file holds, or what it began as. None while it exists nowhere else. */
  readonly saved: ShallowRef<object | undefined>;
  readonly disk = shallowRef<FileState>({ is: 'same' });
  /** Its file has changed under unsaved edits, and the artist has not been asked yet. */
  readonly needsDecision = ref(false);
  /** Always patched from the text as read, so that undoing a deletion brings its comments back too. */
  textAsRead: string | undefined;
  /** An export reads through the host's side of it, which must stay open. */
  exportsUnderWay = 0;
  readonly #title: string | undefined;
  readonly #closing = new AbortController();

  readonly isEdited = computed(() => !dequal(this.history.current, this.saved.value));
  /** Closing it would lose something: its edits, or the last good copy of a file that is gone or broken. */
  readonly dirty = computed(() => this.isEdited.value || this.disk.value.is !== 'same');
  readonly name = computed(() => this.file.value?.name ?? this.untitled);
  /** Without its extension. None until it has a file. */
  readonly stem = computed(() => this.file.value?.name.replace(/\.[^.]*$/, '') || undefined);

  constructor({ id, kind, text, file, title, isUnsaved }: OpenedDocument) {
    this.id = id;
    this.kind = kind;
    this.format = FILE_FORMATS[kind];
    this.history = shallowReactive(
      new History(text === undefined ? this.format.create() : this.format.read(text)),
    ) as History<object>;
    this.file = shallowRef(file);
    this.saved = shallowRef(isUnsaved ? undefined : this.history.current);
    this.textAsRead = text;
    this.#title = title;
  }

  /** What it is called until it has a file. */
  get untitled(): string {
    if (this.#title) return this.#title;
    if (this.kind !== 'effect') return `Untitled ${this.kind}`;
    return (this.history.current as { name?: string }).name || 'Untitled';
  }

  get text(): string {
    return writeDocument(this.history.current, this.textAsRead);
  }

  /** Never edited, not even to be undone, and never saved. */
  get isUntouched(): boolean {
    const { undoLabel, redoLabel } = this.history;
    return !this.file.value && !this.dirty.value && undoLabel === undefined && redoLabel === undefined;
  }

  get closed(): AbortSignal {
    return this.#closing.signal;
  }

  async whileExporting<T>(run: () => Promise<T>): Promise<T> {
    this.exportsUnderWay++;
    try {
      return await run();
    } finally {
      this.exportsUnderWay--;
    }
  }

  /** No change by another program is pending any more. `onDisk` is what the file holds, if it can be read. */
  settleWithFile(onDisk: object | undefined): void {
    this.saved.value = onDisk;
    this.disk.value = { is: 'same' };
    this.needsDecision.value = false;
  }

  close(): void {
    this.#closing.abort();
  }
}

/** Gives each tab a value of its own, made when first asked for and freed with the tab. */
export function perTab<T>(make: (tab: DocumentTab) => T): (tab: DocumentTab) => T {
  const values = new WeakMap<DocumentTab, T>();
  return (tab) => {
    if (!values.has(tab)) values.set(tab, make(tab));
    return values.get(tab) as T;
  };
}
