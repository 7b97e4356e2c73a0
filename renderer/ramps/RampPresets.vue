<script setup lang="ts" generic="Ramp">
import { ToolbarButton, ToolbarRoot } from 'reka-ui';
import { type BeginChange, changeOnce } from '../ui/change';

// A row of ready-made curves or gradients. It is one stop for Tab, and the arrows move along it.
defineProps<{ label: string; presets: Readonly<Record<string, Ramp>>; begin: BeginChange<Ramp> }>();
defineSlots<{ default(props: { ramp: Ramp }): unknown }>();
</script>

<template>
  <ToolbarRoot class="presets" :aria-label="label">
    <ToolbarButton
      v-for="(ramp, title) in presets"
      :key="title"
      class="preset"
      :title="title"
      :aria-label="title"
      @click="changeOnce(begin, ramp)"
    >
      <slot :ramp="ramp" />
    </ToolbarButton>
  </ToolbarRoot>
</template>

<style scoped>
.presets {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  gap: 3px;
}
.preset {
  height: 20px;
  border-radius: 3px;
  outline-offset: 1px;
  background: var(--surface-field);
  color: var(--text-muted);
}
.preset:hover {
  box-shadow: 0 0 0 1px var(--text-muted);
  color: var(--text);
}
</style>
