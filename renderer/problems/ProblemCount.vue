<script setup lang="ts">
import { useProblemsStore } from './problems-store';

const problems = useProblemsStore();
</script>

<template>
  <span v-if="problems.all[0]" class="problem-count" :class="problems.all[0].severity">{{
    problems.all.length
  }}</span>
</template>

<style scoped>
.problem-count {
  margin-left: 6px;
  padding: 0 6px;
  border-radius: var(--radius-large);
  background: color-mix(in srgb, currentColor 15%, transparent);
  color: var(--warning);
  font-size: var(--font-size-small);
}
.problem-count.error {
  color: var(--error);
}
</style>
