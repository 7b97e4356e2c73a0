<script setup lang="ts">
import { onMounted, ref, useTemplateRef } from 'vue';
import UiSelect from '../ui/UiSelect.vue';
import type { ExportResult } from './export-store';
import { openFlipbook } from './flipbook-frames';

const { result } = defineProps<{ result: ExportResult }>();
const { frames, fps, size } = result.report.clip;

const BACKDROPS = { black: 'On black', checker: 'On a checkerboard', white: 'On white' };
type Backdrop = keyof typeof BACKDROPS;

const canvas = useTemplateRef('canvas');
const backdrop = ref<Backdrop>('black');
const shownFrame = ref<number>();

onMounted(async () => {
  const context = canvas.value?.getContext('2d');
  const flipbook = await openFlipbook(result);
  let startMs: number | undefined;
  // The reference empties when the dialog moves on, which ends the loop.
  while (context && canvas.value) {
    const nowMs = await new Promise<number>(requestAnimationFrame);
    startMs ??= nowMs;
    const index = Math.floor(((nowMs - startMs) / 1000) * fps) % frames;
    if (index !== shownFrame.value) await flipbook.draw(context, index);
    shownFrame.value = index;
  }
  flipbook.close();
});
</script>

<template>
  <div class="player">
    <canvas
      ref="canvas"
      role="img"
      aria-label="Baked flipbook"
      :class="backdrop"
      :width="size[0]"
      :height="size[1]"
    />
    <UiSelect
      v-model="backdrop"
      label="Backdrop"
      :choices="Object.keys(BACKDROPS) as Backdrop[]"
      :titles="BACKDROPS"
    />
    <span class="counter hint">{{ (shownFrame ?? 0) + 1 }} / {{ frames }}</span>
  </div>
</template>

<style scoped>
.player {
  display: grid;
  grid-template-columns: 1fr 72px;
  align-content: start;
  align-items: center;
  gap: 8px;
}
canvas {
  grid-column: span 2;
  width: 256px;
  height: 256px;
  border-radius: var(--radius);
  outline: 1px solid var(--border);
  object-fit: contain;
}
.black {
  background: black;
}
.white {
  background: white;
}
.checker {
  background: var(--checker);
}
.counter {
  font-variant-numeric: tabular-nums;
  text-align: right;
}
</style>
