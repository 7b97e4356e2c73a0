<script setup lang="ts">
import { ChevronDown, ChevronRight, EllipsisVertical } from '@lucide/vue';
import { computed, ref } from 'vue';
import { groupKnobs } from '#shared/document/edits/knobs';
import { useDocumentStore } from '../document/document-store';
import IconButton from '../ui/IconButton.vue';
import TextField from '../ui/TextField.vue';
import UiMenu from '../ui/UiMenu.vue';
import { useKnobPanelStore } from './knob-panel-store';

// The heading of a group of knobs.
const props = defineProps<{ title: string; names: readonly string[] }>();
const document = useDocumentStore();
const panel = useKnobPanelStore();
const renaming = ref(false);

const isOpen = computed(() => !panel.collapsed.has(props.title));
const entries = [
  { title: 'Rename group', run: () => (renaming.value = true) },
  { title: 'Ungroup', run: () => document.apply('Ungroup knobs', groupKnobs(props.names, '')) },
];
</script>

<template>
  <div class="knob-group">
    <TextField
      v-if="renaming"
      autofocus
      label="Group name"
      :value="title"
      @change="document.apply('Rename group', groupKnobs(names, $event))"
      @done="renaming = false"
    />
    <button
      v-else
      type="button"
      class="heading"
      :aria-label="`Group ${title}`"
      :aria-expanded="isOpen"
      @click="isOpen ? panel.collapsed.add(title) : panel.collapsed.delete(title)"
    >
      <component :is="isOpen ? ChevronDown : ChevronRight" />
      <span class="truncate">{{ title }}</span>
      <span v-if="!isOpen" class="count">{{ names.length }}</span>
    </button>
    <UiMenu :entries="entries"><IconButton :icon="EllipsisVertical" :label="`${title} options`" /></UiMenu>
  </div>
</template>

<style scoped>
.knob-group {
  display: flex;
  gap: 3px;
  margin-block: 4px 2px;
  padding: 0 6px;
  background: var(--surface-raised);
}
.heading {
  display: flex;
  flex: 1;
  align-items: center;
  gap: 2px;
  min-width: 0;
  color: var(--text-muted);
  font-weight: 600;
}
.heading:hover {
  color: var(--text);
}
.count {
  margin-left: 6px;
  font-weight: 400;
}
</style>
