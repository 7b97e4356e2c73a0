<script setup lang="ts">
import { ImageOff } from '@lucide/vue';
import { onMounted, onUnmounted, ref, useTemplateRef } from 'vue';
import type { RgbaImage } from '#shared/image';
import ImageCanvas from '../ui/ImageCanvas.vue';

defineProps<{ image: RgbaImage | undefined; sidePx: number }>();

// A canvas is dear, so it waits until it is scrolled to.
const box = useTemplateRef('box');
const wasSeen = ref(false);
const watching = new IntersectionObserver((entries) => {
  wasSeen.value ||= entries.some(({ isIntersecting }) => isIntersecting);
});
onMounted(() => box.value && watching.observe(box.value));
onUnmounted(() => watching.disconnect());
</script>

<template>
  <span ref="box" class="thumbnail" :style="{ width: `${sidePx}px`, height: `${sidePx}px` }">
    <ImageOff v-if="!image" class="hint" />
    <ImageCanvas v-else-if="wasSeen" :image="image" :max-side-px="2 * sidePx" />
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
