<script setup lang="ts">
import { ArrowDown, ArrowUp, CircleAlert, ImageOff, Plus, Trash2, TriangleAlert } from '@lucide/vue';
import { ref, shallowRef } from 'vue';
import { moveSystem, renameSystem } from '#shared/document/edits/systems';
import { nameProblem } from '#shared/document/names';
import type { Vec2 } from '#shared/document/values';
import type { SystemCounts } from '#shared/engine/player';
import { own } from '#shared/lookup';
import CommandButton from '../commands/CommandButton.vue';
import { useCommandStore } from '../commands/command-store';
import { useDocumentStore } from '../document/document-store';
import { useSelectionStore } from '../document/selection-store';
import { useFilesStore } from '../files/files-store';
import { usePreviewStore } from '../preview/preview-store';
import { formatCount } from '../ui/numbers';
import TextField from '../ui/TextField.vue';
import UiMenu from '../ui/UiMenu.vue';
import UiPanel from '../ui/UiPanel.vue';
import { useSystemCommands } from './system-commands';

const commands = useCommandStore();
const document = useDocumentStore();
const files = useFilesStore();
const selection = useSelectionStore();
const preview = usePreviewStore();

const renamingId = ref<string>();
const draggedId = ref<string>();
const dropIndex = ref<number>();
const menuAt = shallowRef<Vec2>();
useSystemCommands(() => (renamingId.value = selection.systemId));

const ids = (): string[] => document.effect.systems.map(({ id }) => id);
const countsOf = (id: string): SystemCounts | undefined => own(preview.figures.counts, id);
const hasError = (id: string): boolean =>
  document.diagnostics.some(({ system, severity }) => system === id && severity === 'error');
const imageProblemOf = (id: string): string | undefined =>
  files.imageProblems.find(({ system }) => system === id)?.message;

function rename(from: string, to: string): void {
  document.apply('Rename system', renameSystem(from, to));
  selection.select(to, selection.nodeIds);
}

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
      <CommandButton command="system.remove" :icon="Trash2" />
      <CommandButton command="system.add" :icon="Plus" />
    </template>
    <ul v-if="document.effect.systems.length > 0">
      <li
        v-for="({ id }, index) in document.effect.systems"
        :key="id"
        class="list-row"
        :class="{ 'drop-target': draggedId !== undefined && dropIndex === index }"
        @dragover.prevent="dropIndex = index"
        @drop.prevent="drop(index)"
      >
        <TextField
          v-if="id === renamingId"
          autofocus
          label="System name"
          :value="id"
          :problem-with="(text) => nameProblem(text, ids())"
          @change="rename(id, $event)"
          @done="renamingId = undefined"
        />
        <button
          v-else
          type="button"
          draggable="true"
          :aria-label="id"
          :aria-current="id === selection.systemId"
          @click="selection.select(id)"
          @dblclick="renamingId = id"
          @contextmenu.prevent="openMenu(id, $event)"
          @dragstart="draggedId = id"
          @dragend="draggedId = dropIndex = undefined"
        >
          <span class="truncate name">{{ id }}</span>
          <span v-if="hasError(id)" class="error" title="This system has errors"><CircleAlert /></span>
          <span v-else-if="imageProblemOf(id)" class="warning" :title="imageProblemOf(id)"><ImageOff /></span>
          <span
            v-else-if="countsOf(id)?.overflowCount"
            class="warning"
            title="Births were dropped: raise the capacity"
          >
            <TriangleAlert />
          </span>
          <span class="count hint" title="Particles alive now">{{
            formatCount(countsOf(id)?.alive ?? 0)
          }}</span>
        </button>
      </li>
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
  padding: 4px;
}
.error {
  display: flex;
  color: var(--error);
}
.warning {
  display: flex;
  color: var(--warning);
}
</style>
