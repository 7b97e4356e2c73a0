<script setup lang="ts">
import { ArrowDown, ArrowUp, Copy, Plus, Trash2 } from '@lucide/vue';
import { ref, shallowRef } from 'vue';
import { moveSystem } from '#shared/document/edits/systems';
import type { Vec2 } from '#shared/document/values';
import CommandButton from '../commands/CommandButton.vue';
import { useCommandStore } from '../commands/command-store';
import { useDocumentStore } from '../document/document-store';
import { useSelectionStore } from '../document/selection-store';
import UiMenu from '../ui/UiMenu.vue';
import UiPanel from '../ui/UiPanel.vue';
import { useSystemCommands } from './system-commands';
import SystemRow from './SystemRow.vue';

const commands = useCommandStore();
const document = useDocumentStore();
const selection = useSelectionStore();

const renamingId = ref<string>();
const draggedId = ref<string>();
const dropIndex = ref<number>();
const menuAt = shallowRef<Vec2>();
useSystemCommands(() => (renamingId.value = selection.systemId));

function openMenu(id: string, { clientX, clientY }: MouseEvent): void {
  selection.select(id);
  menuAt.value = [clientX, clientY];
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
    <UiMenu
      v-if="menuAt"
      open
      :at="menuAt"
      :entries="commands.menuEntries('System')"
      @update:open="menuAt = undefined"
    />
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
