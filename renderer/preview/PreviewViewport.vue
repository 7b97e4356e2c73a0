<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue';
import { computed, onUnmounted, useTemplateRef, watch } from 'vue';
import type { Vec2 } from '#shared/document/values';
import { present } from '#shared/lookup';
import { useDocumentStore } from '../document/document-store';
import { followDrag } from '../ui/drag';
import UiButton from '../ui/UiButton.vue';
import { panned, zoomed } from './camera';
import EmitterHandles from './EmitterHandles.vue';
import { usePreviewStore } from './preview-store';

const WHEEL_PX_PER_DOUBLING = 400;

const document = useDocumentStore();
const preview = usePreviewStore();
const canvasRef = useTemplateRef('canvas');
const canvas = (): HTMLCanvasElement => present(canvasRef.value ?? undefined, 'the preview canvas');

const warning = computed(() => {
  if (preview.failure) return `The preview cannot play this: ${preview.failure}`;
  if (!document.stale) return undefined;
  return document.program
    ? 'The effect has errors. Showing its last working version.'
    : 'The effect has errors. Fix those listed under Problems to see it play.';
});

const resizing = new ResizeObserver(() => {
  const { width, height } = canvas().getBoundingClientRect();
  const toDevicePx = (cssPx: number): number => Math.max(Math.round(cssPx * devicePixelRatio), 1);
  preview.surface = { sizeDevicePx: [toDevicePx(width), toDevicePx(height)], pixelRatio: devicePixelRatio };
});

function pan(press: PointerEvent): void {
  const start = preview.camera;
  followDrag(press, () => ({
    move: (offsetPx) => (preview.camera = panned(start, offsetPx)),
    revert: () => (preview.camera = start),
  }));
}

function zoom({ clientX, clientY, deltaY }: WheelEvent): void {
  const box = canvas().getBoundingClientRect();
  const pointerPx: Vec2 = [clientX - box.left - box.width / 2, clientY - box.top - box.height / 2];
  preview.camera = zoomed(preview.camera, 2 ** (-deltaY / WHEEL_PX_PER_DOUBLING), pointerPx);
}

watch(
  canvasRef,
  (fresh) => {
    if (!fresh) return;
    resizing.disconnect();
    // This box also changes when the window moves to a display of another density.
    resizing.observe(fresh, { box: 'device-pixel-content-box' });
    void preview.start(fresh);
  },
  { flush: 'post' },
);
onUnmounted(() => {
  resizing.disconnect();
  preview.stop();
});
</script>

<template>
  <div class="viewport" @wheel.prevent="zoom" @contextmenu.prevent>
    <canvas :key="preview.backendKind" ref="canvas" role="img" aria-label="The effect" @pointerdown="pan" />
    <template v-if="preview.status === 'running'">
      <EmitterHandles />
      <p v-if="warning" class="floating banner" role="status"><TriangleAlert /> {{ warning }}</p>
    </template>
    <div v-else-if="preview.status === 'stopped'" class="message" role="alert">
      <h2>The preview has stopped</h2>
      <p>Your work is safe, and you can still edit and save.</p>
      <p v-if="preview.failure">{{ preview.failure }}</p>
      <UiButton @click="preview.start(canvas())">Try again</UiButton>
    </div>
  </div>
</template>

<style scoped>
.viewport {
  position: relative;
  overflow: hidden;
  background: var(--surface-preview);
  touch-action: none;
}
canvas {
  position: absolute;
  width: 100%;
  height: 100%;
  cursor: grab;
}
canvas:active {
  cursor: grabbing;
}
.banner {
  position: absolute;
  top: 10px;
  left: 10px;
  z-index: auto;
  display: flex;
  align-items: center;
  gap: 8px;
  max-width: calc(100% - 20px);
  padding: 5px 10px;
  pointer-events: none;
}
.banner .lucide {
  color: var(--warning);
}
.message {
  position: absolute;
  inset: 0;
  display: grid;
  place-content: center;
  justify-items: center;
  gap: 10px;
  background: var(--surface-preview);
  text-align: center;
}
.message p {
  max-width: 380px;
  color: var(--text-muted);
}
</style>
