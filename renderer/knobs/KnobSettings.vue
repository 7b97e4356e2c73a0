<script setup lang="ts">
import { ChevronDown, Trash2 } from '@lucide/vue';
import { computed } from 'vue';
import { groupKnobs, removeKnob, renameKnob } from '#shared/document/edits/knobs';
import { nameProblem } from '#shared/document/names';
import type { Knob } from '#shared/document/schema';
import { counted } from '#shared/messages';
import { useDocumentStore } from '../document/document-store';
import { usePreviewStore } from '../preview/preview-store';
import FormRow from '../ui/FormRow.vue';
import IconButton from '../ui/IconButton.vue';
import TextField from '../ui/TextField.vue';
import UiMenu from '../ui/UiMenu.vue';
import { useKnobPanelStore } from './knob-panel-store';
import { groupsOf, hasRange } from './knob-rules';
import { usesOf } from './knob-uses';
import KnobRange from './KnobRange.vue';
import KnobUses from './KnobUses.vue';

const props = defineProps<{ name: string; knob: Knob }>();
const document = useDocumentStore();
const panel = useKnobPanelStore();
const preview = usePreviewStore();
const uses = computed(() => usesOf(document.effect, props.name));
const otherGroups = computed(() =>
  groupsOf(document.effect.knobs)
    .filter(({ title }) => title !== '' && title !== props.knob.group)
    .map(({ title }) => ({ title, run: () => moveTo(title) })),
);

function moveTo(group: string): void {
  document.apply('Change knob group', groupKnobs([props.name], group));
}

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
    <FormRow label="Group" help="Knobs with the same group are listed under one heading.">
      <TextField label="Group" placeholder="none" :value="knob.group ?? ''" @change="moveTo" />
      <UiMenu v-if="otherGroups.length > 0" :entries="otherGroups">
        <IconButton :icon="ChevronDown" label="Move to a group" />
      </UiMenu>
    </FormRow>
    <KnobRange v-if="knob.type !== 'gradient' && hasRange(knob)" :name="name" :knob="knob" />
    <div class="footer hint">
      <span v-if="uses.length === 0">Unused. Right-click a value to bind it.</span>
      <span v-else>Drives {{ counted(uses.length, 'value') }}</span>
      <IconButton
        :icon="Trash2"
        label="Remove knob"
        @click="document.apply('Remove knob', removeKnob(name, preview.playheadSec))"
      />
    </div>
    <KnobUses v-if="uses.length > 0" :uses="uses" />
  </div>
</template>

<style scoped>
.knob-settings {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 4px;
}
.footer {
  display: flex;
  align-items: center;
  justify-content: space-between;
}
</style>
