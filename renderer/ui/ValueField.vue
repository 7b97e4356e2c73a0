<script setup lang="ts">
import { computed } from 'vue';
import {
  type Literal,
  literalComponents,
  literalFits,
  literalFrom,
  type ValueType,
} from '#shared/document/values';
import { type BeginChange, changeOnce, changePart } from './change';
import { colorText, toHex } from './color';
import ColorPicker from './ColorPicker.vue';
import NumberField from './NumberField.vue';
import UiCheckbox from './UiCheckbox.vue';
import UiPopover from './UiPopover.vue';

const props = defineProps<{
  type: ValueType;
  value: Literal;
  begin: BeginChange<Literal>;
  label: string;
  unit?: string;
  min?: number;
  max?: number;
  whole?: boolean;
}>();

const AXES: Record<ValueType, string[]> = {
  f32: [],
  bool: [],
  color: [],
  vec2: ['x', 'y'],
  vec4: ['x', 'y', 'z', 'w'],
};

/** A value of the wrong type is listed as a problem; here it reads as zeros, so that an edit repairs it. */
const components = computed(() =>
  literalFits(props.value, props.type)
    ? literalComponents(props.value)
    : [0, 0, 0, 0].slice(props.type === 'vec2' ? 2 : 0),
);
const limits = computed(() => ({ unit: props.unit, min: props.min, max: props.max, whole: props.whole }));

function beginComponent(index: number): BeginChange<number> {
  return changePart(props.begin, (part) => literalFrom(props.type, components.value.with(index, part)));
}
</script>

<template>
  <UiCheckbox
    v-if="type === 'bool'"
    :aria-label="label"
    :model-value="value === true"
    @update:model-value="changeOnce(begin, $event)"
  />
  <UiPopover v-else-if="type === 'color'" :label="label">
    <template #trigger>
      <button type="button" class="field color" :aria-label="label">
        <i :style="{ '--color': toHex(components) }" />
        <span class="truncate">{{ colorText(components) }}</span>
      </button>
    </template>
    <ColorPicker :value="components" :begin="begin" />
  </UiPopover>
  <NumberField
    v-else-if="type === 'f32'"
    v-bind="limits"
    :label="label"
    :value="components[0]"
    :begin="beginComponent(0)"
  />
  <div v-else class="vector">
    <NumberField
      v-for="(axis, index) in AXES[type]"
      :key="axis"
      v-bind="limits"
      :label="`${label} ${axis}`"
      :prefix="axis"
      :value="components[index]"
      :begin="beginComponent(index)"
    />
  </div>
</template>

<style scoped>
.vector {
  display: grid;
  flex: 1;
  grid-template-columns: 1fr 1fr;
  gap: 3px;
  min-width: 0;
}
.color {
  display: flex;
  flex: 1;
  align-items: center;
  gap: 7px;
  padding-left: 4px;
  font-variant-numeric: tabular-nums;
}
.color i {
  flex: none;
  width: 32px;
  height: 16px;
  border-radius: 2px;
  background: linear-gradient(var(--color), var(--color)), var(--checker);
}
</style>
