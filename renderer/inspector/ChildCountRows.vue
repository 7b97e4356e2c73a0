<script setup lang="ts">
import { computed } from 'vue';
import { triggerNodes } from '#shared/document/edits/family';
import type { System } from '#shared/document/schema';
import { definitionOf } from '#shared/nodes/catalog';
import { useDocumentStore } from '../document/document-store';
import { labelOf } from './labels';
import ValueRow from './ValueRow.vue';

// How many children are born. A node holds that, but it is looked for where other emitters have their count.
const props = defineProps<{ system: System }>();
const document = useDocumentStore();

const PORTS = ['countMin', 'countMax', 'rate'];

const rows = computed(() => {
  const [found] = triggerNodes(props.system, document.effect);
  if (!found) return [];
  return Object.entries(definitionOf(found.node)?.inputs ?? {})
    .filter(([port]) => PORTS.includes(port))
    .map(([port, spec]) => ({
      label: labelOf(port),
      address: { system: found.system, node: found.id, port },
      spec,
    }));
});
</script>

<template>
  <ValueRow v-for="row in rows" :key="row.label" v-bind="row" />
</template>
