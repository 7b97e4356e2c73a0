<script setup lang="ts">
import { Trash2 } from '@lucide/vue';
import { computed } from 'vue';
import { knobUses } from '#shared/document/address';
import { removeKnob, renameKnob } from '#shared/document/edits/knobs';
import { nameProblem } from '#shared/document/names';
import { optionsUsing } from '#shared/document/option-address';
import type { Knob } from '#shared/document/schema';
import { useDocumentStore } from '../document/document-store';
import FormRow from '../ui/FormRow.vue';
import IconButton from '../ui/IconButton.vue';
import TextField from '../ui/TextField.vue';
import { useKnobPanelStore } from './knob-panel-store';
import { hasRange } from './knob-rules';
import KnobRange from './KnobRange.vue';

const props = defineProps<{ name: string; knob: Knob }>();
const document = useDocumentStore();
const panel = useKnobPanelStore();
const useCount = computed(
  () => knobUses(document.effect, props.name).length + optionsUsing(document.effect, props.name).length,
);

function rename(name: string): void {
  document.apply('Rename knob', renameKnob(props.name, name));
  panel.expanded = name;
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
    <KnobRange v-if="knob.type !== 'gradient' && hasRange(knob)" :name="name" :knob="knob" />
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
