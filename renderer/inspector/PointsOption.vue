<script setup lang="ts">
import { computed } from 'vue';
import { findNode } from '#shared/document/address';
import type { Vec2 } from '#shared/document/values';
import type { PointsSpec } from '#shared/nodes/options';
import { useDocumentStore } from '../document/document-store';
import type { BeginChange } from '../ui/change';
import PointsField from '../ui/PointsField.vue';

const props = defineProps<{
  systemId: string;
  nodeId: string;
  label: string;
  spec: PointsSpec;
  value: unknown;
  begin: BeginChange<readonly Vec2[]>;
}>();
const document = useDocumentStore();

const points = computed(() => props.value as readonly Vec2[]);
const options = computed(() => findNode(document.effect, props.systemId, props.nodeId)?.options ?? {});
</script>

<template>
  <PointsField
    :label="label"
    :value="points"
    :begin="begin"
    :fewest="spec.fewest"
    :trace="(each) => spec.trace(each, options)"
  />
</template>
