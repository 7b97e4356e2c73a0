import { type Ref, ref, type ShallowRef, shallowRef } from 'vue';
import { type Edit, type Gesture, History } from '#shared/document/history';
import type { BeginChange } from '../ui/change';

export interface EditHistory<Document> {
  readonly current: Readonly<Ref<Document>>;
  /** Changes when another document is opened, as against this one being edited. */
  readonly loadCount: Ref<number>;
  readonly undoLabel: Ref<string | undefined>;
  readonly redoLabel: Ref<string | undefined>;
  load(opened: Document): void;
  /** Starts one undo step that is made of many edits. */
  begin(label: string): Gesture<Document>;
  /** Connects a field to the document: each of its gestures becomes one undo step. */
  changeWith<T>(label: string, toEdit: (value: T) => Edit<Document>): BeginChange<T>;
  apply(label: string, edit: Edit<Document>): void;
  undo(): void;
  redo(): void;
}

/** A document with its undo steps, for a store to offer. `onChange` runs before any watcher can. */
export function useEditHistory<Document extends object>(
  initial: Document,
  onChange?: (cause: 'load' | 'edit') => void,
): EditHistory<Document> {
  let history = new History(initial);
  const current = shallowRef(initial) as ShallowRef<Document>;
  const loadCount = ref(0);
  const undoLabel = ref<string>();
  const redoLabel = ref<string>();

  function step(action: () => void, cause: 'load' | 'edit' = 'edit'): void {
    action();
    undoLabel.value = history.undoLabel;
    redoLabel.value = history.redoLabel;
    if (cause === 'edit' && history.current === current.value) return;
    current.value = history.current;
    onChange?.(cause);
  }

  function begin(label: string): Gesture<Document> {
    const gesture = history.begin(label);
    return {
      apply: (edit) => step(() => gesture.apply(edit)),
      commit: () => step(gesture.commit),
      revert: () => step(gesture.revert),
    };
  }

  return {
    current,
    loadCount,
    undoLabel,
    redoLabel,
    begin,
    load(opened) {
      step(() => (history = new History(opened)), 'load');
      loadCount.value++;
    },
    changeWith: (label, toEdit) => () => {
      const { apply, commit, revert } = begin(label);
      return { set: (value) => apply(toEdit(value)), commit, revert };
    },
    apply: (label, edit) => step(() => history.apply(label, edit)),
    undo: () => step(() => history.undo()),
    redo: () => step(() => history.redo()),
  };
}
