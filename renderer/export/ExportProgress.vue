<script setup lang="ts">
import type { RunProgress } from './export-run';

defineProps<{ progress: RunProgress }>();
</script>

<template>
  <div class="progress">
    <progress aria-label="Export progress" :value="progress.share" />
    <span class="percent">{{ Math.floor(progress.share * 100) }}%</span>
    <span class="truncate hint">{{ [progress.timeLeft, progress.doing].filter(Boolean).join(' · ') }}</span>
  </div>
</template>

<style scoped>
.progress {
  display: flex;
  flex: 1;
  align-items: center;
  gap: 8px;
  min-width: 0;
  font-variant-numeric: tabular-nums;
}
progress {
  flex: 0 0 min(200px, 40%);
  width: 0;
  height: 4px;
  overflow: hidden;
  border: 0;
  border-radius: 2px;
  background: var(--surface-field);
  appearance: none;
}
progress::-webkit-progress-bar {
  background: none;
}
progress::-webkit-progress-value {
  background: var(--accent);
}
progress::-moz-progress-bar {
  background: var(--accent);
}
.percent {
  flex: 0 0 30px;
}
</style>
