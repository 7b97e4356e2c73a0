<script setup lang="ts">
import { computed } from 'vue';
import { toScreen } from '../camera';
import { usePreviewStore } from '../preview-store';
import { useGizmoStore } from './gizmo-store';
import { useHandleGestures } from './handle-gestures';

const gizmos = useGizmoStore();
const preview = usePreviewStore();
const gestures = useHandleGestures();

const inWords = (name: string): string => name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);

const shown = computed(() =>
  gizmos.figures.filter(gizmos.isProminent).flatMap(({ route, title, handles }) =>
    handles.map((handle) => {
      const [left, top] = toScreen(preview.camera, handle.at);
      const words = inWords(handle.label);
      return {
        handle,
        words,
        key: JSON.stringify([route, words]),
        name: `${title}: ${words}`,
        translate: `${left}px ${top}px`,
      };
    }),
  ),
);
</script>

<template>
  <div class="gizmo-layer" role="group" aria-label="Handles">
    <button
      v-for="{ handle, words, key, name, translate } in shown"
      :key="key"
      type="button"
      :class="handle.look"
      :style="{ translate }"
      :aria-label="name"
      @pointerdown.left="gestures.drag($event, handle)"
      @keydown="gestures.pressKey($event, handle)"
      @dblclick.stop="gestures.remove(handle)"
    >
      <i />
      <span>{{ words }}</span>
    </button>
  </div>
</template>

<style scoped>
button {
  position: absolute;
  top: -9px;
  left: -9px;
  display: grid;
  place-items: center;
  width: 18px;
  height: 18px;
  border-radius: 50%;
  cursor: move;
  pointer-events: auto;
}
i {
  width: 9px;
  height: 9px;
  border: 1.5px solid var(--gizmo);
  border-radius: 50%;
  background: var(--surface-preview);
  box-shadow: 0 0 0 1px var(--scrim);
}
.place i {
  background: var(--gizmo);
}
.point i {
  width: 8px;
  height: 8px;
  border-radius: 1px;
}
button:is(:hover, :focus) i {
  border-color: var(--accent);
  background: var(--accent);
}
span {
  position: absolute;
  bottom: 18px;
  left: 14px;
  display: none;
  padding: 1px 6px;
  border-radius: var(--radius);
  background: var(--surface-raised);
  font-size: var(--font-size-small);
  white-space: nowrap;
  pointer-events: none;
}
button:is(:hover, :focus-visible) span {
  display: block;
}
</style>
