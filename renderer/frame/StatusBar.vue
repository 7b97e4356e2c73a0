<script setup lang="ts">
import { Cpu } from '@lucide/vue';
import type { EditCost } from '#shared/compiler/edit-cost';
import { useDocumentStore } from '../document/document-store';
import { usePreviewStore } from '../preview/preview-store';

const EXPLANATIONS: Record<EditCost, string> = {
  none: 'nothing had to change in the preview',
  uniform: 'new values, same code',
  rebind: 'new buffers or pipeline state, same code',
  recompile: 'new code; living particles carry over',
};

const document = useDocumentStore();
const preview = usePreviewStore();
</script>

<template>
  <footer class="status-bar">
    <span>Last edit</span>
    <span class="badge" :class="document.lastCost" role="status" aria-label="Cost of the last edit">
      {{ document.lastCost ?? '–' }}
    </span>
    <span v-if="document.lastCost">{{ EXPLANATIONS[document.lastCost] }}</span>
    <span v-else-if="document.stale">the effect has errors; see Problems</span>
    <span v-else>its cost will show here</span>
    <Cpu class="adapter-icon" />
    <span class="truncate" role="status" aria-label="Graphics adapter">{{
      preview.adapterName ?? 'No adapter'
    }}</span>
  </footer>
</template>

<style scoped>
.status-bar {
  display: flex;
  align-items: center;
  gap: 8px;
  height: 26px;
  padding: 0 12px;
  border-top: 1px solid var(--border);
  color: var(--text-faint);
  font-size: var(--font-size-small);
  white-space: nowrap;
}
.badge {
  padding: 1px 8px;
  border-radius: 9px;
  background: color-mix(in srgb, currentColor 15%, transparent);
  color: var(--text-muted);
  font-weight: 600;
}
.uniform {
  color: var(--success);
}
.rebind {
  color: var(--warning);
}
.recompile {
  color: var(--accent);
}
.adapter-icon {
  margin-left: auto;
}
</style>
