<script setup lang="ts">
import { ArrowDown, ArrowUp, CircleAlert, Layers, Plus, Trash2 } from '@lucide/vue';
import { computed, ref, useTemplateRef } from 'vue';
import { figure } from '#shared/messages';
import { entryName, moveEntry } from '#shared/pack/edits';
import CommandButton from '../commands/CommandButton.vue';
import { useCommandStore } from '../commands/command-store';
import ContextMenu from '../ui/ContextMenu.vue';
import IconButton from '../ui/IconButton.vue';
import UiMenu from '../ui/UiMenu.vue';
import UiPanel from '../ui/UiPanel.vue';
import { useEffectsStore } from './effects-store';
import { usePackSelection } from './pack-selection-store';
import { usePackStore } from './pack-store';

const commands = useCommandStore();
const pack = usePackStore();
const effects = useEffectsStore();
const selection = usePackSelection();

const draggedIndex = ref<number>();
const dropIndex = ref<number>();
const menu = useTemplateRef('menu');

const rows = computed(() =>
  pack.current.effects.map((entry, index) => {
    const { clips = [], problem } = effects.outline.entries[index] ?? {};
    const { file } = entry;
    return {
      file,
      name: entryName(entry),
      count: clips.length,
      problem: effects.readingOf(file)?.problem ?? problem,
    };
  }),
);

function openMenu(index: number, click: MouseEvent): void {
  selection.select(index);
  menu.value?.openAt(click);
}

function drop(index: number): void {
  if (draggedIndex.value === undefined) return;
  pack.apply('Reorder effects', moveEntry(draggedIndex.value, index));
  selection.select(index);
}
</script>

<template>
  <UiPanel title="Effects">
    <template #actions>
      <CommandButton command="pack.moveUp" :icon="ArrowUp" />
      <CommandButton command="pack.moveDown" :icon="ArrowDown" />
      <CommandButton command="pack.remove" :icon="Trash2" />
      <UiMenu :entries="['pack.addEffects', 'pack.addFolder'].map(commands.action)">
        <IconButton :icon="Plus" label="Add to the pack" />
      </UiMenu>
    </template>
    <ul>
      <li class="list-row all">
        <button
          type="button"
          aria-label="All effects"
          title="The settings and variants that every effect inherits"
          :aria-current="selection.scope === 'defaults'"
          @click="selection.select('defaults')"
        >
          <Layers />
          <span class="name">All effects</span>
          <span class="hint" title="Clips">{{ figure(effects.outline.clips.length) }}</span>
        </button>
      </li>
      <li
        v-for="({ file, name, count, problem }, index) in rows"
        :key="index"
        class="list-row entry"
        :class="{ 'drop-target': draggedIndex !== undefined && dropIndex === index }"
        @dragover.prevent="dropIndex = index"
        @drop.prevent="drop(index)"
      >
        <button
          type="button"
          draggable="true"
          :aria-label="name"
          :aria-current="selection.scope === index"
          :title="problem ?? file"
          @click="selection.select(index)"
          @contextmenu.prevent="openMenu(index, $event)"
          @dragstart="draggedIndex = index"
          @dragend="draggedIndex = dropIndex = undefined"
        >
          <span class="truncate name">{{ name }}</span>
          <CircleAlert v-if="problem" class="problem" role="img" aria-label="Has a problem" />
          <span class="hint">{{ figure(count) }}</span>
        </button>
      </li>
    </ul>
    <p v-if="rows.length === 0" class="empty">Press + to add effects, or a folder of them.</p>
    <ContextMenu ref="menu" :entries="() => commands.menuEntries('Pack')" />
  </UiPanel>
</template>

<style scoped>
ul {
  padding: 4px;
}
.entry > button {
  padding-left: 30px;
}
.problem {
  color: var(--error);
}
</style>
