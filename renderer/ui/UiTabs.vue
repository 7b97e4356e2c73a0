<script setup lang="ts" generic="T extends string">
import { TabsList, TabsRoot, TabsTrigger } from 'reka-ui';

defineProps<{ titles: Record<T, string> }>();
const chosen = defineModel<T>({ required: true });
</script>

<template>
  <TabsRoot v-model="chosen">
    <TabsList class="tabs-list">
      <TabsTrigger v-for="(title, value) in titles" :key="value" class="tab" :value="value">{{
        title
      }}</TabsTrigger>
    </TabsList>
  </TabsRoot>
</template>

<style scoped>
.tabs-list {
  display: flex;
  gap: 2px;
}
.tab {
  height: var(--control-height);
  padding: 0 8px;
  border-radius: var(--radius);
  color: var(--text-faint);
  font-weight: 600;
  white-space: nowrap;
}
.tab:hover,
.tab[data-state='active'] {
  color: var(--text);
}
.tab[data-state='active'] {
  background: var(--surface-field);
}
</style>
