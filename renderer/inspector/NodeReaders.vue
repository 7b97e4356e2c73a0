<script setup lang="ts">
import { ArrowRight } from '@lucide/vue';
import { computed } from 'vue';
import { parseWire } from '#shared/document/address';
import { findGraph } from '#shared/document/graphs';
import { isWire } from '#shared/document/schema';
import { definitionIn } from '#shared/nodes/subgraphs';
import { useDocumentStore } from '../document/document-store';
import { useSelectionStore } from '../document/selection-store';
import FormRow from '../ui/FormRow.vue';
import { labelOf } from './labels';

// The inputs that a node feeds, each a way to the node that has it.
const props = defineProps<{ graphId: string; id: string }>();
const document = useDocumentStore();
const selection = useSelectionStore();

const readers = computed(() =>
  Object.entries(findGraph(document.effect, props.graphId)?.nodes ?? {}).flatMap(([id, node]) =>
    Object.entries(node.in ?? {})
      .filter(([, input]) => isWire(input) && parseWire(input).node === props.id)
      .map(([port]) => {
        const { title = id, inputs = {} } = definitionIn(document.effect, props.graphId, node) ?? {};
        return { id, text: Object.keys(inputs).length > 1 ? `${title} › ${labelOf(port)}` : title };
      }),
  ),
);
</script>

<template>
  <FormRow v-for="(reader, index) in readers" :key="index" :label="index === 0 ? 'Feeds' : ''">
    <button
      type="button"
      class="field named link"
      title="Select that node"
      @click="selection.nodeIds = [reader.id]"
    >
      <ArrowRight /> <span class="truncate">{{ reader.text }}</span>
    </button>
  </FormRow>
</template>
