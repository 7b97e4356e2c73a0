import { defineStore } from 'pinia';
import { computed, ref, shallowRef } from 'vue';
import type { Vec2 } from '#shared/document/values';
import type { PointerMode } from '#shared/engine/pointer';
import { type Hand, readsPointer } from '#shared/timeline/hand';
import { useDocumentStore } from '../document/document-store';

export type HandChoice = PointerMode | 'off';

export const HAND_TITLES: Readonly<Record<HandChoice, string>> = {
  push: 'Push',
  attract: 'Attract',
  swirl: 'Swirl',
  none: 'Only click and hold',
  off: 'Off',
};

/** Hands the mouse over the preview to an effect's pointer nodes. It is no edit, and no export sees it. */
export const useHandStore = defineStore('hand', () => {
  const document = useDocumentStore();
  const choice = ref<HandChoice>('push');
  const atWorldPx = shallowRef<Vec2>();
  const isPressed = ref(false);
  const presses = ref(0);
  const releasedAtWorldPx = shallowRef<Vec2>();

  const isWanted = computed(() => document.program !== undefined && readsPointer(document.program));
  const now = computed((): Hand | undefined =>
    isWanted.value && choice.value !== 'off'
      ? {
          atWorldPx: atWorldPx.value,
          mode: choice.value,
          isPressed: isPressed.value,
          presses: presses.value,
          releasedAtWorldPx: releasedAtWorldPx.value,
        }
      : undefined,
  );

  function press(at: Vec2): void {
    atWorldPx.value = at;
    isPressed.value = true;
    presses.value++;
  }

  function release(): void {
    releasedAtWorldPx.value = atWorldPx.value;
    isPressed.value = false;
  }

  return { choice, atWorldPx, isWanted, now, press, release };
});
