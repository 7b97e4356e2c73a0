import { defineStore } from 'pinia';
import { computed } from 'vue';
import { newAtlasProject, packSettingsOf } from '#shared/atlas/project/project';
import { useEditHistory } from '../document/edit-history';

/** The open atlas and its history. Every edit in the Atlas workspace goes through here. */
export const useAtlasStore = defineStore('atlas', () => {
  const { current: project, ...history } = useEditHistory(newAtlasProject());
  return {
    project,
    ...history,
    frames: computed(() => project.value.frames),
    animations: computed(() => project.value.animations ?? []),
    settings: computed(() => packSettingsOf(project.value)),
  };
});
