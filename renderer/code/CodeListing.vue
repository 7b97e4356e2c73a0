<script setup lang="ts">
import { editor, Range } from 'monaco-editor/editor';
import { onMounted, onUnmounted, useTemplateRef, watch } from 'vue';
import type { NodeLines } from '#shared/compiler/line-map';
import { readToken } from '../ui/tokens';
import { createCodeViewer, type Language } from './code-viewer';
import type { Editor } from './monaco';

const props = defineProps<{ language: Language; code: string; lines?: NodeLines }>();

const LINES_ABOVE = 2;

const parent = useTemplateRef('parent');
let viewer: Editor | undefined;
let marks: editor.IEditorDecorationsCollection | undefined;

function showCode(): void {
  const view = viewer?.saveViewState() ?? null;
  viewer?.setValue(props.code);
  viewer?.restoreViewState(view);
}

function marking(lines: readonly number[], className: string, color: string): editor.IModelDeltaDecoration[] {
  const overviewRuler = { color, position: editor.OverviewRulerLane.Full };
  return lines.map((line) => ({
    range: new Range(line, 1, line, 1),
    options: { isWholeLine: true, className, overviewRuler },
  }));
}

function markLines(): void {
  const { own = [], reading = [] } = props.lines ?? {};
  marks?.set([
    ...marking(own, 'own-line', readToken('--accent')),
    ...marking(reading, 'reading-line', readToken('--port-vec2')),
  ]);
  const first = own[0] ?? reading[0];
  if (first !== undefined) viewer?.setScrollTop(viewer.getTopForLineNumber(Math.max(1, first - LINES_ABOVE)));
}

watch(() => props.code, showCode);
// By what they hold, so that scrubbing a value does not scroll the code back.
watch(() => JSON.stringify([props.lines, props.code]), markLines);
onMounted(() => {
  if (parent.value) viewer = createCodeViewer(parent.value, props.language);
  marks = viewer?.createDecorationsCollection();
  showCode();
  markLines();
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
.listing :deep(.own-line) {
  background: var(--accent-soft);
  box-shadow: inset 2px 0 var(--accent);
}
.listing :deep(.reading-line) {
  background: color-mix(in srgb, var(--port-vec2) 13%, transparent);
  box-shadow: inset 2px 0 var(--port-vec2);
}
</style>
