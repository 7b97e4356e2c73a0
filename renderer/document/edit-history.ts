import { onScopeDispose, type Ref, ref, shallowRef, type ShallowRef, watch } from 'vue';
import { type Edit, type Gesture, History } from '#shared/document/history';
import type { BeginChange } from '../ui/change';

export interface EditHistory<Document extends object> {
  readonly current: Readonly<Ref<Document>>;
  /** Changes when another document is shown, as against this one being edited. */
  readonly loadCount: Ref<number>;
  readonly undoLabel: Ref<string | undefined>;
  readonly redoLabel: Ref<string | undefined>;
  /** Edits the document of another tab from now on, or a blank one. */
  show(history?: History<Document>): void;
  /** Catches up with a step that was made on the history directly. */
  refresh(): void;
  /** Runs `reset` as soon as another document is shown, before that tab's kept values are put back. */
  onLoad(reset: () => void): void;
  /** Gives each tab its own values of these refs. For a new tab, give them fresh values in `onLoad`. */
  keepPerTab(...refs: Ref<unknown>[]): void;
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

  const keptRefs = new Set<Ref<unknown>>();
  const keptValues = new WeakMap<History<Document>, Map<Ref<unknown>, unknown>>();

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
    show(next = new History(initial)) {
      history.commitOpen();
      keptValues.set(history, new Map([...keptRefs].map((kept) => [kept, kept.value])));
      step(() => (history = next), 'load');
      loadCount.value++;
      for (const [kept, value] of keptValues.get(next) ?? []) kept.value = value;
    },
    refresh: () => step(() => undefined),
    onLoad: (reset) => void watch(loadCount, () => reset(), { flush: 'sync' }),
    keepPerTab(...refs) {
      for (const kept of refs) keptRefs.add(kept);
      onScopeDispose(() => refs.forEach((kept) => keptRefs.delete(kept)));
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
