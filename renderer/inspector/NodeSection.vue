<script setup lang="ts">
import { computed } from 'vue';
import type { GraphNode } from '#shared/document/schema';
import { CATALOG } from '#shared/nodes/catalog';
import { useDocumentStore } from '../document/document-store';
import InspectorSection from './InspectorSection.vue';
import { labelOf } from './labels';
import OptionRow from './OptionRow.vue';
import ValueRow from './ValueRow.vue';

const props = defineProps<{ systemId: string; id: string; node: GraphNode }>();
const document = useDocumentStore();

const definition = computed(() => CATALOG.get(props.node.kind));
const problems = computed(() =>
  document.diagnostics.filter(({ system, node }) => system === props.systemId && node === props.id),
);
</script>

<template>
  <InspectorSection :title="definition?.title ?? node.kind">
    <p v-if="definition" class="text">{{ definition.help }}</p>
    <p v-for="(problem, index) in problems" :key="index" class="text" :class="problem.severity">
      {{ problem.message }}
    </p>
    <ValueRow
      v-for="(spec, port) in definition?.inputs"
      :key="port"
      :label="labelOf(port)"
      :address="{ system: systemId, node: id, port }"
      :spec="spec"
    />
    <OptionRow
      v-for="(spec, name) in definition?.options"
      :key="name"
      :system-id="systemId"
      :node-id="id"
      :name="name"
      :spec="spec"
      :given="node.options?.[name]"
    />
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
