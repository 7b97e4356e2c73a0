<script setup lang="ts">
import { FolderPlus, Plus } from '@lucide/vue';
import { ref, useTemplateRef, watch } from 'vue';
import CommandButton from '../commands/CommandButton.vue';
import { useCommands } from '../commands/command-store';
import { useDocumentStore } from '../document/document-store';
import UiPanel from '../ui/UiPanel.vue';
import BuiltInPicker from './BuiltInPicker.vue';
import LibraryRow from './LibraryRow.vue';
import { useLibraryStore } from './library-store';

const document = useDocumentStore();
const library = useLibraryStore();
const builtInsShown = ref(false);
const list = useTemplateRef('list');

// An added texture comes last, which may be below the panel's edge.
watch(
  [() => library.entries.at(-1)?.name, () => document.loadCount],
  ([, loadCount], [, loadCountBefore]) => {
    if (loadCount === loadCountBefore) list.value?.lastElementChild?.scrollIntoView({ block: 'nearest' });
  },
  { flush: 'post' },
);

useCommands([
  {
    id: 'library.addFile',
    menu: 'File',
    startsGroup: true,
    title: 'Add texture…',
    run: () => library.add('file'),
  },
  { id: 'library.addFolder', menu: 'File', title: 'Add folder of frames…', run: () => library.add('folder') },
  {
    id: 'library.builtIns',
    menu: 'File',
    title: 'Built-in textures…',
    showsPanel: true,
    run: () => (builtInsShown.value = true),
  },
]);
</script>

<template>
  <UiPanel title="Library">
    <template #actions>
      <BuiltInPicker v-model:open="builtInsShown" />
      <CommandButton command="library.addFolder" :icon="FolderPlus" />
      <CommandButton command="library.addFile" :icon="Plus" />
    </template>
    <ul v-if="library.entries.length > 0" ref="list">
      <LibraryRow v-for="entry in library.entries" :key="entry.name" :entry="entry" />
    </ul>
    <p v-else class="empty">Drop images on the window, press + to pick one, or try a built-in texture.</p>
  </UiPanel>
</template>

<style scoped>
ul {
  padding: 4px;
}
</style>
