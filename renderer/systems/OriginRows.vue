<script setup lang="ts">
import { computed } from 'vue';
import { triggerOf } from '#shared/document/edits/family';
import { EMITTER_MODES, type EmitterMode, type System } from '#shared/document/schema';
import { DEFAULT_EMITTER_MODE } from '#shared/document/settings';
import type { Trigger } from '#shared/nodes/contribution';
import { useDocumentStore } from '../document/document-store';
import FormRow from '../ui/FormRow.vue';
import UiSelect from '../ui/UiSelect.vue';
import { chooseMode, chooseParent, chooseTrigger, TRIGGER_TITLES } from './origin';
import { possibleParents } from './possible-parents';

// Where a system's particles come from: its own emitter, or a moment in the life of another system's.
const props = defineProps<{ system: System }>();
const document = useDocumentStore();

const TRIGGERS = Object.keys(TRIGGER_TITLES) as Trigger[];

const parent = computed(() => props.system.emitter?.parent);
const parents = computed(() => possibleParents(document.effect, props.system.id));
/** The system just above it in the list is the likeliest. */
const suggested = computed(() => {
  const above = document.effect.systems[document.effect.systems.indexOf(props.system) - 1]?.id;
  return parent.value ?? parents.value.find((id) => id === above) ?? parents.value[0];
});
const modes = computed(() => [...EMITTER_MODES, ...(suggested.value ? (['child'] as const) : [])]);
const mode = computed({
  get: () => (parent.value === undefined ? (props.system.emitter?.mode ?? DEFAULT_EMITTER_MODE) : 'child'),
  set: (chosen: EmitterMode | 'child') => {
    if (chosen !== 'child') chooseMode(props.system, chosen);
    else if (suggested.value !== undefined) chooseParent(props.system, suggested.value);
  },
});
</script>

<template>
  <FormRow
    label="Mode"
    help="Flow emits steadily, burst at intervals, and once a single time. A child is born from another system's particles."
  >
    <UiSelect v-model="mode" label="Mode" :choices="modes" />
  </FormRow>
  <template v-if="parent !== undefined">
    <FormRow label="Parent" help="The system whose particles give birth to this one's.">
      <UiSelect
        label="Parent"
        :choices="parents"
        :model-value="parent"
        @update:model-value="chooseParent(system, $event)"
      />
    </FormRow>
    <FormRow label="Born" help="The moment in a parent particle's life. A node in the graph says how many.">
      <UiSelect
        label="Born"
        :choices="TRIGGERS"
        :titles="TRIGGER_TITLES"
        :model-value="triggerOf(system, document.effect)"
        @update:model-value="chooseTrigger(system, $event)"
      />
    </FormRow>
  </template>
</template>
