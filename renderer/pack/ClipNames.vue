<script setup lang="ts">
import { computed } from 'vue';
import { counted, figure } from '#shared/messages';
import { usePackSelection } from './pack-selection-store';

const MOST_LISTED = 200;

const selection = usePackSelection();
const unlisted = computed(() => selection.clips.length - MOST_LISTED);
</script>

<template>
  <div class="names" role="group" aria-label="Clip names">
    <p class="count" role="status">{{ counted(selection.clips.length, 'clip') }}</p>
    <ul>
      <li v-for="clip in selection.clips.slice(0, MOST_LISTED)" :key="clip.id" class="list-row">
        <button
          type="button"
          :aria-current="clip.id === selection.clip?.id"
          :title="clip.problem ?? clip.name"
          @click="selection.selectClip(clip)"
        >
          <span class="truncate" :class="{ problem: clip.problem }"
            ><bdi>{{ clip.name }}</bdi></span
          >
        </button>
      </li>
    </ul>
    <p v-if="unlisted > 0" class="empty">and {{ figure(unlisted) }} more</p>
  </div>
</template>

<style scoped>
.names {
  padding: 4px;
  overflow-y: auto;
  border-left: 1px solid var(--border);
  color: var(--text-muted);
}
.count {
  padding: 8px 8px 6px;
  color: var(--text);
  font-weight: 600;
}
.names .list-row {
  height: 22px;
}
/* Variants differ at the end of their names. */
.truncate {
  direction: rtl;
}
.problem {
  color: var(--error);
}
</style>
