<script setup lang="ts">
import { computed } from 'vue';
import { setCapacity, setEmitterMode } from '#shared/document/edits/systems';
import { LIMITS } from '#shared/document/limits';
import { EMITTER_MODES, type EmitterMode, type System } from '#shared/document/schema';
import {
  DEFAULT_CAPACITY,
  DEFAULT_EMITTER_MODE,
  EMITTER_SETTINGS,
  SETTINGS_OF_MODE,
} from '#shared/document/settings';
import { useDocumentStore } from '../document/document-store';
import FormRow from '../ui/FormRow.vue';
import NumberField from '../ui/NumberField.vue';
import UiSelect from '../ui/UiSelect.vue';
import InspectorSection from './InspectorSection.vue';
import { labelOf } from './labels';
import ValueRow from './ValueRow.vue';

const props = defineProps<{ system: System }>();
const document = useDocumentStore();

const mode = computed({
  get: () => props.system.emitter?.mode ?? DEFAULT_EMITTER_MODE,
  set: (chosen: EmitterMode) =>
    document.apply('Change emitter mode', setEmitterMode(props.system.id, chosen)),
});
const beginCapacity = document.changeWith('Change capacity', (count: number) =>
  setCapacity(props.system.id, count),
);
</script>

<template>
  <InspectorSection title="Emitter">
    <FormRow label="Mode" help="Flow emits steadily, burst at intervals, and once a single time.">
      <UiSelect v-model="mode" label="Mode" :choices="EMITTER_MODES" />
    </FormRow>
    <ValueRow
      v-for="setting in SETTINGS_OF_MODE[mode]"
      :key="setting"
      :label="setting === 'rateOverDistance' ? 'Per distance' : labelOf(setting)"
      :address="{ system: system.id, emitter: setting }"
      :spec="EMITTER_SETTINGS[setting]"
      :when-absent="setting === 'duration' ? 'endless' : undefined"
    />
    <FormRow label="Capacity" help="The most particles alive at once. Births beyond it are dropped.">
      <NumberField
        label="Capacity"
        unit="particles"
        whole
        :min="1"
        :max="LIMITS.capacity"
        :value="system.capacity ?? DEFAULT_CAPACITY"
        :begin="beginCapacity"
      />
    </FormRow>
  </InspectorSection>
</template>
