<script setup lang="ts">
import { ChevronRight } from '@lucide/vue';
import { computed } from 'vue';
import { subgraphNameOf, usesOf } from '#shared/document/graphs';
import { useDocumentStore } from '../../document/document-store';
import { useSelectionStore } from '../../document/selection-store';
import { leaveTo } from './subgraph-actions';

const emit = defineEmits<{ left: [] }>();
const document = useDocumentStore();
const selection = useSelectionStore();
const names = computed(() =>
  selection.graphIds.map((id, depth) => (depth > 0 ? (subgraphNameOf(id) ?? id) : id)),
);
const useCount = computed(() =>
  names.value.length > 1 ? usesOf(document.effect, names.value.at(-1) ?? '').length : 0,
);

function leave(depth: number): void {
  leaveTo(depth);
  emit('left');
}
</script>

<template>
  <nav aria-label="Breadcrumb">
    <template v-for="(name, depth) in names.slice(0, -1)" :key="depth">
      <button type="button" class="truncate" :title="`Back to ${name}`" @click="leave(depth)">
        {{ name }}
      </button>
      <ChevronRight class="hint" />
    </template>
    <span class="current truncate" aria-current="location">{{ names.at(-1) }}</span>
    <span v-if="useCount > 1" class="uses" title="An edit here reaches all of them">{{ useCount }} uses</span>
  </nav>
</template>

<style scoped>
nav {
  display: flex;
  align-items: center;
  gap: 2px;
  min-width: 0;
  max-width: 45%;
  margin-left: 6px;
  padding-left: 12px;
  border-left: 1px solid var(--border-strong);
  line-height: 16px;
}
button {
  min-width: 28px;
  margin-block: -4px;
  padding: 4px 6px;
  border-radius: var(--radius);
  color: var(--text-muted);
}
button:first-child {
  margin-left: -6px;
}
button:hover {
  background: var(--surface-hover);
  color: var(--text);
}
.lucide {
  flex: none;
}
.current {
  min-width: 28px;
}
.lucide + .current {
  padding-left: 6px;
}
.uses {
  flex: none;
  margin-left: 6px;
  padding: 0 7px;
  border-radius: 10px;
  background: var(--surface-field);
  color: var(--text-muted);
  font-size: var(--font-size-small);
}
</style>
