<script setup lang="ts">
import { Plus } from '@lucide/vue';
import { computed } from 'vue';
import { addKnob } from '#shared/document/edits/knobs';
import { freeName } from '#shared/document/names';
import { useCommands } from '../commands/command-store';
import { useDocumentStore } from '../document/document-store';
import IconButton from '../ui/IconButton.vue';
import UiMenu from '../ui/UiMenu.vue';
import UiPanel from '../ui/UiPanel.vue';
import { TYPE_TITLES } from '../ui/value-types';
import { useKnobPanelStore } from './knob-panel-store';
import { NEW_KNOBS } from './knob-rules';
import KnobRow from './KnobRow.vue';

const document = useDocumentStore();
const panel = useKnobPanelStore();
const knobs = computed(() => Object.entries(document.effect.knobs ?? {}));

const additions = Object.values(NEW_KNOBS).map(({ name, knob }) => ({
  title: TYPE_TITLES[knob.type],
  run(): void {
    const free = freeName(name, Object.keys(document.effect.knobs ?? {}));
    document.apply('Add knob', addKnob(free, knob));
    panel.expanded = free;
  },
}));
useCommands([
  { id: 'knob.add', menu: 'Edit', startsGroup: true, title: 'Add knob', entries: () => additions },
]);
</script>

<template>
  <UiPanel title="Knobs">
    <template #actions>
      <UiMenu :entries="additions"><IconButton :icon="Plus" label="Add knob" /></UiMenu>
    </template>
    <!-- Keyed by place, so that a rename does not rebuild the row under the pointer. -->
    <KnobRow v-for="([name, knob], index) in knobs" :key="index" :name="name" :knob="knob" />
    <p v-if="knobs.length === 0" class="empty">
      A knob is a named value that many inputs can share and an export can vary. Right-click any value and
      choose “Promote to knob”.
    </p>
  </UiPanel>
</template>
