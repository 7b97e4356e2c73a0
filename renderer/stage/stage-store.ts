import { defineStore } from 'pinia';
import { ref, shallowRef } from 'vue';
import type { StageSetup } from '#shared/stage/setup';

/** What outlives a visit to the stage. The studio loads all else about it only when it is shown. */
export const useStageStore = defineStore('stage', () => ({
  /** A stage that is shown opens what is put here as it does a link, and puts back what it plays. */
  setup: shallowRef<Partial<StageSetup>>({}),
  areControlsOpen: ref(false),
  isTextShown: ref(true),
}));
