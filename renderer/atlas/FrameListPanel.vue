<script setup lang="ts">
import { ArrowDown, ArrowUp, Plus, Trash2 } from '@lucide/vue';
import { useVirtualizer } from '@tanstack/vue-virtual';
import { computed, ref, useTemplateRef, watch } from 'vue';
import { moveFrames, namesOf, renameFrame } from '#shared/atlas/project/edits';
import { nameProblem } from '#shared/document/names';
import CommandButton from '../commands/CommandButton.vue';
import { useCommandStore } from '../commands/command-store';
import ContextMenu from '../ui/ContextMenu.vue';
import IconButton from '../ui/IconButton.vue';
import TextField from '../ui/TextField.vue';
import UiMenu from '../ui/UiMenu.vue';
import UiPanel from '../ui/UiPanel.vue';
import { useAtlasSelection } from './atlas-selection-store';
import { useAtlasStore } from './atlas-store';
import { ADD_COMMANDS, useFrameCommands } from './frame-commands';
import FrameThumbnail from './FrameThumbnail.vue';
import { useSourcesStore } from './sources-store';

const ROW_PX = 30;
const MARGIN_PX = 4;
/** Rows made beyond those in view, for Tab and a quick scroll to reach. */
const SPARE_ROWS = 10;

const commands = useCommandStore();
const atlas = useAtlasStore();
const sources = useSourcesStore();
const selection = useAtlasSelection();

const list = useTemplateRef('list');
const renaming = ref<string>();
const isDragging = ref(false);
const dropIndex = ref<number>();
const menu = useTemplateRef('menu');
useFrameCommands(() => (renaming.value = selection.lead?.name));

/** Only the rows near the view exist, since an atlas can have thousands. */
const virtual = useVirtualizer(
  computed(() => ({
    count: atlas.frames.length,
    getScrollElement: () => list.value,
    estimateSize: () => ROW_PX,
    paddingStart: MARGIN_PX,
    paddingEnd: MARGIN_PX,
    overscan: SPARE_ROWS,
  })),
);
const rows = computed(() =>
  virtual.value
    .getVirtualItems()
    .map(({ index, start }) => ({ name: atlas.frames[index]?.name ?? '', index, start })),
);

function reveal(index = -1): void {
  if (index >= 0) virtual.value.scrollToIndex(index);
}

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

function openMenu(name: string, click: MouseEvent): void {
  include(name);
  menu.value?.openAt(click);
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
  [() => selection.lead && atlas.frames.indexOf(selection.lead), renaming, list],
  ([index]) => reveal(index),
  {
    flush: 'post',
  },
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
    <div ref="list" class="list">
      <ul v-if="atlas.frames.length > 0" :style="{ height: `${virtual.getTotalSize()}px` }">
        <li
          v-for="{ name, index, start } in rows"
          :key="name"
          class="list-row"
          :style="{ top: `${start}px`, height: `${ROW_PX}px` }"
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
    </div>
    <ContextMenu
      ref="menu"
      :entries="() => [commands.action('animation.add'), 'separator', ...commands.menuEntries('Frame')]"
    />
  </UiPanel>
</template>

<style scoped>
.list {
  height: 100%;
  overflow-y: auto;
}
ul {
  position: relative;
  margin-inline: 4px;
}
li {
  position: absolute;
  inset-inline: 0;
}
li button {
  padding-left: 4px;
}
.missing {
  color: var(--warning);
}
</style>
