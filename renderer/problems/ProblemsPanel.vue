<script setup lang="ts">
import { CircleAlert, CircleCheck, TriangleAlert } from '@lucide/vue';
import { storeToRefs } from 'pinia';
import { computed, ref, useTemplateRef } from 'vue';
import type { Diagnostic } from '#shared/compiler/diagnostic';
import { useCommands } from '../commands/command-store';
import FixButton from '../document/FixButton.vue';
import UiPanel from '../ui/UiPanel.vue';
import { goToProblem } from './go-to-problem';
import { useProblemsStore } from './problems-store';

const list = useTemplateRef('list');

const { all: problems } = storeToRefs(useProblemsStore());

const keyOf = (problem: Diagnostic): string => `${placeOf(problem)} ${problem.message}`;
/** Known by its words, so that once it is fixed the next one is the first, and none is passed over. */
const visitedKey = ref<string>();
const visitedIndex = computed(() =>
  problems.value.findIndex((problem) => keyOf(problem) === visitedKey.value),
);

function placeOf({ system, subgraph, node, inside = [], knob, setting }: Diagnostic): string {
  return [system ?? subgraph, node ?? knob ?? setting, ...inside]
    .filter((name) => name !== undefined)
    .join(' › ');
}

function buttonAt(index: number): HTMLElement | undefined {
  return list.value?.querySelectorAll<HTMLElement>('li > :first-child')[index];
}

function visit(index: number): void {
  const problem = problems.value.at(index % problems.value.length);
  if (!problem) return;
  visitedKey.value = keyOf(problem);
  buttonAt(visitedIndex.value)?.scrollIntoView({ block: 'nearest' });
  void goToProblem(problem);
}

const stepping = { menu: 'View', whileTyping: true, enabled: () => problems.value.length > 0 } as const;
useCommands([
  {
    ...stepping,
    id: 'view.nextProblem',
    startsGroup: true,
    title: 'Next problem',
    keys: ['F8'],
    run: () => visit(visitedIndex.value + 1),
  },
  {
    ...stepping,
    id: 'view.previousProblem',
    title: 'Previous problem',
    keys: ['Shift+F8'],
    run: () => visit(Math.max(visitedIndex.value, 0) - 1),
  },
]);
</script>

<template>
  <UiPanel title="Problems">
    <ul v-if="problems.length > 0" ref="list">
      <li v-for="(problem, index) in problems" :key="index">
        <button
          type="button"
          :aria-current="index === visitedIndex"
          @click="visit(index)"
          @keydown.up.exact.prevent="buttonAt(index - 1)?.focus()"
          @keydown.down.exact.prevent="buttonAt(index + 1)?.focus()"
        >
          <CircleAlert v-if="problem.severity === 'error'" class="error" role="img" aria-label="Error" />
          <TriangleAlert v-else class="warning" role="img" aria-label="Warning" />
          <span>
            <b>{{ placeOf(problem) }}</b>
            {{ problem.message }}
          </span>
        </button>
        <FixButton v-if="problem.fix" class="fix" :fix="problem.fix" />
      </li>
    </ul>
    <p v-else class="none hint"><CircleCheck /> No problems</p>
  </UiPanel>
</template>

<style scoped>
.fix {
  max-width: calc(100% - 46px);
  margin: -2px 12px 8px 34px;
}
button:not(.fix),
.none {
  display: flex;
  gap: 8px;
  width: 100%;
  padding: 8px 12px;
  text-align: left;
  overflow-wrap: anywhere;
}
button:not(.fix) {
  color: var(--text-muted);
}
button:not(.fix):hover,
button[aria-current='true'] {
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
