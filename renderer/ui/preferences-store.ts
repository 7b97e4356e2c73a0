import { defineStore } from 'pinia';
import { shallowRef } from 'vue';
import { DEFAULT_PREFERENCES } from '#shared/preferences';
import { type ShownUnit, shownUnit } from './shown-unit';

/** The artist's choices, as the window now follows them. `savePreferences` changes them for good. */
export const usePreferences = defineStore('preferences', () => {
  const current = shallowRef(DEFAULT_PREFERENCES);
  const unitFor = (unit: string | undefined): ShownUnit => shownUnit(unit, current.value.anglesInDegrees);
  return { current, unitFor };
});
