<script setup lang="ts">
import { Trash2 } from '@lucide/vue';
import { computed } from 'vue';
import { knobUses } from '#shared/document/address';
import { removeKnob, renameKnob, updateKnob } from '#shared/document/edits/knobs';
import { nameProblem } from '#shared/document/names';
import { type Knob, KNOB_SCALES, type KnobScale } from '#shared/document/schema';
import { useDocumentStore } from '../document/document-store';
import type { Change } from '../ui/change';
import FormRow from '../ui/FormRow.vue';
import IconButton from '../ui/IconButton.vue';
import NumberField from '../ui/NumberField.vue';
import TextField from '../ui/TextField.vue';
import UiSelect from '../ui/UiSelect.vue';
import { useKnobPanelStore } from './knob-panel-store';
import { hasRange, withRange, withScale } from './knob-rules';

const props = defineProps<{ name: string; knob: Knob }>();
const document = useDocumentStore();
const panel = useKnobPanelStore();
const useCount = computed(() => knobUses(document.effect, props.name).length);

function update(label: string, changes: Partial<Knob>): void {
  document.apply(label, updateKnob(props.name, changes));
}

function rename(name: string): void {
  document.apply('Rename knob', renameKnob(props.name, name));
  panel.expanded = name;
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
  <div class="knob-settings">
    <FormRow label="Name">
      <TextField
        label="Name"
        :value="name"
        :problem-with="(text) => nameProblem(text, Object.keys(document.effect.knobs ?? {}))"
        @change="rename"
      />
    </FormRow>
    <template v-if="hasRange(knob)">
      <FormRow label="Range">
        <NumberField
          label="Minimum"
          placeholder="no limit"
          :value="knob.min"
          :max="knob.max"
          :begin="() => beginEnd('min')"
          @clear="update('Change knob range', { min: undefined })"
        />
        <NumberField
          label="Maximum"
          placeholder="no limit"
          :value="knob.max"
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
        <TextField
          label="Unit"
          :value="knob.unit ?? ''"
          @change="update('Change knob unit', { unit: $event })"
        />
      </FormRow>
    </template>
    <div class="footer hint">
      <span v-if="useCount === 0">Unused. Right-click a value to bind it.</span>
      <span v-else>Drives {{ useCount }} {{ useCount === 1 ? 'value' : 'values' }}</span>
      <IconButton
        :icon="Trash2"
        label="Remove knob"
        @click="document.apply('Remove knob', removeKnob(name))"
      />
    </div>
  </div>
</template>

<style scoped>
.knob-settings {
  display: grid;
  gap: 4px;
}
.footer {
  display: flex;
  align-items: center;
  justify-content: space-between;
}
</style>
