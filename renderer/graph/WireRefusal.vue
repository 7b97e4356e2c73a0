<script setup lang="ts">
import { computed } from 'vue';
import type { Vec2 } from '#shared/document/values';

const props = defineProps<{ text: string; at: Vec2; sizePx: Vec2 }>();

const GAP_PX = 14;

/** Beside the pointer, on the side that has more room. */
const style = computed(() => {
  const [[x, y], [width, height]] = [props.at, props.sizePx];
  return {
    ...(x < width / 2 ? { left: `${x + GAP_PX}px` } : { right: `${width - x + GAP_PX}px` }),
    ...(y < height / 2 ? { top: `${y + GAP_PX}px` } : { bottom: `${height - y + GAP_PX}px` }),
  };
});
</script>

<template>
  <p role="tooltip" class="floating" :style="style">{{ text }}</p>
</template>

<style scoped>
p {
  position: absolute;
  max-width: 280px;
  padding: 5px 9px;
  border-color: var(--error);
  overflow-wrap: anywhere;
  pointer-events: none;
}
</style>
