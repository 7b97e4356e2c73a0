<script setup lang="ts" generic="Value extends string | undefined">
import type { Choice } from './wording';

defineProps<{ label: string; choices: readonly Choice<Value>[]; chosen: Value | undefined }>();
const emit = defineEmits<{ choose: [value: Value] }>();
</script>

<template>
  <div class="chips" role="group" :aria-label="label">
    <button
      v-for="({ value, title }, index) in choices"
      :key="index"
      type="button"
      class="truncate"
      :aria-pressed="value === chosen"
      @click="emit('choose', value)"
    >
      {{ title }}
    </button>
  </div>
</template>

<style scoped>
.chips {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
}
button {
  height: calc(var(--control-height) - 2px);
  padding: 0 12px;
  border: 1px solid #ffffff24;
  border-radius: var(--control-height);
  background: color-mix(in srgb, var(--surface-canvas) 80%, transparent);
  color: var(--text-muted);
}
button:hover {
  border-color: #ffffff55;
  color: white;
}
button[aria-pressed='true'] {
  border-color: color-mix(in srgb, var(--accent) 60%, transparent);
  color: var(--accent-hover);
}
button:focus-visible {
  outline-offset: 1px;
}
</style>
