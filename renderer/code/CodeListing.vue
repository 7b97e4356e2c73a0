<script setup lang="ts">
import { onMounted, onUnmounted, useTemplateRef, watch } from 'vue';
import { type CodeViewer, createCodeViewer, type Language } from './code-viewer';

const props = defineProps<{ language: Language; code: string }>();

const parent = useTemplateRef('parent');
let viewer: CodeViewer | undefined;

function showCode(): void {
  const view = viewer?.saveViewState() ?? null;
  viewer?.setValue(props.code);
  viewer?.restoreViewState(view);
}

watch(() => props.code, showCode);
onMounted(() => {
  if (parent.value) viewer = createCodeViewer(parent.value, props.language);
  showCode();
});
onUnmounted(() => viewer?.dispose());
</script>

<template>
  <div ref="parent" class="listing" role="group" :aria-label="language.title" />
</template>

<style scoped>
.listing {
  overflow: hidden;
}
</style>
