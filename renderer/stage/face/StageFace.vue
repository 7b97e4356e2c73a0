<script setup lang="ts">
import { useTemplateRef } from 'vue';
import type { StageSource } from '../player/stage-player';
import StageOverlay from './StageOverlay.vue';

const { address = '' } = defineProps<{
  /** Read once. For another, mount the face again. */
  source: StageSource;
  /** What a link has before its hash. */
  address?: string;
}>();
const canvas = useTemplateRef('canvas');
</script>

<template>
  <div class="stage">
    <canvas ref="canvas" role="img" aria-label="The stage's picture" />
    <StageOverlay v-if="canvas" :canvas :source :address />
  </div>
</template>

<style scoped>
.stage {
  position: absolute;
  inset: 0;
  overflow: hidden;
  background: black;
}
:root:fullscreen .stage {
  position: fixed;
}
canvas {
  display: block;
  width: 100%;
  height: 100%;
  cursor: crosshair;
}
/* On a phone the controls cover the lower half, so the picture makes room. A resize would change its particles. */
@media (width <= 640px) {
  canvas:has(+ .open) {
    translate: 0 -14vh;
  }
}
@media (prefers-reduced-motion: no-preference) {
  canvas {
    transition: translate 0.3s;
  }
}
</style>
