<script setup lang="ts">
import { ArrowUp, ChevronRight, File, Folder } from '@lucide/vue';
import { computed } from 'vue';
import type { FolderListing, PathEntry } from '#shared/host-api';
import IconButton from '../ui/IconButton.vue';

const props = defineProps<{ listing?: FolderListing; selectedNames: readonly string[]; emptyHint: string }>();
/** `choose` is a double click or Enter. */
defineEmits<{
  enter: [folder: string];
  select: [file: PathEntry, click: MouseEvent];
  choose: [file: PathEntry];
}>();

const LONGEST_TRAIL = 4;
const parent = computed(() => props.listing?.trail.at(-2));
</script>

<template>
  <div class="folder-view">
    <nav class="places" aria-label="Places">
      <button
        v-for="place in listing?.places"
        :key="place.path"
        type="button"
        class="row"
        :class="{ selected: place.path === listing?.path }"
        :title="place.path"
        @click="$emit('enter', place.path)"
      >
        <Folder />
        <span class="truncate">{{ place.name }}</span>
      </button>
    </nav>
    <nav class="trail" aria-label="Current folder" :title="listing?.path">
      <IconButton
        :icon="ArrowUp"
        label="Parent folder"
        :disabled="!parent"
        @click="parent && $emit('enter', parent.path)"
      />
      <template v-for="(folder, index) in listing?.trail.slice(-LONGEST_TRAIL)" :key="folder.path">
        <ChevronRight v-if="index > 0" class="hint" />
        <button type="button" class="crumb truncate" @click="$emit('enter', folder.path)">
          {{ folder.name }}
        </button>
      </template>
    </nav>
    <ul :key="listing?.path" class="entries" aria-label="Files and folders">
      <li v-for="entry in listing?.entries" :key="entry.path">
        <!-- The second click of a double click would land on whatever the new listing has there. -->
        <button
          v-if="entry.kind === 'folder'"
          type="button"
          class="row"
          @click="$event.detail < 2 && $emit('enter', entry.path)"
        >
          <Folder />
          <span class="truncate">{{ entry.name }}</span>
        </button>
        <button
          v-else
          type="button"
          class="row file"
          :class="{ selected: selectedNames.includes(entry.name) }"
          @click="$event.detail < 2 && $emit('select', entry, $event)"
          @dblclick="selectedNames.includes(entry.name) && $emit('choose', entry)"
          @keydown.enter.prevent="$emit('choose', entry)"
        >
          <File />
          <span class="truncate">{{ entry.name }}</span>
        </button>
      </li>
      <li v-if="listing?.entries.length === 0" class="empty hint">{{ emptyHint }}</li>
    </ul>
  </div>
</template>

<style scoped>
.folder-view {
  display: grid;
  grid-template: var(--control-height) min(300px, 40vh) / 140px minmax(0, 1fr);
  gap: 8px 12px;
}
.places {
  grid-row: span 2;
}
.trail {
  display: flex;
  align-items: center;
}
.crumb {
  height: var(--control-height);
  padding: 0 6px;
  border-radius: var(--radius);
  color: var(--text-muted);
}
.crumb:last-child {
  color: var(--text);
  font-weight: 600;
}
.entries {
  padding: 4px;
  overflow-y: auto;
  border: 1px solid var(--border);
  border-radius: var(--radius);
  background: var(--surface-canvas);
}
.row {
  display: flex;
  align-items: center;
  gap: 8px;
  width: 100%;
  height: var(--control-height);
  padding: 0 8px;
  border-radius: var(--radius);
}
.row .lucide {
  color: var(--text-faint);
}
.file .lucide {
  color: var(--accent);
}
.row:hover,
.crumb:hover {
  background: var(--surface-field);
}
.row.selected {
  background: var(--accent-soft);
}
.empty {
  display: grid;
  place-items: center;
  height: 100%;
}
</style>
