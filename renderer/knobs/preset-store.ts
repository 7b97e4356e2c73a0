import { defineStore } from 'pinia';
import { computed, ref, watch } from 'vue';
import { applyPreset, removePreset, renamePreset, savePreset } from '#shared/document/edits/presets';
import type { Edit } from '#shared/document/history';
import { freeName } from '#shared/document/names';
import { isPresetInForce } from '#shared/document/presets';
import { useDocumentStore } from '../document/document-store';

/** The effect's presets, and the one that the artist is working on. */
export const usePresetStore = defineStore('presets', () => {
  const document = useDocumentStore();
  const lastUsed = ref<string>();
  const renaming = ref(false);
  document.onLoad(() => (lastUsed.value = undefined));
  document.keepPerTab(lastUsed);

  const names = computed(() => Object.keys(document.effect.presets ?? {}));
  const inForce = computed(() => names.value.filter((name) => isPresetInForce(document.effect, name)));
  /** The one last applied or saved, or else one that the knobs match. */
  const current = computed(() => names.value.find((name) => name === lastUsed.value) ?? inForce.value[0]);
  const isEdited = computed(() => current.value !== undefined && !inForce.value.includes(current.value));
  // Remembered, so that it can still be updated once a knob has moved away from it.
  watch(current, (name) => (lastUsed.value = name), { immediate: true });

  function apply(name: string): void {
    document.apply('Apply preset', applyPreset(name));
    lastUsed.value = name;
  }

  function save(): void {
    const name = freeName('preset', names.value);
    document.apply('Save preset', savePreset(name));
    lastUsed.value = name;
    renaming.value = true;
  }

  function editCurrent(label: string, editOf: (name: string) => Edit): void {
    if (current.value !== undefined) document.apply(label, editOf(current.value));
  }

  function rename(to: string): void {
    editCurrent('Rename preset', (from) => renamePreset(from, to));
    lastUsed.value = to;
  }

  return {
    names,
    current,
    isEdited,
    renaming,
    apply,
    save,
    rename,
    update: (): void => editCurrent('Update preset', savePreset),
    remove: (): void => editCurrent('Delete preset', removePreset),
  };
});
