import { defineStore } from 'pinia';
import { computed, ref, shallowRef } from 'vue';
import type { AtlasEdit } from '#shared/atlas/project/edits';
import { type AtlasProject, newAtlasProject, packSettingsOf } from '#shared/atlas/project/project';
import { History } from '#shared/document/history';
import type { BeginChange } from '../ui/change';

/** The open atlas and its history. Every edit in the Atlas workspace goes through here. */
export const useAtlasStore = defineStore('atlas', () => {
  let history = new History(newAtlasProject());
  const project = shallowRef(history.current);
  /** Changes when another atlas is opened, as against this one being edited. */
  const loadCount = ref(0);
  const undoLabel = ref<string>();
  const redoLabel = ref<string>();

  function step(action: () => void): void {
    action();
    project.value = history.current;
    undoLabel.value = history.undoLabel;
    redoLabel.value = history.redoLabel;
  }

  function load(opened: AtlasProject): void {
    step(() => (history = new History(opened)));
    loadCount.value++;
  }

  /** Connects a field to the atlas: each of its gestures becomes one undo step. */
  function changeWith<T>(label: string, toEdit: (value: T) => AtlasEdit): BeginChange<T> {
    return () => {
      const gesture = history.begin(label);
      return {
        set: (value) => step(() => gesture.apply(toEdit(value))),
        commit: () => step(gesture.commit),
        revert: () => step(gesture.revert),
      };
    };
  }

  return {
    project,
    frames: computed(() => project.value.frames),
    animations: computed(() => project.value.animations ?? []),
    settings: computed(() => packSettingsOf(project.value)),
    loadCount,
    undoLabel,
    redoLabel,
    load,
    changeWith,
    apply: (label: string, edit: AtlasEdit): void => step(() => history.apply(label, edit)),
    undo: (): void => step(() => history.undo()),
    redo: (): void => step(() => history.redo()),
  };
});
