<script setup lang="ts">
import { computed, useTemplateRef, watchPostEffect } from 'vue';
import { times } from '#shared/geometry/vectors';
import { useBackdropStore } from '../backdrop/backdrop-store';
import { viewBox } from '../camera';
import { useGizmoStore } from '../gizmos/gizmo-store';
import { useReadingsStore } from '../inspect/readings-store';
import { usePreviewStore } from '../preview-store';
import { sampleField } from './force-field';
import { OverlayPainter } from './overlay-painter';
import OverlayLegend from './OverlayLegend.vue';
import SystemTimes from './SystemTimes.vue';

const preview = usePreviewStore();
const readings = useReadingsStore();
const backdrops = useBackdropStore();
const gizmos = useGizmoStore();
const { overlays } = readings;
const canvas = useTemplateRef('canvas');

const showsReadings = computed(
  () =>
    overlays.velocity ||
    overlays.envelope ||
    overlays.bounds ||
    overlays.overdraw ||
    readings.followed !== undefined,
);
const acceleration = computed(() => (overlays.forces ? gizmos.probe?.acceleration() : undefined));
const field = computed(() => {
  if (!acceleration.value || !gizmos.setup) return undefined;
  const { camera, surface } = preview;
  const view = viewBox(camera, times(surface.sizeDevicePx, 1 / surface.pixelRatio));
  return sampleField(acceleration.value, gizmos.setup.instant, view, camera.zoom);
});

watchPostEffect(() => {
  const context = canvas.value?.getContext('2d');
  if (!context) return;
  const painter = new OverlayPainter(
    context,
    preview.camera,
    preview.surface.sizeDevicePx,
    preview.surface.pixelRatio,
  );
  const { overdraw, envelope, bounds, velocities, followedAt } = showsReadings.value ? readings.latest : {};
  if (backdrops.look.grid) painter.grid();
  if (overlays.overdraw && overdraw) painter.overdraw(overdraw);
  if (field.value) painter.forces(field.value);
  if (overlays.envelope && envelope) painter.envelope(envelope);
  if (overlays.bounds && bounds) painter.bounds(bounds);
  if (overlays.velocity && velocities) painter.velocities(velocities);
  if (followedAt) painter.mark(followedAt);
});
</script>

<template>
  <canvas v-if="showsReadings || field || backdrops.look.grid" ref="canvas" aria-hidden="true" />
  <div class="notes">
    <OverlayLegend :field="field" />
    <SystemTimes v-if="overlays.times" />
  </div>
</template>

<style scoped>
canvas {
  position: absolute;
  width: 100%;
  height: 100%;
  pointer-events: none;
}
.notes {
  position: absolute;
  inset: 44px 8px 8px;
  z-index: 1;
  display: flex;
  align-items: end;
  justify-content: space-between;
  gap: 8px;
  font-size: var(--font-size-small);
  font-variant-numeric: tabular-nums;
  pointer-events: none;
}
</style>
