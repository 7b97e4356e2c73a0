<script setup lang="ts">
import { computed } from 'vue';
import { capitalised } from '#shared/messages';
import { CONTROLS } from '#shared/stage/setup';
import type { ControlRow } from './wording';

const { row } = defineProps<{ row: ControlRow }>();
/** Undefined gives the control back to the world. */
const emit = defineEmits<{ set: [value: number | undefined] }>();
const range = computed(() => CONTROLS[row.name]);
const filled = computed(() => (row.value - range.value.min) / (range.value.max - range.value.min));
</script>

<template>
  <div class="control" :title="row.isEnabled ? undefined : 'This effect gives this control no knob.'">
    <span class="truncate" :class="{ hint: !row.isEnabled }" aria-hidden="true">
      {{ capitalised(row.name) }} <span v-if="row.alias" class="alias">{{ row.alias }}</span>
    </span>
    <span class="value hint" aria-hidden="true">{{ row.text }}</span>
    <input
      type="range"
      data-leaves-keys
      :aria-label="capitalised(row.name) + (row.alias ? `: ${row.alias}` : '')"
      :aria-valuetext="row.text"
      :min="range.min"
      :max="range.max"
      :step="range.step"
      :value="row.value"
      :disabled="!row.isEnabled"
      :style="{ '--filled': `calc(5px + ${filled} * (100% - 10px))` }"
      @input="emit('set', ($event.target as HTMLInputElement).valueAsNumber)"
      @dblclick="emit('set', undefined)"
    />
  </div>
</template>

<style scoped>
.control {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  padding-bottom: 3px;
}
.alias {
  margin-left: 4px;
  color: var(--accent-hover);
}
.value {
  font-variant-numeric: tabular-nums;
}
input {
  grid-column: 1 / -1;
  height: calc(var(--control-height) - 8px);
  margin-top: -3px;
  outline: none;
  background: linear-gradient(to right, var(--text-muted) var(--filled), #ffffff24 0) center / 100% 2px
    no-repeat;
  cursor: pointer;
  appearance: none;
}
input:disabled {
  opacity: 0.25;
  cursor: default;
}
/* A browser drops a whole rule for one selector that it does not know, so each has its own. */
input::-webkit-slider-thumb {
  width: 10px;
  height: 10px;
  border-radius: 50%;
  background: white;
  box-shadow: var(--ring, none);
  appearance: none;
}
input::-moz-range-thumb {
  width: 10px;
  height: 10px;
  border: 0;
  background: white;
  box-shadow: var(--ring, none);
}
input:focus-visible {
  --ring: 0 0 0 3px var(--accent);
}
</style>
