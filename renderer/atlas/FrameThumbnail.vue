<script setup lang="ts">
import { ImageOff } from '@lucide/vue';
import type { RgbaImage } from '#shared/image';
import ImageCanvas from './ImageCanvas.vue';

defineProps<{ image: RgbaImage | undefined; sidePx: number }>();
</script>

<template>
  <span class="thumbnail" :style="{ width: `${sidePx}px`, height: `${sidePx}px` }">
    <ImageCanvas v-if="image" :image="image" :max-side-px="2 * sidePx" />
    <ImageOff v-else class="hint" />
  </span>
</template>

<style scoped>
.thumbnail {
  display: flex;
  flex: none;
  align-items: center;
  justify-content: center;
  overflow: hidden;
  border-radius: 3px;
  background: var(--checker-quiet) 0 0 / 8px 8px;
}
canvas {
  width: 100%;
  height: 100%;
  object-fit: contain;
}
</style>
