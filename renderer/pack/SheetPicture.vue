<script setup lang="ts">
import { computed, useTemplateRef, watchPostEffect } from 'vue';
import type { Vec2 } from '#shared/document/values';
import { composite, type Flipbook, frameAt } from '#shared/proof/flipbook';
import { useViewingStore } from '../export/viewing-store';
import FitStage from './FitStage.vue';
import type { Grid } from './sheet-facts';

const LONGEST_SIDE_PX = 1024;

const props = defineProps<{ flipbook: Flipbook; grid: Grid }>();
const viewing = useViewingStore();
const canvas = useTemplateRef('canvas');

const cellPx = computed((): Vec2 => {
  const [{ columns, rows }, [width, height]] = [props.grid, props.flipbook.size];
  const shrink = Math.min(LONGEST_SIDE_PX / Math.max(columns * width, rows * height), 1);
  return [Math.ceil(width * shrink), Math.ceil(height * shrink)];
});
const sizePx = computed((): Vec2 => [
  props.grid.columns * cellPx.value[0],
  props.grid.rows * cellPx.value[1],
]);
const cellOf = (frame: number): Vec2 => [frame % props.grid.columns, Math.floor(frame / props.grid.columns)];
const playingCell = computed(() => cellOf(frameAt(props.flipbook, viewing.timeSec)));

watchPostEffect(() => {
  const { flipbook } = props;
  const context = canvas.value?.getContext('2d', { willReadFrequently: true });
  const scratch = new OffscreenCanvas(...flipbook.size).getContext('2d', { willReadFrequently: true });
  if (!context || !scratch) return;
  [context.canvas.width, context.canvas.height] = sizePx.value;
  const backdrop = viewing.backdropFor(flipbook.size);
  const [width, height] = cellPx.value;
  for (let frame = 0; frame < flipbook.frames; frame++) {
    if (frame % flipbook.stride === 0) {
      const { data } = composite(flipbook, frame, backdrop);
      scratch.putImageData(new ImageData(new Uint8ClampedArray(data), ...flipbook.size), 0, 0);
    }
    const [column, row] = cellOf(frame);
    context.drawImage(scratch.canvas, column * width, row * height, width, height);
  }
});
</script>

<template>
  <FitStage :size="sizePx" :style="{ '--columns': grid.columns, '--rows': grid.rows }">
    <canvas ref="canvas" role="img" aria-label="Sheet of the clip" />
    <i class="cells" />
    <i class="playing" :style="{ translate: `${100 * playingCell[0]}% ${100 * playingCell[1]}%` }" />
  </FitStage>
</template>

<style scoped>
i {
  position: absolute;
  inset: 0;
}
.cells {
  --line: #80808040 1px, transparent 0;
  background: linear-gradient(var(--line)), linear-gradient(90deg, var(--line));
  background-size: calc(100% / var(--columns)) calc(100% / var(--rows));
}
.playing {
  width: calc(100% / var(--columns));
  height: calc(100% / var(--rows));
  outline: 1px solid var(--accent);
}
</style>
