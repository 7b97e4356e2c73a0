<script setup lang="ts">
import { useTemplateRef, watchPostEffect } from 'vue';
import { useInspectorStore } from './inspector-store';

const props = defineProps<{ title: string }>();
const inspector = useInspectorStore();
const section = useTemplateRef('section');

watchPostEffect(() => {
  if (!section.value || inspector.wantedSection !== props.title) return;
  section.value.scrollIntoView({ block: 'nearest' });
  inspector.wantedSection = undefined;
});
</script>

<template>
  <div ref="section" class="section" role="group" :aria-label="title">
    <h3 class="truncate">{{ title }}</h3>
    <slot />
  </div>
</template>

<style scoped>
/* The right padding leaves a gutter for each value's menu button. */
.section {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 4px;
  padding: 8px 30px 10px 12px;
  --label-width: 90px;
}
.section + .section {
  border-top: 1px solid var(--border);
}
h3 {
  margin-bottom: 2px;
  color: var(--text-faint);
  font-size: 10px;
  font-weight: 600;
  letter-spacing: 0.06em;
  text-transform: uppercase;
}
</style>
