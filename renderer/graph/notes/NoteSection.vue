<script setup lang="ts">
import { computed } from 'vue';
import { NOTE_COLORS } from '#shared/document/graph-schema';
import { useCommandStore } from '../../commands/command-store';
import InspectorSection from '../../inspector/InspectorSection.vue';
import { labelOf } from '../../inspector/labels';
import FormRow from '../../ui/FormRow.vue';
import UiButton from '../../ui/UiButton.vue';
import { useGraphStore } from '../graph-store';
import { useNoteStore } from './note-store';

const graph = useGraphStore();
const notes = useNoteStore();
const commands = useCommandStore();
const selected = computed(() => graph.scene.notes.filter((note) => note.selected));
const only = computed(() => (selected.value.length === 1 ? selected.value[0] : undefined));
</script>

<template>
  <InspectorSection v-if="selected.length > 0" :title="only ? labelOf(only.kind) : 'Comments and frames'">
    <FormRow label="Colour">
      <div class="swatches" role="radiogroup" aria-label="Colour">
        <input
          v-for="color in NOTE_COLORS"
          :key="color"
          type="radio"
          name="note-colour"
          :aria-label="labelOf(color)"
          :title="labelOf(color)"
          :style="{ background: `var(--note-${color})` }"
          :checked="selected.every((note) => note.color === color)"
          @change="notes.recolor(color)"
        />
      </div>
    </FormRow>
    <FormRow v-if="only" :label="only.kind === 'frame' ? 'Name' : 'Text'">
      <UiButton @click="notes.edit(only.id)">{{ commands.action('note.edit').title }}</UiButton>
    </FormRow>
  </InspectorSection>
</template>

<style scoped>
.swatches {
  display: flex;
  flex: 1;
  align-items: center;
  gap: 4px;
  height: var(--control-height);
}
input {
  flex: 1;
  min-width: 0;
  max-width: 20px;
  height: 16px;
  margin: 0;
  border-radius: var(--radius);
  appearance: none;
}
input:checked {
  box-shadow:
    0 0 0 1px var(--surface-panel),
    0 0 0 2.5px var(--text);
}
</style>
