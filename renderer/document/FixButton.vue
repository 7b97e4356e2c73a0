<script setup lang="ts">
import { Wrench } from '@lucide/vue';
import { computed } from 'vue';
import type { Fix } from '#shared/compiler/diagnostic';
import { editForFix } from '#shared/document/edits/fixes';
import { useDocumentStore } from './document-store';

const props = defineProps<{ fix: Fix }>();
const document = useDocumentStore();
const step = computed(() => editForFix(props.fix));
</script>

<template>
  <button type="button" class="fix-button" @click="document.apply(step.title, step.edit)">
    <Wrench /> <span class="truncate">{{ step.title }}</span>
  </button>
</template>

<style scoped>
.fix-button {
  display: flex;
  align-items: center;
  gap: 6px;
  max-width: 100%;
  height: 22px;
  padding: 0 7px;
  border-radius: var(--radius);
  background: color-mix(in srgb, var(--warning) 14%, transparent);
  color: var(--warning);
  font-size: var(--font-size-small);
}
.fix-button:hover {
  background: color-mix(in srgb, var(--warning) 24%, transparent);
}
.lucide {
  width: 12px;
  height: 12px;
}
</style>
