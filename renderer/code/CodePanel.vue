<script setup lang="ts">
import { X } from '@lucide/vue';
import { TabsList, TabsRoot, TabsTrigger } from 'reka-ui';
import { computed, ref } from 'vue';
import { lineMapOf, linesOf, type NodeLines } from '#shared/compiler/line-map';
import CommandButton from '../commands/CommandButton.vue';
import { useDocumentStore } from '../document/document-store';
import { useSelectionStore } from '../document/selection-store';
import UiPanel from '../ui/UiPanel.vue';
import { type Language, LANGUAGES } from './code-viewer';
import CodeListing from './CodeListing.vue';
import { lineNote } from './line-note';

const NO_CODE = '// Select a system that has no errors to see its code.';

const document = useDocumentStore();
const selection = useSelectionStore();
const system = computed(() => document.program?.systems.find(({ id }) => id === selection.systemId));
const chosen = ref<Language['target']>('wgsl');

const anySelected = computed(() => selection.nodeIds.length > 0);
const map = computed(() =>
  anySelected.value && selection.systemId !== undefined
    ? lineMapOf(document.effect, selection.systemId)
    : undefined,
);
function linesIn(target: Language['target']): NodeLines | undefined {
  const paths = selection.nodeIds.map((id) => [...selection.path, id]);
  return map.value && linesOf(map.value, target, paths);
}
const note = computed(() => {
  const lines = linesIn(chosen.value);
  if (lines) return lineNote(selection.nodeIds.length, lines);
  return anySelected.value
    ? 'Lines are marked once the effect has no errors.'
    : 'Select a node to see its lines.';
});
</script>

<template>
  <UiPanel title="Generated code">
    <template #actions>
      <span class="hint truncate">{{ document.stale ? 'last working version' : 'read-only' }}</span>
      <CommandButton command="view.code" :icon="X" />
    </template>
    <TabsRoot v-model="chosen" class="code">
      <TabsList class="tabs" aria-label="Language">
        <TabsTrigger v-for="{ target, title } in LANGUAGES" :key="target" :value="target" class="tab">
          {{ title }}
        </TabsTrigger>
      </TabsList>
      <div class="panes">
        <div
          v-for="language in LANGUAGES"
          :key="language.target"
          class="pane"
          :class="{ chosen: language.target === chosen }"
        >
          <h3>{{ language.title }}</h3>
          <CodeListing
            :language
            :code="system?.[language.target] ?? NO_CODE"
            :lines="linesIn(language.target)"
          />
        </div>
      </div>
      <p class="note" role="status" aria-label="Lines of the selection">{{ note }}</p>
    </TabsRoot>
  </UiPanel>
</template>

<style scoped>
.code {
  display: flex;
  flex-direction: column;
  height: 100%;
  container-type: inline-size;
}
.tabs,
h3 {
  display: flex;
  flex: none;
  height: var(--control-height);
  border-bottom: 1px solid var(--border);
}
.tab,
h3 {
  align-items: center;
  padding: 0 12px;
  color: var(--text-muted);
  font: inherit;
}
.tab:hover,
.tab[data-state='active'] {
  color: var(--text);
}
.tab[data-state='active'] {
  box-shadow: inset 0 -2px var(--accent);
}
.panes {
  display: flex;
  flex: 1;
  gap: 1px;
  min-height: 0;
  background: var(--border);
}
.pane {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 0;
  background: var(--surface-panel);
}
.note {
  padding: 4px 12px;
  border-top: 1px solid var(--border);
  color: var(--text-muted);
  font-size: var(--font-size-small);
}
.listing {
  flex: 1;
}
@container (width < 640px) {
  h3,
  .pane:not(.chosen) {
    display: none;
  }
}
@container (width >= 640px) {
  .tabs {
    display: none;
  }
}
</style>
