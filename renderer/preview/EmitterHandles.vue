<script setup lang="ts">
import { computed } from 'vue';
import { literalAt, type ValueAddress } from '#shared/document/address';
import { literalComponents, type Vec2 } from '#shared/document/values';
import { useDocumentStore } from '../document/document-store';
import { useSelectionStore } from '../document/selection-store';
import { beginValueChange } from '../document/value-change';
import { followDrag } from '../ui/drag';
import { dragged, toScreen } from './camera';
import { usePreviewStore } from './preview-store';

const document = useDocumentStore();
const selection = useSelectionStore();
const preview = usePreviewStore();

const emitter = computed(() => {
  if (selection.systemId === undefined) return undefined;
  const address: ValueAddress = { system: selection.systemId, emitter: 'position' };
  const [x = 0, y = 0] = literalComponents(literalAt(document.effect, address));
  return { address, position: [x, y] as Vec2 };
});

function placeAt([x, y]: Vec2): { translate: string } {
  const [originX, originY] = preview.originWorldPx;
  const [left, top] = toScreen(preview.camera, [originX + x, originY + y]);
  return { translate: `${left}px ${top}px` };
}

function dragOrigin(press: PointerEvent): void {
  const start = preview.originWorldPx;
  followDrag(press, () => ({
    move: (offsetPx) => (preview.originWorldPx = dragged(preview.camera, start, offsetPx)),
    revert: () => (preview.originWorldPx = start),
  }));
}

function dragEmitter(press: PointerEvent): void {
  if (!emitter.value) return;
  const { address, position } = emitter.value;
  followDrag(press, () => {
    const change = beginValueChange(address)();
    return {
      ...change,
      move: (offsetPx) => change.set(dragged(preview.camera, position, offsetPx).map(Math.round)),
    };
  });
}
</script>

<template>
  <div class="handles">
    <div class="anchor" :style="placeAt([0, 0])">
      <div class="origin" title="Drag to try the effect in motion" @pointerdown.left="dragOrigin" />
    </div>
    <!-- A tag on a stem, so that it can be grabbed apart from the ring when both mark the same point. -->
    <div v-if="emitter" class="anchor" :style="placeAt(emitter.position)">
      <div class="stem" />
      <div class="tag truncate" title="Drag to place this system's emitter" @pointerdown.left="dragEmitter">
        {{ selection.systemId }}
      </div>
    </div>
  </div>
</template>

<style scoped>
/* The effect is the only bright thing until the pointer comes for a handle. */
.handles {
  opacity: 0.45;
  transition: opacity 0.15s;
}
:hover > .handles {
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
