<script setup lang="ts">
defineProps<{ primary?: boolean }>();
</script>

<template>
  <button type="button" class="button" :class="{ primary }"><slot /></button>
</template>

<style scoped>
.button {
  display: inline-flex;
  align-items: center;
  justify-content: center;
  gap: 6px;
  height: var(--control-height);
  padding: 0 12px;
  border-radius: var(--radius);
  background: var(--surface-field);
  white-space: nowrap;
}
.button:enabled:hover {
  background: var(--surface-hover);
}
.button:disabled {
  opacity: 0.45;
}
.primary {
  outline-offset: 1px;
  background: var(--accent);
  color: var(--on-accent);
  font-weight: 600;
}
.primary:enabled:hover {
  background: var(--accent-hover);
}
</style>
