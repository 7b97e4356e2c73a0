<script setup lang="ts">
import { X } from '@lucide/vue';
import { computed, onMounted, onUnmounted, useTemplateRef, watch } from 'vue';
import CommandButton from '../commands/CommandButton.vue';
import { useDocumentStore } from '../document/document-store';
import { useSelectionStore } from '../document/selection-store';
import UiPanel from '../ui/UiPanel.vue';
import { createWgslViewer, type WgslViewer } from './wgsl-viewer';

const document = useDocumentStore();
const selection = useSelectionStore();
const parent = useTemplateRef('parent');
const code = computed(
  () =>
    document.program?.systems.find(({ id }) => id === selection.systemId)?.wgsl ??
    '// Select a system that has no errors to see its code.',
);
let viewer: WgslViewer | undefined;

function showCode(): void {
  const view = viewer?.saveViewState() ?? null;
  viewer?.setValue(code.value);
  viewer?.restoreViewState(view);
}

watch(code, showCode);
onMounted(() => {
  if (parent.value) viewer = createWgslViewer(parent.value);
  showCode();
});
onUnmounted(() => viewer?.dispose());
</script>

<template>
  <UiPanel title="Generated WGSL">
    <template #actions>
      <span class="hint truncate">{{ document.stale ? 'last working version' : 'read-only' }}</span>
      <CommandButton command="view.code" :icon="X" />
    </template>
    <div ref="parent" class="viewer" />
  </UiPanel>
</template>

<style scoped>
.viewer {
  height: 100%;
  overflow: hidden;
}
</style>
