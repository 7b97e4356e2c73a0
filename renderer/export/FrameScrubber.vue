<script setup lang="ts">
import { Pause, Play } from '@lucide/vue';
import { computed } from 'vue';
import type { Clip } from '#shared/bake/clip';
import { frameAt } from '#shared/proof/flipbook';
import IconButton from '../ui/IconButton.vue';
import { useViewingStore } from './viewing-store';

const props = defineProps<{ clip: Pick<Clip, 'frames' | 'fps'> }>();
const viewing = useViewingStore();

const frame = computed({
  get: () => frameAt(props.clip, viewing.timeSec),
  set: (index) => viewing.pauseAt(props.clip, index),
});
</script>

<template>
  <div class="scrubber">
    <IconButton
      :icon="viewing.isPlaying ? Pause : Play"
      :label="viewing.isPlaying ? 'Pause clips' : 'Play clips'"
      @click="viewing.isPlaying = !viewing.isPlaying"
    />
    <input v-model.number="frame" type="range" aria-label="Frame" min="0" :max="clip.frames - 1" />
    <span class="hint" :style="{ width: `${2 * String(clip.frames).length + 2}ch` }">
      {{ frame + 1 }} / {{ clip.frames }}
    </span>
  </div>
</template>

<style scoped>
.scrubber {
  display: flex;
  align-items: center;
  gap: 6px;
}
input {
  flex: 1;
  width: 0;
  height: var(--control-height);
  background: linear-gradient(var(--border-strong) 0 0) center / 100% 2px no-repeat;
  appearance: none;
}
input::-webkit-slider-thumb {
  width: 10px;
  height: 10px;
  border-radius: 50%;
  background: var(--text-muted);
  appearance: none;
}
span {
  font-variant-numeric: tabular-nums;
  text-align: right;
  white-space: nowrap;
}
</style>
