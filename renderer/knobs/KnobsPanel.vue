<script setup lang="ts">
import { BookmarkPlus, Plus } from '@lucide/vue';
import { computed } from 'vue';
import { addKnob } from '#shared/document/edits/knobs';
import { freeName } from '#shared/document/names';
import CommandButton from '../commands/CommandButton.vue';
import { useCommands } from '../commands/command-store';
import { useDocumentStore } from '../document/document-store';
import IconButton from '../ui/IconButton.vue';
import UiMenu from '../ui/UiMenu.vue';
import UiPanel from '../ui/UiPanel.vue';
import { TYPE_TITLES } from '../ui/value-types';
import { useKnobPanelStore } from './knob-panel-store';
import { groupsOf, NEW_KNOBS } from './knob-rules';
import KnobGroup from './KnobGroup.vue';
import KnobRow from './KnobRow.vue';
import { usePresetCommands } from './preset-commands';
import { usePresetStore } from './preset-store';
import PresetBar from './PresetBar.vue';

const document = useDocumentStore();
const panel = useKnobPanelStore();
const presets = usePresetStore();
const groups = computed(() => groupsOf(document.effect.knobs));

const additions = Object.values(NEW_KNOBS).map(({ name, knob }) => ({
  title: TYPE_TITLES[knob.type],
  run(): void {
    const free = freeName(name, Object.keys(document.effect.knobs ?? {}));
    document.apply('Add knob', addKnob(free, knob));
    panel.show(free);
  },
}));
useCommands([
  { id: 'knob.add', menu: 'Edit', startsGroup: true, title: 'Add knob', entries: () => additions },
]);
usePresetCommands();
</script>

<template>
  <UiPanel title="Knobs">
    <template #actions>
      <CommandButton command="preset.save" :icon="BookmarkPlus" />
      <UiMenu :entries="additions"><IconButton :icon="Plus" label="Add knob" /></UiMenu>
    </template>
    <PresetBar v-if="presets.names.length > 0" />
    <template v-for="{ title, knobs } in groups" :key="title">
      <KnobGroup v-if="title" :title="title" :names="knobs.map(([name]) => name)" />
      <template v-if="!panel.collapsed.has(title)">
        <!-- Keyed by place, so that a rename does not rebuild the row under the pointer. -->
        <KnobRow v-for="([name, knob], index) in knobs" :key="index" :name="name" :knob="knob" />
      </template>
    </template>
    <p v-if="groups.every(({ knobs }) => knobs.length === 0)" class="empty">
      A knob is a named value that many inputs can share and an export can vary. Hover over or right-click any
      value and choose “Promote to knob”.
    </p>
  </UiPanel>
</template>
