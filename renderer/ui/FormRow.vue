<script setup lang="ts">
defineProps<{ label: string; help?: string }>();
</script>

<template>
  <div class="form-row" :data-label="label">
    <span class="label truncate" :title="help">{{ label }}</span>
    <div class="control"><slot /></div>
  </div>
</template>

<style scoped>
.form-row {
  position: relative;
  display: grid;
  grid-template-columns: var(--label-width, 76px) minmax(0, 1fr);
  gap: 6px;
}
.label {
  color: var(--text-muted);
  line-height: var(--control-height);
}
.control {
  display: flex;
  align-items: center;
  gap: 3px;
  min-height: var(--control-height);
}
</style>
