<script setup lang="ts">
import { ref, useTemplateRef, watch } from 'vue';
import { isWindowHidden } from '../frame/window-hidden';
import type { GalleryEntry } from './gallery';
import { cellAfter } from './grid-keys';

const PREVIEWS = import.meta.glob<string>('./previews/*/*.webp', { eager: true, import: 'default' });

const props = defineProps<{ entries: readonly GalleryEntry[] }>();
const emit = defineEmits<{ open: [GalleryEntry]; point: [GalleryEntry | undefined]; leaveAtTop: [] }>();

const grid = useTemplateRef('grid');
/** The one card that Tab stops at. */
const current = ref(0);

watch(
  () => props.entries,
  () => {
    current.value = 0;
    grid.value?.scrollTo({ top: 0 });
    emit('point', undefined);
  },
);

const focus = (cell = current.value): void => grid.value?.querySelectorAll('button')[cell]?.focus();

function move(event: KeyboardEvent): void {
  if (!grid.value) return;
  const columns = getComputedStyle(grid.value).gridTemplateColumns.split(' ').length;
  const cell = cellAfter(event.key, current.value, props.entries.length, columns);
  if (cell === undefined) return;
  event.preventDefault();
  if (cell < 0) emit('leaveAtTop');
  else focus(cell);
}

function enter(cell: number): void {
  current.value = cell;
  emit('point', props.entries[cell]);
}

defineExpose({ focus });
</script>

<template>
  <ul ref="grid" aria-label="Gallery effects" @keydown="move">
    <li v-for="(entry, cell) in entries" :key="entry.name">
      <button
        type="button"
        :tabindex="cell === current ? 0 : -1"
        :aria-description="entry.description"
        @click="emit('open', entry)"
        @focus="enter(cell)"
        @pointerenter="emit('point', entry)"
      >
        <!-- The browser plays these, and only while they are on screen. -->
        <picture>
          <source
            media="(prefers-reduced-motion: reduce)"
            :srcset="PREVIEWS[`./previews/still/${entry.name}.webp`]"
          />
          <img
            loading="lazy"
            alt=""
            draggable="false"
            :src="PREVIEWS[`./previews/${isWindowHidden ? 'still' : 'moving'}/${entry.name}.webp`]"
          />
        </picture>
        <span class="truncate">{{ entry.title }}</span>
      </button>
    </li>
  </ul>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(152px, 1fr));
  align-content: start;
  gap: 10px;
  padding: 4px 16px 16px;
  overflow-y: auto;
  scroll-padding: 8px;
  scrollbar-gutter: stable;
}
button {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  width: 100%;
  padding: 6px 6px 8px;
  border: 1px solid var(--border);
  border-radius: var(--radius-large);
  /* The previews' own backdrop. */
  background: var(--surface-panel);
  color: var(--text-muted);
}
button:is(:hover, :focus-visible) {
  border-color: var(--accent);
  color: var(--accent-hover);
}
img {
  display: block;
  width: 100%;
  margin-bottom: 4px;
  aspect-ratio: 1;
  object-fit: contain;
}
</style>
