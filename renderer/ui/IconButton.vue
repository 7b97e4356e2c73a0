<script setup lang="ts">
import type { Component } from 'vue';

defineProps<{ icon: Component; label: string; shortcut?: string; active?: boolean }>();
</script>

<template>
  <button
    type="button"
    class="icon-button"
    :class="{ active }"
    :aria-label="label"
    :title="shortcut ? `${label} (${shortcut})` : label"
  >
    <component :is="icon" />
  </button>
</template>

<style scoped>
.icon-button {
  display: inline-grid;
  flex: none;
  place-items: center;
  width: var(--control-height);
  height: var(--control-height);
  border-radius: var(--radius);
  color: var(--text-muted);
}
.icon-button:enabled:hover,
.icon-button[data-state='open'] {
  background: var(--surface-hover);
  color: var(--text);
}
.icon-button:disabled {
  opacity: 0.35;
}
.icon-button.active {
  color: var(--accent);
}
</style>
