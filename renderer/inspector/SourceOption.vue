<script setup lang="ts">
import { computed, defineAsyncComponent } from 'vue';
import { findNode } from '#shared/document/address';
import { definitionOf } from '#shared/nodes/catalog';
import { useDocumentStore } from '../document/document-store';
import { typingInto } from './source-change';

// Monaco is ten times the size of the rest of the window.
const ExpressionEditor = defineAsyncComponent(() => import('../code/ExpressionEditor.vue'));

const props = defineProps<{ systemId: string; nodeId: string; name: string; label: string; value: string }>();
const document = useDocumentStore();

const problem = computed(
  () => definitionOf(findNode(document.effect, props.systemId, props.nodeId))?.problem,
);
const typing = computed(() =>
  typingInto({ system: props.systemId, node: props.nodeId, option: props.name }, () => props.value),
);
</script>

<template>
  <div class="source"><ExpressionEditor v-bind="{ label, value, problem, typing }" /></div>
</template>

<style scoped>
/* It has no menu button, so it takes their gutter too. */
.source {
  min-height: 86px;
  margin-right: -18px;
}
</style>
