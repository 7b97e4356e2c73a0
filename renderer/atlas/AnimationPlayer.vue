<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue';
import { durationsOf, type ProjectAnimation } from '#shared/atlas/project/project';
import { useAnimationFrames } from '../frame/animation-frames';
import { useElementSize } from '../ui/element-size';
import ImageCanvas from '../ui/ImageCanvas.vue';
import { boundsOf, cornerOf, stepAt, zoomToFit } from './geometry';
import { useSourcesStore } from './sources-store';

const MARGIN_PX = 8;

const { animation, playing } = defineProps<{ animation: ProjectAnimation; playing: boolean }>();
const step = defineModel<number>('step', { required: true });
const sources = useSourcesStore();
const roomPx = useElementSize(useTemplateRef('room'));

const frames = computed(() => animation.frames.map((name) => sources.found.frames.get(name)));
const frame = computed(() => frames.value[Math.min(step.value, frames.value.length - 1)]);
const bounds = computed(() => boundsOf(frames.value.filter((each) => each !== undefined)));

/** Frames lie pivot on pivot, as in a game, so that a misplaced pivot shows as a jump. */
const style = computed(() => {
  if (!frame.value) return undefined;
  const [[width, height], { at, size }, [x, y]] = [roomPx.value, bounds.value, cornerOf(frame.value)];
  const zoom = zoomToFit(size, [width - 2 * MARGIN_PX, height - 2 * MARGIN_PX]);
  return {
    left: `${width / 2 + (x - at[0] - size[0] / 2) * zoom}px`,
    top: `${height / 2 + (y - at[1] - size[1] / 2) * zoom}px`,
    width: `${frame.value.image.width * zoom}px`,
    imageRendering: zoom >= 1 ? ('pixelated' as const) : ('auto' as const),
  };
});

const durationsSec = computed(() => durationsOf(animation));
let timeSec = 0;
watch(
  [() => playing, durationsSec],
  () => (timeSec = durationsSec.value.slice(0, step.value).reduce((sum, each) => sum + each, 0)),
  { immediate: true },
);
useAnimationFrames(
  () => playing,
  (elapsedSec) => (step.value = stepAt(durationsSec.value, (timeSec += elapsedSec))),
);
</script>

<template>
  <div ref="room" class="room">
    <ImageCanvas v-if="frame" :image="frame.image" :style="style" role="img" aria-label="The animation" />
    <p v-else class="empty">This frame is missing.</p>
  </div>
</template>

<style scoped>
.room {
  position: relative;
  overflow: clip;
  background: var(--checker-quiet) 0 0 / 16px 16px;
}
canvas {
  position: absolute;
}
</style>
