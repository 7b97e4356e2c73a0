<script setup lang="ts" generic="Name extends 'space' | 'path' | 'pathPlay'">
import { setEmitterChoice } from '#shared/document/edits/systems';
import type { Emitter, System } from '#shared/document/schema';
import { EMITTER_DEFAULTS } from '#shared/document/settings';
import { useDocumentStore } from '../document/document-store';
import FormRow from '../ui/FormRow.vue';
import UiSelect from '../ui/UiSelect.vue';

type Choice = NonNullable<Emitter[Name]>;

const props = defineProps<{
  system: System;
  name: Name;
  label: string;
  help: string;
  choices: readonly Choice[];
}>();
const document = useDocumentStore();

function choose(choice: string): void {
  const chosen = props.choices.find((each) => each === choice);
  document.apply(
    `Change ${props.label.toLowerCase()}`,
    setEmitterChoice(props.system.id, props.name, chosen),
  );
}
</script>

<template>
  <FormRow :label="label" :help="help">
    <UiSelect
      :label="label"
      :choices="choices.map(String)"
      :model-value="String(system.emitter?.[name] ?? EMITTER_DEFAULTS[name])"
      @update:model-value="choose"
    />
  </FormRow>
</template>
