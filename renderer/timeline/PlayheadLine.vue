<script setup lang="ts">
import { computed } from 'vue';
import { clamp } from '#shared/clamp';
import { usePreviewStore } from '../preview/preview-store';
import { useTimelineStore } from './timeline-store';

const preview = usePreviewStore();
const timeline = useTimelineStore();

const xPx = computed(() => timeline.xPxOf(preview.playheadSec));
const shownPx = computed(() => clamp(xPx.value, 0, timeline.widthPx));
/** Out of view it waits at the edge and points the way, so that the lanes stay still under the artist's hands. */
const side = computed(() =>
  xPx.value < -0.5 ? 'before' : xPx.value > timeline.widthPx + 0.5 ? 'after' : undefined,
);
</script>

<template>
  <div class="playhead" :class="side" :style="{ translate: `${shownPx}px` }" />
</template>

<style scoped>
.playhead {
  position: absolute;
  top: 0;
  bottom: 0;
  width: 1px;
  background: var(--accent);
  will-change: translate;
}
.playhead::before {
  content: '';
  position: absolute;
  left: -4px;
  width: 9px;
  height: 8px;
  background: var(--accent);
  clip-path: polygon(0 0, 100% 0, 50% 100%);
}
.before,
.after {
  background: none;
}
.before::before {
  top: 6px;
  left: -9px;
  rotate: 90deg;
}
.after::before {
  top: 6px;
  left: 0;
  rotate: -90deg;
}
</style>
