import { computed, type Ref, shallowRef } from 'vue';

/** Time to cross the panel's edge, which is left free for resizing, on the way to a row's quick actions. */
const LINGER_MS = 400;

const hoveredRow = shallowRef<symbol>();
let lingering: ReturnType<typeof setTimeout> | undefined;

export interface RowHover {
  readonly isHovered: Readonly<Ref<boolean>>;
  readonly listeners: Record<'pointerenter' | 'pointerleave', () => void>;
}

/** A row stays hovered for a moment after the pointer has left it, unless that was for another row. */
export function useRowHover(): RowHover {
  const row = Symbol();
  return {
    isHovered: computed(() => hoveredRow.value === row),
    listeners: {
      pointerenter() {
        clearTimeout(lingering);
        hoveredRow.value = row;
      },
      pointerleave() {
        lingering = setTimeout(() => (hoveredRow.value = undefined), LINGER_MS);
      },
    },
  };
}
