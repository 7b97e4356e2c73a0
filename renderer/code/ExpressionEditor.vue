<script setup lang="ts">
import { editor as editors, KeyCode, KeyMod, MarkerSeverity, Range } from 'monaco-editor/editor';
import { onBeforeUnmount, onMounted, ref, useTemplateRef, watch } from 'vue';
import { clamp } from '#shared/clamp';
import { type SourceProblem, spanAt } from '#shared/expression/source-error';
import { useDocumentStore } from '../document/document-store';
import { EXPRESSION_LANGUAGE } from './expression-language';
import { createEditor, type Editor } from './monaco';
import { differingPart, type Typing } from './typing';

const props = defineProps<{ value: string; label: string; typing: Typing; problem?: SourceProblem }>();

const [LOWEST_PX, HIGHEST_PX] = [84, 340];

const document = useDocumentStore();
const parent = useTemplateRef('parent');
const heightPx = ref(LOWEST_PX);
let editor: Editor | undefined;
const actions: { dispose(): void }[] = [];
/** The text is being set from the document, and not typed. */
let isFollowing = false;

/** Monaco keeps one kind of line ending, whatever the file has. */
const text = (): string => props.value.replace(/\r\n?/g, '\n');

function rangeOf(start: number, end: number): Range | undefined {
  const model = editor?.getModel();
  return model ? Range.fromPositions(model.getPositionAt(start), model.getPositionAt(end)) : undefined;
}

function problemRange(): Range | undefined {
  const span = props.problem && spanAt(text(), props.problem);
  return span && rangeOf(span.start, span.end);
}

/** Replaces only what differs, so that after an undo the cursor stands where the change was. */
function followValue(): void {
  if (!editor || editor.getValue() === text()) return;
  const { start, end, inserted } = differingPart(editor.getValue(), text());
  const range = rangeOf(start, end);
  isFollowing = true;
  if (range) editor.getModel()?.applyEdits([{ range, text: inserted }]);
  isFollowing = false;
  const cursor = rangeOf(start + inserted.length, start + inserted.length);
  if (cursor) editor.setSelection(cursor);
}

function markProblem(): void {
  const [model, range] = [editor?.getModel(), problemRange()];
  const message = props.problem?.message ?? '';
  const markers = range ? [{ ...range, severity: MarkerSeverity.Error, message }] : [];
  if (model) editors.setModelMarkers(model, EXPRESSION_LANGUAGE, markers);
}

function showProblem(): void {
  const range = problemRange();
  if (!range) return;
  editor?.focus();
  editor?.setSelection(range);
  editor?.revealRange(range);
}

/** The studio has one history, so these keys go to it and not to Monaco's own. */
function shareHistory(shared: Editor): void {
  const { CtrlCmd, Shift } = KeyMod;
  const [undoKeys, redoKeys] = [
    [CtrlCmd | KeyCode.KeyZ],
    [CtrlCmd | Shift | KeyCode.KeyZ, CtrlCmd | KeyCode.KeyY],
  ];
  actions.push(
    shared.addAction({ id: 'studio.undo', label: 'Undo', keybindings: undoKeys, run: () => document.undo() }),
    shared.addAction({ id: 'studio.redo', label: 'Redo', keybindings: redoKeys, run: () => document.redo() }),
  );
}

onMounted(() => {
  if (!parent.value) return;
  const created = createEditor(parent.value, {
    value: text(),
    language: EXPRESSION_LANGUAGE,
    ariaLabel: props.label,
    wordWrap: 'on',
    wrappingIndent: 'indent',
    lineNumbersMinChars: 2,
    lineDecorationsWidth: 8,
    folding: false,
    tabSize: 2,
    // Tab leaves the field, as it does any other, unless it takes a completion.
    tabFocusMode: true,
    suggestLineHeight: 22,
    wordBasedSuggestions: 'off',
    acceptSuggestionOnEnter: 'smart',
  });
  editor = created;
  created.getModel()?.setEOL(editors.EndOfLineSequence.LF);
  const fit = (): void => void (heightPx.value = clamp(created.getContentHeight(), LOWEST_PX, HIGHEST_PX));
  created.onDidContentSizeChange(fit);
  created.onDidChangeModelContent(() => isFollowing || props.typing.set(created.getValue()));
  created.onDidBlurEditorText(() => props.typing.finish());
  shareHistory(created);
  fit();
  markProblem();
});
watch(
  () => [props.value, props.problem],
  () => {
    followValue();
    markProblem();
  },
);
onBeforeUnmount(() => {
  props.typing.finish();
  for (const action of actions) action.dispose();
  editor?.dispose();
});
</script>

<template>
  <div>
    <div class="frame" :class="{ faulty: problem }">
      <div ref="parent" :style="{ height: `${heightPx}px` }" />
    </div>
    <button v-if="problem" type="button" class="problem" title="Show the place" @click="showProblem">
      {{ problem.message }}
    </button>
  </div>
</template>

<style scoped>
.frame {
  overflow: hidden;
  border: 1px solid var(--border);
  border-radius: var(--radius);
}
.frame:focus-within {
  border-color: var(--accent);
}
.frame.faulty {
  border-color: var(--error);
}
.frame :deep(.monaco-editor) {
  outline: none;
}
.problem {
  margin-top: 4px;
  color: var(--error);
  text-align: left;
  overflow-wrap: anywhere;
}
</style>
