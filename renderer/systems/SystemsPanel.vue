<script setup lang="ts">
import { ArrowDown, ArrowUp, Copy, Plus, Trash2 } from '@lucide/vue';
import { ref, useTemplateRef } from 'vue';
import { moveSystem } from '#shared/document/edits/systems';
import CommandButton from '../commands/CommandButton.vue';
import { useCommandStore } from '../commands/command-store';
import { useDocumentStore } from '../document/document-store';
import { useSelectionStore } from '../document/selection-store';
import ContextMenu from '../ui/ContextMenu.vue';
import UiPanel from '../ui/UiPanel.vue';
import { useSystemCommands } from './system-commands';
import SystemRow from './SystemRow.vue';

const commands = useCommandStore();
const document = useDocumentStore();
const selection = useSelectionStore();

const renamingId = ref<string>();
const draggedId = ref<string>();
const dropIndex = ref<number>();
const menu = useTemplateRef('menu');
useSystemCommands(() => (renamingId.value = selection.systemId));

function openMenu(id: string, click: MouseEvent): void {
  selection.select(id);
  menu.value?.openAt(click);
}

function drop(index: number): void {
  if (draggedId.value !== undefined) document.apply('Reorder systems', moveSystem(draggedId.value, index));
}
</script>

<template>
  <UiPanel title="Systems">
    <template #actions>
      <CommandButton command="system.moveUp" :icon="ArrowUp" />
      <CommandButton command="system.moveDown" :icon="ArrowDown" />
      <CommandButton command="system.duplicate" :icon="Copy" />
      <CommandButton command="system.remove" :icon="Trash2" />
      <CommandButton command="system.add" :icon="Plus" />
    </template>
    <ul v-if="document.effect.systems.length > 0">
      <SystemRow
        v-for="(system, index) in document.effect.systems"
        :key="system.id"
        :system="system"
        :class="{ 'drop-target': draggedId !== undefined && dropIndex === index }"
        :renaming="system.id === renamingId"
        @update:renaming="renamingId = $event ? system.id : undefined"
        @contextmenu.prevent="openMenu(system.id, $event)"
        @dragstart="draggedId = system.id"
        @dragend="draggedId = dropIndex = undefined"
        @dragover.prevent="dropIndex = index"
        @drop.prevent="drop(index)"
      />
    </ul>
    <p v-else class="empty">An effect is made of particle systems. Press + to add one.</p>
    <ContextMenu ref="menu" :entries="() => commands.menuEntries('System')" />
  </UiPanel>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 1px;
  padding: 4px;
}
.drop-target {
  outline: 1px dashed var(--accent);
  outline-offset: -1px;
}
</style>
