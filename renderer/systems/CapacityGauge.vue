<script setup lang="ts">
import { computed } from 'vue';
import { figure } from '#shared/messages';

const props = defineProps<{ label: string; alive: number; capacity: number; dropped: number }>();

const text = computed(() => {
  const share = `${figure(props.alive)} alive of ${figure(props.capacity)}`;
  return props.dropped > 0 ? `${share}; ${figure(props.dropped)} births were dropped` : share;
});
</script>

<template>
  <div
    class="gauge"
    :class="{ full: dropped > 0 }"
    role="meter"
    aria-valuemin="0"
    :aria-label="label"
    :aria-valuemax="capacity"
    :aria-valuenow="alive"
    :aria-valuetext="text"
    :title="text"
  >
    <i :style="{ width: alive > 0 ? `max(2px, ${Math.min(100, (100 * alive) / capacity)}%)` : 0 }" />
  </div>
</template>

<style scoped>
/* The clear border makes it easier to hover over. */
.gauge {
  height: 16px;
  border-block: 6px solid transparent;
  background: var(--border-strong) padding-box;
}
i {
  display: block;
  height: 100%;
  background: var(--success);
}
.full i {
  background: var(--warning);
}
</style>
