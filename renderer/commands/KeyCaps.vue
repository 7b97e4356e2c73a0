<script setup lang="ts">
import { formatShortcut } from './shortcut';

defineProps<{ keys: readonly string[] }>();
</script>

<template>
  <span class="keys">
    <kbd v-for="key in keys" :key>{{ formatShortcut(key) }}</kbd>
  </span>
</template>

<style scoped>
.keys {
  display: flex;
  flex: none;
  gap: 4px;
}
kbd {
  min-width: 20px;
  padding: 0 5px;
  border: 1px solid var(--border-strong);
  border-radius: var(--radius);
  color: var(--text-muted);
  font: var(--font-size-small) / 16px var(--font-ui);
  text-align: center;
}
</style>
