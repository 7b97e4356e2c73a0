<script setup lang="ts">
import { ChevronDown, ChevronRight } from '@lucide/vue';
import { computed, useTemplateRef, watchPostEffect } from 'vue';
import type { Knob } from '#shared/document/schema';
import { valueKnob } from '#shared/document/value-knob';
import KeyButton from '../timeline/KeyButton.vue';
import { useKnobKeying } from '../timeline/knob-keying';
import SliderField from '../ui/SliderField.vue';
import ValueField from '../ui/ValueField.vue';
import GradientKnobValue from './GradientKnobValue.vue';
import { useKnobPanelStore } from './knob-panel-store';
import { sliderRange } from './knob-rules';
import KnobSettings from './KnobSettings.vue';

const props = defineProps<{ name: string; knob: Knob }>();
const keying = useKnobKeying();
const panel = useKnobPanelStore();
const row = useTemplateRef('row');

const expanded = computed(() => panel.expanded === props.name);
const range = computed(() => sliderRange(props.knob));
const value = computed(() => valueKnob(keying.effectNow.knobs, props.name)?.value ?? 0);
const begin = computed(() => keying.beginChange(props.name));

watchPostEffect(() => {
  if (expanded.value) row.value?.scrollIntoView({ block: 'nearest' });
});
</script>

<template>
  <div ref="row" class="knob" :class="{ expanded }" role="group" :aria-label="name">
    <button
      type="button"
      class="name"
      :title="`Settings of ${name}`"
      :aria-expanded="expanded"
      @click="panel.expanded = expanded ? undefined : name"
    >
      <component :is="expanded ? ChevronDown : ChevronRight" class="hint" />
      <span class="truncate">{{ name }}</span>
    </button>
    <GradientKnobValue v-if="knob.type === 'gradient'" :name="name" :knob="knob" :expanded="expanded" />
    <div v-else class="value">
      <ValueField
        :type="knob.type"
        :label="name"
        :value="value"
        :unit="knob.unit"
        :min="knob.min"
        :max="knob.max"
        :begin="begin"
      />
      <KeyButton class="key-button" :name />
    </div>
    <SliderField
      v-if="range && knob.type === 'f32'"
      v-bind="range"
      class="wide"
      :label="name"
      :value="Number(value)"
      :unit="knob.unit"
      :begin="begin"
    />
    <KnobSettings v-if="expanded" class="settings" :name="name" :knob="knob" />
  </div>
</template>

<style scoped>
.knob {
  display: grid;
  grid-template-columns: 96px minmax(0, 1fr);
  gap: 2px 4px;
  /* Clear of the bar of presets. */
  scroll-margin-top: 34px;
  padding: 3px 12px 3px 6px;
}
.knob:first-child {
  margin-top: 5px;
}
.expanded {
  padding-block: 6px;
  background: var(--surface-canvas);
}
.name {
  display: flex;
  align-items: center;
  gap: 2px;
  height: var(--control-height);
}
.value {
  display: flex;
  align-items: center;
}
.key-button {
  margin: 0 -8px 0 auto;
}
.knob > .wide {
  grid-column: 1 / -1;
  margin-left: 20px;
}
.settings {
  grid-column: 1 / -1;
  padding: 4px 0 0 16px;
  --label-width: 78px;
}
</style>
