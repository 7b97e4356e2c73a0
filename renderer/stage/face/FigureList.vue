<script setup lang="ts">
import type { StageFigures } from '#shared/stage/figures';
import { figureTextsOf } from './wording';

defineProps<{ figures: StageFigures }>();
</script>

<template>
  <div role="group" aria-label="Figures">
    <dl>
      <div v-for="(text, name) in figureTextsOf(figures)" :key="name">
        <dt class="hint">{{ name }}</dt>
        <dd>{{ text }}</dd>
      </div>
    </dl>
  </div>
</template>

<style scoped>
dl {
  display: flex;
  flex-wrap: wrap;
  gap: 4px 12px;
  padding: 0 2px 2px;
  font-variant-numeric: tabular-nums;
  text-shadow: var(--halo);
  white-space: nowrap;
}
/* Wide enough that a changing figure does not push the next one about. */
dl > div {
  min-width: 68px;
}
dt {
  font-size: var(--font-size-small);
}
@media (width <= 640px) {
  dl {
    justify-content: space-between;
    gap: 4px 8px;
    font-size: var(--font-size-small);
  }
  dl > div {
    min-width: 40px;
  }
}
</style>
