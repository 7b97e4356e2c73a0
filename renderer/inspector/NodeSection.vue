<script setup lang="ts">
import { computed } from 'vue';
import type { GraphNode } from '#shared/document/schema';
import { definitionIn } from '#shared/nodes/subgraphs';
import { useDocumentStore } from '../document/document-store';
import { useSelectionStore } from '../document/selection-store';
import { problemsIn } from '../document/shown-problems';
import InspectorSection from './InspectorSection.vue';
import { labelOf } from './labels';
import NodeReaders from './NodeReaders.vue';
import OptionRow from './OptionRow.vue';
import ValueRow from './ValueRow.vue';

const props = defineProps<{ systemId: string; id: string; node: GraphNode }>();
const document = useDocumentStore();
const selection = useSelectionStore();

const definition = computed(() => definitionIn(document.effect, props.systemId, props.node));
/** One with a line is shown by the source's own field. */
const problems = computed(() =>
  problemsIn(document.diagnostics, selection).filter(({ node, line }) => node === props.id && !line),
);
/** Options that decide the ports come before them, so that they stay put while the ports change. */
const order = computed(() =>
  definition.value?.vary ? ['options', 'problems', 'inputs'] : ['problems', 'inputs', 'options'],
);
</script>

<template>
  <InspectorSection :title="definition?.title ?? node.kind">
    <p v-if="definition" class="text">{{ definition.help }}</p>
    <template v-for="part in order" :key="part">
      <template v-if="part === 'problems'">
        <p v-for="(problem, index) in problems" :key="index" class="text" :class="problem.severity">
          {{ problem.message }}
        </p>
      </template>
      <template v-else-if="part === 'inputs'">
        <ValueRow
          v-for="(spec, port) in definition?.inputs"
          :key="port"
          :label="labelOf(port)"
          :address="{ system: systemId, node: id, port }"
          :spec="spec"
        />
      </template>
      <template v-else>
        <OptionRow
          v-for="(spec, name) in definition?.options"
          :key="name"
          :system-id="systemId"
          :node-id="id"
          :name="name"
          :spec="spec"
          :given="node.options?.[name]"
        />
      </template>
    </template>
    <NodeReaders :id="id" :graph-id="systemId" />
  </InspectorSection>
</template>

<style scoped>
.text {
  margin-bottom: 4px;
  color: var(--text-muted);
  overflow-wrap: anywhere;
}
.error {
  color: var(--error);
}
.warning {
  color: var(--warning);
}
</style>
