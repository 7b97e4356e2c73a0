<script setup lang="ts">
import type { IDockviewPanelProps } from 'dockview-vue';
import { useTemplateRef, watchPostEffect } from 'vue';
import { useDockStore } from './dock-store';

const props = defineProps<{ params: IDockviewPanelProps }>();
const { slots } = useDockStore();
const slot = useTemplateRef('slot');

watchPostEffect((onCleanup) => {
  const [{ id }, element] = [props.params.api, slot.value];
  if (!element) return;
  slots.set(id, element);
  // A new layout may have made the panel's next slot already.
  onCleanup(() => slots.get(id) === element && slots.delete(id));
});
</script>

<template>
  <div ref="slot" class="dock-slot" />
</template>
