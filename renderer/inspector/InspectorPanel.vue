<script setup lang="ts">
import { computed } from 'vue';
import { own } from '#shared/lookup';
import { useSelectionStore } from '../document/selection-store';
import NoteSection from '../graph/notes/NoteSection.vue';
import SubgraphSection from '../graph/subgraphs/SubgraphSection.vue';
import UiPanel from '../ui/UiPanel.vue';
import EffectSection from './EffectSection.vue';
import EmitterSection from './EmitterSection.vue';
import NodeSection from './NodeSection.vue';
import PathSection from './PathSection.vue';
import SpriteSection from './SpriteSection.vue';

const selection = useSelectionStore();
const selectedNode = computed(() => {
  const [id, ...others] = selection.nodeIds;
  if (id === undefined || others.length > 0) return undefined;
  const node = own(selection.graph?.nodes, id);
  return node && { id, node };
});
</script>

<template>
  <!-- The key scrolls the panel back to its top, where a newly selected node is. -->
  <UiPanel :key="selectedNode?.id" class="inspector" title="Inspector">
    <template #actions>
      <span class="subject hint truncate">{{ selection.systemId }}</span>
    </template>
    <div v-if="selection.system" :key="selection.system.id">
      <NodeSection v-if="selectedNode" v-bind="selectedNode" :system-id="selection.graphId ?? ''" />
      <NoteSection />
      <SubgraphSection />
      <EmitterSection :system="selection.system" />
      <PathSection v-if="selection.system.emitter?.parent === undefined" :system="selection.system" />
      <SpriteSection :system="selection.system" />
    </div>
    <p v-else class="empty">Add a system to see its emitter here.</p>
    <EffectSection class="whole" />
  </UiPanel>
</template>

<style scoped>
.inspector {
  container-type: inline-size;
}
/* Beside its label, a pair of numbers would have no room for its digits. */
@container (width < 270px) {
  :deep(.section .form-row:not(:has([type='checkbox']))) {
    grid-template-columns: minmax(0, 1fr);
    gap: 0;
  }
}
.subject {
  padding: 0 6px 0 12px;
}
.whole {
  border-top: 1px solid var(--border);
}
</style>
