<script setup lang="ts">
import { useTemplateRef, watch } from 'vue';
import type { RgbaImage } from '#shared/image';

/** `maxSidePx` keeps a thumbnail from holding a copy of every pixel. */
const { image, maxSidePx = Infinity } = defineProps<{ image: RgbaImage; maxSidePx?: number }>();
const canvas = useTemplateRef('canvas');

watch(
  [canvas, () => image],
  async ([target, shown]) => {
    if (!target) return;
    const { width, height, data } = shown;
    const pixels = new ImageData(new Uint8ClampedArray(data), width, height);
    const shrink = Math.min(maxSidePx / Math.max(width, height), 1);
    const [resizeWidth, resizeHeight] = [Math.ceil(width * shrink), Math.ceil(height * shrink)];
    const small =
      shrink < 1 && (await createImageBitmap(pixels, { resizeWidth, resizeHeight, resizeQuality: 'medium' }));
    if (shown === image) {
      [target.width, target.height] = [resizeWidth, resizeHeight];
      // Kept in main memory: thousands of thumbnails would crowd the preview off the GPU.
      const context = target.getContext('2d', { willReadFrequently: true });
      if (small) context?.drawImage(small, 0, 0);
      else context?.putImageData(pixels, 0, 0);
    }
    if (small) small.close();
  },
  { flush: 'post' },
);
</script>

<template>
  <canvas ref="canvas" width="1" height="1" />
</template>
