import { computed, nextTick, type Ref, ref } from 'vue';
import { LIMITS } from '#shared/document/limits';
import { present } from '#shared/lookup';
import type { Placed } from '#shared/ramps/keys';
import { type BeginChange, changeOnce, changePart } from '../ui/change';
import { type Edited, placeAfter } from './places';

export interface KeyList<Key> {
  readonly index: Readonly<Ref<number>>;
  readonly chosen: Readonly<Ref<Key>>;
  readonly canAdd: Readonly<Ref<boolean>>;
  readonly canRemove: Readonly<Ref<boolean>>;
  /** For an edit that may also change which key is chosen. */
  readonly beginEdit: BeginChange<Edited<Key>>;
  choose(index: number): void;
  focusChosen(): Promise<void>;
  add(): void;
  remove(): void;
  /** Adds on Insert or +, and removes on Delete or Backspace. */
  pressKey(event: KeyboardEvent): void;
}

/** What the curve and gradient editors share: one chosen key, adding and removing. Its button has `data-key`. */
export function useKeyList<Key extends Placed>(
  root: Readonly<Ref<HTMLElement | null>>,
  keys: Readonly<Ref<readonly Key[]>>,
  begin: BeginChange<readonly Key[]>,
  withAdded: (keys: readonly Key[], at: number) => Edited<Key>,
): KeyList<Key> {
  const wanted = ref(0);
  const index = computed(() => Math.min(wanted.value, keys.value.length - 1));
  const canAdd = computed(() => keys.value.length < LIMITS.keys);
  const canRemove = computed(() => keys.value.length > 1);
  const beginEdit = changePart(begin, (edited: Edited<Key>) => {
    wanted.value = edited.index;
    return edited.keys;
  });

  async function focusChosen(): Promise<void> {
    await nextTick();
    root.value?.querySelector<HTMLElement>(`[data-key="${index.value}"]`)?.focus();
  }

  function add(): void {
    if (canAdd.value) changeOnce(beginEdit, withAdded(keys.value, placeAfter(keys.value, index.value)));
    void focusChosen();
  }

  function remove(): void {
    if (canRemove.value) changeOnce(begin, keys.value.toSpliced(index.value, 1));
    // With the focus lost, one more Delete would remove the whole node.
    void focusChosen();
  }

  function pressKey(event: KeyboardEvent): void {
    const action = { Insert: add, '+': add, Delete: remove, Backspace: remove }[event.key];
    if (!action || event.target instanceof HTMLInputElement || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    action();
  }

  return {
    index,
    chosen: computed(() => present(keys.value[index.value], 'a key')),
    canAdd,
    canRemove,
    beginEdit,
    choose: (next) => void (wanted.value = next),
    focusChosen,
    add,
    remove,
    pressKey,
  };
}
