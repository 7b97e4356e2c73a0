<script setup lang="ts">
import { computed } from 'vue';
import { findNode } from '#shared/document/address';
import { definitionOf } from '#shared/nodes/catalog';
import { useDocumentStore } from '../document/document-store';
import CodeField from '../ui/CodeField.vue';
import { beginSourceChange } from './source-change';

const props = defineProps<{ systemId: string; nodeId: string; name: string; label: string; value: string }>();
const document = useDocumentStore();

const problem = computed(
  () => definitionOf(findNode(document.effect, props.systemId, props.nodeId))?.problem,
);
</script>

<template>
  <CodeField
    class="source"
    v-bind="{ label, value, problem }"
    :begin="() => beginSourceChange(systemId, nodeId, name)"
  />
</template>

<style scoped>
/* It has no menu button, so it takes their gutter too. */
.source {
  margin-right: -18px;
}
</style>
