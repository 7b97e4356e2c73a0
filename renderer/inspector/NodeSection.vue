<script setup lang="ts">
import { computed } from 'vue';
import { setOption } from '#shared/document/edits/graph';
import type { GraphNode } from '#shared/document/schema';
import { CATALOG } from '#shared/nodes/catalog';
import { useDocumentStore } from '../document/document-store';
import FormRow from '../ui/FormRow.vue';
import UiSelect from '../ui/UiSelect.vue';
import InspectorSection from './InspectorSection.vue';
import { labelOf } from './labels';
import ValueRow from './ValueRow.vue';

const props = defineProps<{ systemId: string; id: string; node: GraphNode }>();
const document = useDocumentStore();

const definition = computed(() => CATALOG.get(props.node.kind));
const problems = computed(() =>
  document.diagnostics.filter(({ system, node }) => system === props.systemId && node === props.id),
);

function choose(option: string, choice: string): void {
  document.apply(`Change ${option}`, setOption(props.systemId, props.id, option, choice));
}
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
    <FormRow
      v-for="(option, name) in definition?.options"
      :key="name"
      :label="labelOf(name)"
      :help="option.help"
    >
      <UiSelect
        :label="labelOf(name)"
        :choices="option.choices"
        :model-value="String(node.options?.[name] ?? option.default)"
        @update:model-value="choose(name, $event)"
      />
    </FormRow>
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
