<script setup lang="ts">
import { computed, useTemplateRef } from 'vue';
import type { Vec2 } from '#shared/document/values';
import type { RgbaImage } from '#shared/image';
import type { BeginChange } from '../ui/change';
import { type Drag, followDrag } from '../ui/drag';
import { useElementSize } from '../ui/element-size';
import ImageCanvas from '../ui/ImageCanvas.vue';
import { snapPivot, zoomToFit } from './geometry';

const MARGIN_PX = 12;

const { image, pivot, begin } = defineProps<{ image: RgbaImage; pivot: Vec2; begin: BeginChange<Vec2> }>();
const picture = useTemplateRef('picture');
const roomPx = useElementSize(useTemplateRef('room'));
const zoom = computed(() => {
  const [width, height] = roomPx.value;
  return zoomToFit([image.width, image.height], [width - 2 * MARGIN_PX, height - 2 * MARGIN_PX], 32);
});

function startDrag(): Drag {
  const { left, top, width, height } = picture.value?.getBoundingClientRect() ?? new DOMRect();
  const change = begin();
  return {
    ...change,
    move: (_, { clientX, clientY }) =>
      change.set([
        snapPivot((clientX - left) / width, image.width, zoom.value),
        snapPivot((clientY - top) / height, image.height, zoom.value),
      ]),
  };
}
</script>

<template>
  <div ref="room" class="room" @pointerdown.left="followDrag($event, startDrag)">
    <div
      ref="picture"
      class="picture"
      :class="{ pixelated: zoom >= 1 }"
      :style="{ width: `${image.width * zoom}px`, height: `${image.height * zoom}px` }"
    >
      <ImageCanvas :image="image" role="img" aria-label="The selected frame" />
      <i role="img" aria-label="Pivot" :style="{ left: `${pivot[0] * 100}%`, top: `${pivot[1] * 100}%` }" />
    </div>
  </div>
</template>

<style scoped>
.room {
  position: relative;
  margin-bottom: 4px;
  overflow: clip;
  border-radius: var(--radius);
  background: var(--surface-preview);
  cursor: crosshair;
}
.picture {
  position: absolute;
  inset: 0;
  margin: auto;
  background: var(--checker-quiet) 0 0 / 16px 16px;
}
.pixelated {
  image-rendering: pixelated;
}
canvas {
  display: block;
  width: 100%;
  height: 100%;
}
i {
  position: absolute;
  width: 15px;
  height: 15px;
  border: 2px solid var(--accent);
  border-radius: 50%;
  background: radial-gradient(var(--accent) 1.5px, var(--scrim) 2px);
  box-shadow: 0 0 0 1px var(--on-accent);
  translate: -50% -50%;
  cursor: grab;
}
</style>
