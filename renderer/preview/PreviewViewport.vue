<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue';
import { computed, onUnmounted, useTemplateRef, watch } from 'vue';
import type { Vec2 } from '#shared/document/values';
import { present } from '#shared/lookup';
import { useDocumentStore } from '../document/document-store';
import { useViewingStore } from '../export/viewing-store';
import { followDrag } from '../ui/drag';
import UiButton from '../ui/UiButton.vue';
import { wheelZoom } from '../ui/wheel-zoom';
import { useBackdropStore } from './backdrop/backdrop-store';
import { dragged, panned, zoomed } from './camera';
import EmitterHandles from './EmitterHandles.vue';
import { useGizmoStore } from './gizmos/gizmo-store';
import GizmoHandles from './gizmos/GizmoHandles.vue';
import GizmoLines from './gizmos/GizmoLines.vue';
import { grainFor } from './gizmos/handle-gestures';
import PenLayer from './gizmos/PenLayer.vue';
import { useHandStore } from './hand-store';
import OverlayLayer from './overlays/OverlayLayer.vue';
import { usePointerKnobs } from './pointer-knobs';
import { usePreviewStore } from './preview-store';
import ViewportTools from './ViewportTools.vue';

const document = useDocumentStore();
const preview = usePreviewStore();
const backdrops = useBackdropStore();
const viewing = useViewingStore();
const gizmos = useGizmoStore();
const pointer = usePointerKnobs();
const hand = useHandStore();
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

function screenPxOf({ clientX, clientY }: MouseEvent): Vec2 {
  const box = canvas().getBoundingClientRect();
  return [clientX - box.left - box.width / 2, clientY - box.top - box.height / 2];
}

const worldPxOf = (event: MouseEvent): Vec2 =>
  dragged(preview.camera, preview.camera.centerWorldPx, screenPxOf(event));

/** Pointer nodes take the main button, and leave panning to the others. */
function pressOrPan(press: PointerEvent): void {
  if (!hand.now || press.button !== 0 || press.altKey) return pan(press);
  hand.press(worldPxOf(press));
  followDrag(press, () => ({ move: () => {}, commit: hand.release, revert: hand.release }), { slackPx: 0 });
}

function pan(press: PointerEvent, onClick?: () => void): void {
  if (press.altKey && backdrops.kind === 'screenshot') return moveScreenshot(press);
  const start = preview.camera;
  followDrag(
    press,
    () => ({
      move: (offsetPx) => (preview.camera = panned(start, offsetPx)),
      revert: () => (preview.camera = start),
    }),
    { onClick },
  );
}

function moveScreenshot(press: PointerEvent): void {
  const start = viewing.screenshotOffsetPx;
  followDrag(press, () => ({
    move: (offsetPx) => (viewing.screenshotOffsetPx = dragged(preview.camera, start, offsetPx)),
    revert: () => (viewing.screenshotOffsetPx = start),
  }));
}

function zoom(event: WheelEvent): void {
  preview.camera = zoomed(preview.camera, wheelZoom(event.deltaY), screenPxOf(event));
}

function follow(event: PointerEvent): void {
  if (pointer.isFollowed) pointer.follow(worldPxOf(event), event.timeStamp);
  // Over a tool or a handle, the mouse has other work.
  if (hand.now) hand.atWorldPx = event.target === canvas() ? worldPxOf(event) : undefined;
}

function addPoint(event: MouseEvent): void {
  const figure = gizmos.drawable;
  if (!figure || !gizmos.isProminent(figure) || backdrops.look.hidesGizmos) return;
  const edit = figure.points?.insert(worldPxOf(event), grainFor(preview.camera.zoom, event));
  if (edit) document.apply('Add point', edit);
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
  <div
    class="viewport"
    @wheel.prevent="zoom"
    @contextmenu.prevent
    @pointermove="follow"
    @pointerleave="hand.atWorldPx = undefined"
    @dblclick="addPoint"
  >
    <canvas
      :key="preview.backendKind"
      ref="canvas"
      role="img"
      aria-label="The effect"
      :class="{ touches: hand.now }"
      @pointerdown="pressOrPan"
    />
    <template v-if="preview.status === 'running'">
      <OverlayLayer />
      <template v-if="!backdrops.look.hidesGizmos">
        <GizmoLines @press="pan" />
        <EmitterHandles />
        <GizmoHandles />
      </template>
      <PenLayer v-if="gizmos.isDrawing" :world-px-of="worldPxOf" />
      <ViewportTools />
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
/* What is drawn around the middle of the preview, and lets the pointer through. */
.viewport :deep(.gizmo-layer) {
  position: absolute;
  top: 50%;
  left: 50%;
  width: 1px;
  height: 1px;
  overflow: visible;
  pointer-events: none;
}
.viewport :deep(.viewport-note) {
  padding: var(--note-padding, 4px 8px);
  border: 1px solid var(--border);
  border-radius: 6px;
  background: var(--surface-panel);
}
canvas:active {
  cursor: grabbing;
}
canvas.touches {
  cursor: crosshair;
}
.banner {
  position: absolute;
  top: 10px;
  left: 10px;
  z-index: auto;
  display: flex;
  align-items: center;
  gap: 8px;
  max-width: calc(100% - 240px);
  padding: 5px 10px;
  pointer-events: none;
}
@container (width < 560px) {
  .banner {
    top: 44px;
    max-width: calc(100% - 20px);
  }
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
