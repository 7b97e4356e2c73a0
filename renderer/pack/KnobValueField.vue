<script setup lang="ts">
import { computed } from 'vue';
import type { Knob } from '#shared/document/schema';
import type { Literal } from '#shared/document/values';
import { isGradient, stopsOf } from '#shared/ramps/gradient';
import { NEW_GRADIENT } from '../knobs/knob-rules';
import { gradientBackground } from '../ramps/gradient-edits';
import GradientEditor from '../ramps/GradientEditor.vue';
import type { BeginChange } from '../ui/change';
import UiPopover from '../ui/UiPopover.vue';
import ValueField from '../ui/ValueField.vue';

const props = defineProps<{
  label: string;
  /** None, if the effect has no such knob or could not be read. */
  knob: Knob | undefined;
  value: Knob['value'] | undefined;
  begin: BeginChange<Knob['value']>;
}>();

const shown = computed(() => props.value ?? props.knob?.value);
/** A faulty gradient is listed as a problem; here it reads as a new one, so that an edit repairs it. */
const gradient = computed(() => (isGradient(shown.value) ? shown.value : NEW_GRADIENT));
</script>

<template>
  <span v-if="!knob" class="field unknown truncate" aria-invalid="true" title="There is no such knob">
    {{ JSON.stringify(value) }}
  </span>
  <UiPopover v-else-if="knob.type === 'gradient'" :label="label">
    <template #trigger>
      <button
        type="button"
        class="field strip"
        :aria-label="label"
        :style="{ background: gradientBackground(stopsOf(gradient)) }"
      />
    </template>
    <GradientEditor style="width: 260px" :label="`${label} editor`" :value="gradient" :begin="begin" />
  </UiPopover>
  <ValueField
    v-else
    :type="knob.type"
    :label="label"
    :value="shown as Literal"
    :unit="knob.unit"
    :min="knob.min"
    :max="knob.max"
    :begin="begin"
  />
</template>

<style scoped>
.unknown,
.strip {
  flex: 1;
  line-height: var(--control-height);
}
</style>
