<script setup lang="ts">
import { computed, shallowRef, watchEffect } from 'vue';
import { Difference, DIFFERENCE_GAIN, differencePicture } from '#shared/proof/difference';
import { composite, frameAt } from '#shared/proof/flipbook';
import FrameScrubber from '../export/FrameScrubber.vue';
import { useViewingStore } from '../export/viewing-store';
import { followDrag } from '../ui/drag';
import ImageCanvas from '../ui/ImageCanvas.vue';
import FitStage from './FitStage.vue';
import type { Proof } from './proof';

const props = defineProps<Proof>();
const viewing = useViewingStore();

const backdrop = computed(() => viewing.backdropFor(props.written.size));
const frame = computed(() => frameAt(props.written, viewing.timeSec));
const pictures = computed(() => {
  const written = composite(props.written, frame.value, backdrop.value);
  const live = composite(props.live, frame.value, backdrop.value);
  return {
    'Written files': written,
    'Live effect': live,
    [`Difference × ${DIFFERENCE_GAIN}`]: differencePicture(written, live),
  };
});

const whole = shallowRef<Difference>();
// A frame at a time, so that a long clip does not hold up the window.
watchEffect(async (onCleanup) => {
  const [{ written, live }, behind] = [props, backdrop.value];
  const difference = new Difference();
  let isStale = false;
  onCleanup(() => (isStale = true));
  whole.value = undefined;
  for (let at = 0; at < written.frames; at += written.stride) {
    await new Promise((resume) => setTimeout(resume));
    if (isStale) return;
    difference.include(composite(written, at, behind), composite(live, at, behind), behind);
  }
  whole.value = difference;
});

function moveScreenshot(press: PointerEvent): void {
  if (viewing.backdrop !== 'screenshot') return;
  const [left, top] = viewing.screenshotOffsetPx;
  const scale = (press.currentTarget as Element).clientWidth / props.written.size[0];
  followDrag(press, () => ({
    move: ([xPx, yPx]) => (viewing.screenshotOffsetPx = [left + xPx / scale, top + yPx / scale]),
    revert: () => (viewing.screenshotOffsetPx = [left, top]),
  }));
}
</script>

<template>
  <div class="pictures" :class="{ movable: viewing.backdrop === 'screenshot' }">
    <FitStage v-for="(picture, name) in pictures" :key="name" :size="written.size">
      <span class="caption hint">{{ name }}</span>
      <ImageCanvas role="img" :aria-label="name" :image="picture" @pointerdown="moveScreenshot" />
    </FitStage>
  </div>
  <FrameScrubber :clip="written" />
  <p class="verdict" role="status" aria-label="Difference">
    <template v-if="whole">
      Differs by <strong>{{ whole.mean.toFixed(1) }}</strong> on average and
      <strong>{{ whole.worst }}</strong> at worst
      <span class="hint">in levels of 255, over the whole clip</span>
    </template>
    <span v-else class="hint">Measuring…</span>
  </p>
  <p v-if="notes.length > 0" class="notes hint">{{ notes.join(' ') }}</p>
</template>

<style scoped>
.pictures {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 12px;
  padding-top: 22px;
}
.caption {
  position: absolute;
  bottom: 100%;
  left: 50%;
  line-height: 22px;
  white-space: nowrap;
  translate: -50%;
}
.movable canvas {
  cursor: grab;
  touch-action: none;
}
.verdict,
.notes {
  font-variant-numeric: tabular-nums;
  text-align: center;
}
strong {
  color: var(--accent);
}
</style>
