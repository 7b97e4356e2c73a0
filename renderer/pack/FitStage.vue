<script setup lang="ts">
import { computed, useTemplateRef } from 'vue';
import type { Vec2 } from '#shared/document/values';
import { useElementSize } from '../ui/element-size';

const props = defineProps<{ size: Vec2 }>();
const roomPx = useElementSize(useTemplateRef('room'));

/** Once single pixels show, it is enlarged by whole numbers, so that they all look alike. */
const scale = computed(() => {
  const fit = Math.min(roomPx.value[0] / props.size[0], roomPx.value[1] / props.size[1]);
  return fit >= 2 ? Math.floor(fit) : fit;
});
</script>

<template>
  <div ref="room" class="room">
    <div
      class="box"
      :class="{ enlarged: scale >= 2 }"
      :style="{ width: `${size[0] * scale}px`, height: `${size[1] * scale}px` }"
    >
      <slot />
    </div>
  </div>
</template>

<style scoped>
.room {
  position: relative;
  min-width: 0;
  min-height: 0;
}
.box {
  position: absolute;
  inset: 0;
  margin: auto;
  outline: 1px solid var(--border-strong);
}
.box :deep(canvas) {
  display: block;
  width: 100%;
  height: 100%;
}
.enlarged {
  image-rendering: pixelated;
}
</style>
