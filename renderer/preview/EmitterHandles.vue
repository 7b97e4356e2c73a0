<script setup lang="ts">
import { computed } from 'vue';
import type { Vec2 } from '#shared/document/values';
import { followDrag } from '../ui/drag';
import { dragged, toScreen } from './camera';
import { emitterHandle } from './gizmos/emitter-figures';
import { useGizmoStore } from './gizmos/gizmo-store';
import { useHandleGestures } from './gizmos/handle-gestures';
import { usePreviewStore } from './preview-store';

const preview = usePreviewStore();
const gizmos = useGizmoStore();
const gestures = useHandleGestures();

const emitter = computed(() => gizmos.setup && emitterHandle(gizmos.setup));

function placeAt(worldPx: Vec2): { translate: string } {
  const [left, top] = toScreen(preview.camera, worldPx);
  return { translate: `${left}px ${top}px` };
}

function dragOrigin(press: PointerEvent): void {
  const start = preview.originWorldPx;
  followDrag(press, () => ({
    move: (offsetPx) => (preview.originWorldPx = dragged(preview.camera, start, offsetPx)),
    revert: () => (preview.originWorldPx = start),
  }));
}
</script>

<template>
  <div class="handles" @dblclick.stop>
    <div class="anchor" :style="placeAt(preview.originWorldPx)">
      <div class="origin" title="Drag to try the effect in motion" @pointerdown.left="dragOrigin" />
    </div>
    <!-- A tag on a stem, so that it can be grabbed apart from the ring when both mark the same point. -->
    <div v-if="emitter" class="anchor" :style="placeAt(emitter.at)">
      <div class="stem" />
      <button
        type="button"
        class="tag truncate"
        title="Drag to place this system's emitter"
        aria-label="Emitter position"
        @pointerdown.left="gestures.drag($event, emitter)"
        @keydown="gestures.pressKey($event, emitter)"
      >
        {{ gizmos.setup?.system.id }}
      </button>
    </div>
  </div>
</template>

<style scoped>
/* The effect is the only bright thing until the pointer comes for a handle. */
.handles {
  opacity: 0.45;
  transition: opacity 0.15s;
}
:hover > .handles,
.handles:has(:focus-visible) {
  opacity: 1;
}
.anchor {
  position: absolute;
  top: 50%;
  left: 50%;
}
.anchor > * {
  position: absolute;
  cursor: move;
}
.origin {
  width: 22px;
  height: 22px;
  border: 1.5px solid var(--text);
  border-radius: 50%;
  box-shadow: 0 0 0 1px var(--scrim);
  translate: -50% -50%;
}
.stem {
  width: 44px;
  height: 1px;
  background: var(--text-muted);
  pointer-events: none;
  transform-origin: 0 50%;
  rotate: 45deg;
}
.tag {
  top: 30px;
  left: 30px;
  max-width: 140px;
  padding: 1px 7px;
  border: 1px solid var(--text-faint);
  border-radius: 0 var(--radius) var(--radius);
  background: var(--surface-panel);
  font-size: var(--font-size-small);
}
.origin:hover,
.tag:hover {
  border-color: var(--accent);
}
</style>
