<script setup lang="ts">
import { updateKnob } from '#shared/document/edits/knobs';
import { KNOB_SCALES, type KnobScale, type ValueKnob } from '#shared/document/schema';
import { useDocumentStore } from '../document/document-store';
import type { Change } from '../ui/change';
import FormRow from '../ui/FormRow.vue';
import NumberField from '../ui/NumberField.vue';
import TextField from '../ui/TextField.vue';
import UiSelect from '../ui/UiSelect.vue';
import { withRange, withScale } from './knob-rules';

const props = defineProps<{ name: string; knob: ValueKnob }>();
const document = useDocumentStore();

function update(label: string, changes: Partial<ValueKnob>): void {
  document.apply(label, updateKnob(props.name, changes));
}

/** Works from the knob as it was, so that an end scrubbed past the value and back leaves the value alone. */
function beginEnd(end: 'min' | 'max'): Change<number> {
  const { name, knob } = props;
  return document.changeWith('Change knob range', (at: number) =>
    updateKnob(name, withRange(knob, { [end]: at })),
  )();
}
</script>

<template>
  <FormRow label="Range">
    <NumberField
      label="Minimum"
      placeholder="no limit"
      :value="knob.min"
      :unit="knob.unit"
      :max="knob.max"
      :begin="() => beginEnd('min')"
      @clear="update('Change knob range', { min: undefined })"
    />
    <NumberField
      label="Maximum"
      placeholder="no limit"
      :value="knob.max"
      :unit="knob.unit"
      :min="knob.min"
      :begin="() => beginEnd('max')"
      @clear="update('Change knob range', { max: undefined })"
    />
  </FormRow>
  <FormRow
    v-if="knob.type === 'f32' || knob.scale === 'log'"
    label="Scale"
    help="A log slider gives each doubling the same room."
  >
    <UiSelect
      label="Scale"
      :choices="KNOB_SCALES"
      :model-value="knob.scale ?? 'linear'"
      @update:model-value="(scale: KnobScale) => update('Change knob scale', withScale(knob, scale))"
    />
  </FormRow>
  <FormRow label="Unit">
    <TextField label="Unit" :value="knob.unit ?? ''" @change="update('Change knob unit', { unit: $event })" />
  </FormRow>
</template>
