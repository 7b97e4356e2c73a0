<script setup lang="ts">
import { Ellipsis, ImageOff } from '@lucide/vue';
import { computed } from 'vue';
import { useSelectionStore } from '../document/selection-store';
import IconButton from '../ui/IconButton.vue';
import type { MenuEntry } from '../ui/menu';
import UiMenu from '../ui/UiMenu.vue';
import ImageThumbnail from './ImageThumbnail.vue';
import type { LibraryEntry } from './library-entries';
import { useLibraryStore } from './library-store';

const { entry } = defineProps<{ entry: LibraryEntry }>();
const library = useLibraryStore();
const selection = useSelectionStore();

const usage = computed(() => (entry.users.length > 0 ? `on ${entry.users.join(', ')}` : 'not used'));
const tooltip = computed(() => [entry.failure ?? entry.path, ...entry.warnings, usage.value].join('\n'));
const menu = computed((): MenuEntry[] => [
  { title: 'Put on the selected system', disabled: !selection.system, run: () => library.use(entry.name) },
  ...entry.users.map((id) => ({ title: `Go to ${id}`, run: () => selection.select(id) })),
  'separator',
  { title: 'Relink to a file…', run: () => library.relink(entry.name, 'file') },
  { title: 'Relink to a folder of frames…', run: () => library.relink(entry.name, 'folder') },
  'separator',
  { title: 'Remove', disabled: entry.users.length > 0, run: () => library.remove(entry.name) },
]);
</script>

<template>
  <li :aria-label="entry.name" :aria-current="entry.name === selection.system?.sprite?.texture">
    <button
      type="button"
      class="use"
      :aria-label="`Put ${entry.name} on the selected system`"
      :title="tooltip"
      @click="library.use(entry.name)"
    >
      <ImageThumbnail v-if="entry.preview" :image="entry.preview" :size-px="44" />
      <span v-else class="absent"><ImageOff v-if="entry.failure" /></span>
      <span class="facts">
        <span class="truncate name">{{ entry.name }}</span>
        <span v-if="entry.failure" class="truncate small warning">cannot be read</span>
        <span v-else class="truncate small hint">{{ entry.size }}</span>
        <span class="truncate small hint">{{ entry.memory ? `${entry.memory} · ${usage}` : usage }}</span>
      </span>
    </button>
    <button v-if="entry.failure" type="button" class="relink small" @click="library.relink(entry.name)">
      Relink…
    </button>
    <span class="more">
      <UiMenu :entries="menu"><IconButton :icon="Ellipsis" :label="`More for ${entry.name}`" /></UiMenu>
    </span>
  </li>
</template>

<style scoped>
li {
  position: relative;
  border-radius: var(--radius);
}
li:hover {
  background: var(--surface-raised);
}
li[aria-current='true'] {
  background: var(--accent-soft);
}
li[aria-current='true'] .name {
  color: var(--accent-hover);
}
.use {
  display: flex;
  align-items: center;
  gap: 8px;
  width: 100%;
  padding: 4px;
  border-radius: inherit;
  text-align: left;
}
.absent {
  display: grid;
  flex: none;
  place-items: center;
  width: 44px;
  height: 44px;
  border-radius: var(--radius);
  background: var(--surface-field);
  color: var(--warning);
}
.facts {
  display: grid;
  flex: 1;
}
.name {
  margin-right: 20px;
}
.small {
  font-size: var(--font-size-small);
  line-height: 14px;
}
.warning {
  color: var(--warning);
}
.more {
  position: absolute;
  top: 0;
  right: 0;
}
.relink {
  position: absolute;
  top: 20px;
  right: 6px;
  color: var(--accent);
}
.relink:hover {
  text-decoration: underline;
}
</style>
