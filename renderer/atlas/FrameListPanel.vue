<script setup lang="ts">
import { ArrowDown, ArrowUp, Plus, Trash2 } from '@lucide/vue';
import { ref, shallowRef, useTemplateRef, watch } from 'vue';
import { moveFrames, namesOf, renameFrame } from '#shared/atlas/project/edits';
import { nameProblem } from '#shared/document/names';
import type { Vec2 } from '#shared/document/values';
import CommandButton from '../commands/CommandButton.vue';
import { useCommandStore } from '../commands/command-store';
import IconButton from '../ui/IconButton.vue';
import TextField from '../ui/TextField.vue';
import UiMenu from '../ui/UiMenu.vue';
import UiPanel from '../ui/UiPanel.vue';
import { useAtlasSelection } from './atlas-selection-store';
import { useAtlasStore } from './atlas-store';
import { ADD_COMMANDS, useFrameCommands } from './frame-commands';
import FrameThumbnail from './FrameThumbnail.vue';
import { useSourcesStore } from './sources-store';

const commands = useCommandStore();
const atlas = useAtlasStore();
const sources = useSourcesStore();
const selection = useAtlasSelection();

const list = useTemplateRef('list');
const renaming = ref<string>();
const isDragging = ref(false);
const dropIndex = ref<number>();
const menuAt = shallowRef<Vec2>();
useFrameCommands(() => (renaming.value = selection.lead?.name));

function sizeOf(name: string): string {
  const image = sources.found.frames.get(name)?.image;
  return image ? `${image.width}×${image.height}` : '…';
}

function rename(from: string, to: string): void {
  atlas.apply('Rename frame', renameFrame(from, to));
  selection.select([to]);
}

function include(name: string): void {
  if (!selection.chosen.has(name)) selection.select([name]);
}

function openMenu(name: string, { clientX, clientY }: MouseEvent): void {
  include(name);
  menuAt.value = [clientX, clientY];
}

function startDrag(name: string): void {
  include(name);
  isDragging.value = true;
}

function drop(index: number): void {
  if (isDragging.value) atlas.apply('Reorder frames', moveFrames(selection.names, index));
  endDrag();
}

function endDrag(): void {
  isDragging.value = false;
  dropIndex.value = undefined;
}

watch(
  () => selection.lead && atlas.frames.indexOf(selection.lead),
  (index) => list.value?.children[index ?? -1]?.scrollIntoView({ block: 'nearest' }),
  { flush: 'post' },
);
</script>

<template>
  <UiPanel title="Frames">
    <template #actions>
      <CommandButton command="frame.moveUp" :icon="ArrowUp" />
      <CommandButton command="frame.moveDown" :icon="ArrowDown" />
      <CommandButton command="frame.remove" :icon="Trash2" />
      <UiMenu :entries="ADD_COMMANDS.map(commands.action)"
        ><IconButton :icon="Plus" label="Add frames"
      /></UiMenu>
    </template>
    <ul v-if="atlas.frames.length > 0" ref="list">
      <li
        v-for="({ name }, index) in atlas.frames"
        :key="name"
        :class="{ 'drop-target': isDragging && dropIndex === index }"
        @dragover.prevent="dropIndex = index"
        @drop.prevent="drop(index)"
      >
        <TextField
          v-if="name === renaming"
          autofocus
          label="Frame name"
          :value="name"
          :problem-with="(text) => nameProblem(text, namesOf(atlas.frames))"
          @change="rename(name, $event)"
          @done="renaming = undefined"
        />
        <button
          v-else
          type="button"
          draggable="true"
          :aria-label="name"
          :aria-current="selection.chosen.has(name)"
          :title="sources.found.problems.get(name) ?? name"
          @click="selection.click(name, $event)"
          @dblclick="renaming = name"
          @contextmenu.prevent="openMenu(name, $event)"
          @dragstart="startDrag(name)"
          @dragend="endDrag"
        >
          <FrameThumbnail :image="sources.found.frames.get(name)?.image" :side-px="24" />
          <span class="truncate name">{{ name }}</span>
          <span v-if="sources.found.problems.has(name)" class="missing">missing</span>
          <span v-else class="hint">{{ sizeOf(name) }}</span>
        </button>
      </li>
    </ul>
    <p v-else class="empty">An atlas is made of frames. Press + to add some.</p>
    <UiMenu
      v-if="menuAt"
      open
      :at="menuAt"
      :entries="[commands.action('animation.add'), 'separator', ...commands.menuEntries('Frame')]"
      @update:open="menuAt = undefined"
    />
  </UiPanel>
</template>

<style scoped>
ul {
  padding: 4px;
}
li {
  display: flex;
  align-items: center;
  height: 30px;
  border-radius: var(--radius);
  content-visibility: auto;
}
.drop-target {
  outline: 1px dashed var(--accent);
  outline-offset: -1px;
}
input {
  flex: 1;
}
li button {
  display: flex;
  align-items: center;
  gap: 8px;
  width: 100%;
  height: 100%;
  padding: 0 8px 0 4px;
  border-radius: inherit;
  font-variant-numeric: tabular-nums;
}
li button:hover {
  background: var(--surface-raised);
}
li button[aria-current='true'] {
  background: var(--accent-soft);
  color: var(--accent-hover);
}
.name {
  margin-right: auto;
}
.missing {
  color: var(--warning);
}
</style>
