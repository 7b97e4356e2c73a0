<script setup lang="ts">
import { CircleAlert, CircleCheck, TriangleAlert } from '@lucide/vue';
import { computed } from 'vue';
import type { Diagnostic } from '#shared/compiler/diagnostic';
import { useDocumentStore } from '../document/document-store';
import { useSelectionStore } from '../document/selection-store';
import { useFilesStore } from '../files/files-store';
import { useKnobPanelStore } from '../knobs/knob-panel-store';
import UiPanel from '../ui/UiPanel.vue';

type Problem = Omit<Diagnostic, 'code'>;

const document = useDocumentStore();
const selection = useSelectionStore();
const files = useFilesStore();
const knobPanel = useKnobPanelStore();

const problems = computed((): Problem[] => [
  ...document.diagnostics.filter(({ severity }) => severity === 'error'),
  ...files.imageProblems,
  ...document.diagnostics.filter(({ severity }) => severity === 'warning'),
]);

function placeOf({ system, node, knob }: Problem): string {
  return [system, node ?? knob].filter((name) => name !== undefined).join(' › ');
}

function goTo({ system, node, knob }: Problem): void {
  if (system !== undefined) selection.select(system, node === undefined ? [] : [node]);
  if (knob !== undefined) knobPanel.expanded = knob;
}
</script>

<template>
  <UiPanel title="Problems">
    <template #actions>
      <span v-if="problems.length > 0" class="count hint">{{ problems.length }}</span>
    </template>
    <ul v-if="problems.length > 0">
      <li v-for="(problem, index) in problems" :key="index">
        <button type="button" @click="goTo(problem)">
          <CircleAlert v-if="problem.severity === 'error'" class="error" role="img" aria-label="Error" />
          <TriangleAlert v-else class="warning" role="img" aria-label="Warning" />
          <span>
            <b>{{ placeOf(problem) }}</b>
            {{ problem.message }}
          </span>
        </button>
      </li>
    </ul>
    <p v-else class="none hint"><CircleCheck /> No problems</p>
  </UiPanel>
</template>

<style scoped>
.count {
  padding-right: 6px;
}
button,
.none {
  display: flex;
  gap: 8px;
  width: 100%;
  padding: 8px 12px;
  text-align: left;
  overflow-wrap: anywhere;
}
button {
  color: var(--text-muted);
}
button:hover {
  background: var(--surface-raised);
}
b {
  display: block;
  color: var(--text);
  font-weight: 500;
}
.lucide {
  margin-top: 1px;
}
.error {
  color: var(--error);
}
.warning {
  color: var(--warning);
}
</style>
