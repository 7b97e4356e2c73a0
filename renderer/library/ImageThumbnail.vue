<script setup lang="ts">
import { useTemplateRef, watchPostEffect } from 'vue';
import type { RgbaImage } from '#shared/image';

const {
  image,
  columns = 1,
  rows = 1,
  sizePx,
} = defineProps<{ image: RgbaImage; columns?: number; rows?: number; sizePx: number }>();
const canvas = useTemplateRef('canvas');

watchPostEffect(() => {
  const context = canvas.value?.getContext('2d');
  if (!context) return;
  // A flipbook often starts and ends almost empty, so it shows a cell from a third of the way in.
  const cell = Math.floor((columns * rows) / 3);
  const width = Math.max(1, Math.floor(image.width / columns));
  const height = Math.max(1, Math.floor(image.height / rows));
  const source = new OffscreenCanvas(width, height);
  const pixels = new ImageData(new Uint8ClampedArray(image.data), image.width, image.height);
  source
    .getContext('2d')
    ?.putImageData(pixels, -(cell % columns) * width, -Math.floor(cell / columns) * height);

  const sidePx = Math.round(sizePx * devicePixelRatio);
  const scale = sidePx / Math.max(width, height);
  context.canvas.width = context.canvas.height = sidePx;
  context.imageSmoothingEnabled = scale < 2;
  context.imageSmoothingQuality = 'high';
  context.setTransform(scale, 0, 0, scale, sidePx / 2, sidePx / 2);
  context.drawImage(source, -width / 2, -height / 2);
});
</script>

<template>
  <canvas ref="canvas" aria-hidden="true" :style="{ width: `${sizePx}px`, height: `${sizePx}px` }" />
</template>

<style scoped>
canvas {
  flex: none;
  border-radius: var(--radius);
  background: repeating-conic-gradient(var(--surface-field) 0 25%, var(--surface-canvas) 0 50%) 0 0 / 8px 8px;
}
</style>
