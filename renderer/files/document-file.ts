import { dequal } from 'dequal/lite';
import { computed, type ComputedRef, type Ref, shallowRef } from 'vue';
import type { DocumentFile, OpenedDocument } from '#shared/document/opened-file';
import { writeDocument } from '#shared/document/write';
import { InputError } from '#shared/input-error';
import { isHostConnected } from '../host/host';
import { useNotices } from '../ui/notices';
import { attempt } from './attempt';
import { downloadText } from './download';
import { useFileDialogStore } from './file-dialog-store';

type Write = (id: number, text: string) => Promise<DocumentFile | undefined>;

export interface DocumentKind {
  readonly extension: string;
  /** What it is called until it has a file. */
  untitled(): string;
  current(): object;
  /** Reads what the host has opened, and gives the function that shows it in place of `previous`. */
  prepare(next: OpenedDocument, previous: OpenedDocument | undefined): Promise<() => void>;
  readonly save: Write;
  readonly saveAs: Write;
}

export interface DocumentFileState {
  readonly opened: Ref<OpenedDocument | undefined>;
  readonly dirty: ComputedRef<boolean>;
  readonly fileName: ComputedRef<string>;
  /** Without its extension. None until it has a file. */
  readonly stem: ComputedRef<string | undefined>;
  /** Asks about unsaved work first. The open document stays as it is unless another one is opened in full. */
  replaceWith(choose: () => Promise<OpenedDocument | undefined>): Promise<void>;
  /** Each tells whether the document was saved. */
  save(): Promise<boolean>;
  saveAs(): Promise<boolean>;
}

/** Which file a workspace's document belongs to, and whether it is saved. */
export function useDocumentFile(kind: DocumentKind): DocumentFileState {
  const dialogs = useFileDialogStore();
  const opened = shallowRef<OpenedDocument>();
  const saved = shallowRef(kind.current());

  const dirty = computed(() => !dequal(kind.current(), saved.value));
  const fileName = computed(() => opened.value?.file?.name ?? kind.untitled());

  async function mayDropWork(): Promise<boolean> {
    if (!dirty.value) return true;
    const choice = await dialogs.askAboutUnsavedWork(fileName.value);
    return choice === 'discard' || (choice === 'save' && (await saveWith(kind.save)));
  }

  async function replaceWith(choose: () => Promise<OpenedDocument | undefined>): Promise<void> {
    if (!(await mayDropWork())) return;
    await attempt('Could not open.', async () => {
      const next = await choose();
      if (!next) return;
      const show = await kind.prepare(next, opened.value);
      opened.value = next;
      show();
      saved.value = kind.current();
    });
  }

  async function saveWith(write: Write): Promise<boolean> {
    const source = opened.value;
    if (!source) return false;
    const document = kind.current();
    const file = await attempt('Not saved.', async () => {
      // Always from the text as opened, so that undoing a deletion brings its comments back too.
      const text = writeDocument(document, source.text);
      if (isHostConnected.value) return write(source.id, text);
      downloadText(source.file?.name ?? kind.untitled() + kind.extension, text);
      throw new InputError('The command that serves this page has stopped. A copy is in your downloads.');
    });
    if (!file) return false;
    if (opened.value?.id === source.id) {
      opened.value = { ...source, file };
      saved.value = document;
    }
    useNotices().info(`Saved ${file.name}`);
    return true;
  }

  return {
    opened,
    dirty,
    fileName,
    stem: computed(() => opened.value?.file?.name.replace(/\.[^.]*$/, '') || undefined),
    replaceWith,
    save: () => saveWith(kind.save),
    saveAs: () => saveWith(kind.saveAs),
  };
}
