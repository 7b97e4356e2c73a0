<script setup lang="ts">
import { computed, onBeforeUnmount, useTemplateRef } from 'vue';
import { type SourceProblem, spanAt } from '#shared/expression/source-error';
import type { BeginChange, Change } from './change';

const props = defineProps<{
  value: string;
  label: string;
  /** All that is typed between entering the field and leaving it is one change. */
  begin: BeginChange<string>;
  problem?: SourceProblem;
}>();

const textarea = useTemplateRef('textarea');
let change: Change<string> | undefined;

const span = computed(() => props.problem && spanAt(props.value, props.problem));
/** Each line in three parts: before the mistake, the mistake, and after it. */
const lines = computed(() =>
  props.value.split('\n').map((text, index) => {
    const { line, column = 1, length = 0 } = props.problem ?? {};
    if (index + 1 !== line) return { before: text };
    const [start, end] = [column - 1, column - 1 + length];
    return { before: text.slice(0, start), marked: text.slice(start, end), after: text.slice(end) };
  }),
);

function type(): void {
  change ??= props.begin();
  change.set(textarea.value?.value ?? '');
}

function finish(): void {
  change?.commit();
  change = undefined;
}

function showProblem(): void {
  textarea.value?.focus();
  if (span.value) textarea.value?.setSelectionRange(span.value.start, span.value.end);
}

onBeforeUnmount(finish);
</script>

<template>
  <div class="code-field">
    <div class="editor" :class="{ faulty: problem }">
      <!-- A copy of the text, laid out alike, which sizes the field and carries the numbers and the mark. -->
      <div class="backdrop" aria-hidden="true">
        <div v-for="({ before, marked, after }, index) in lines" :key="index" class="line">
          <span v-text="before" /><mark v-if="marked !== undefined" v-text="marked" /><span v-text="after" />
        </div>
      </div>
      <textarea
        ref="textarea"
        autocapitalize="off"
        autocomplete="off"
        spellcheck="false"
        :aria-label="label"
        :aria-invalid="problem !== undefined"
        :value="value"
        @input="type"
        @blur="finish"
        @keydown.esc="textarea?.blur()"
      />
    </div>
    <button v-if="problem" type="button" class="problem" title="Go to this place" @click="showProblem">
      {{ problem.message }}
    </button>
  </div>
</template>

<style scoped>
.editor {
  --gutter: 26px;
  position: relative;
  border-radius: var(--radius);
  background: var(--surface-canvas);
  box-shadow: inset 0 0 0 1px var(--border);
}
.faulty {
  box-shadow: inset 0 0 0 1px var(--error);
}
.backdrop,
textarea {
  padding: 6px 6px 6px var(--gutter);
  font: var(--font-size-small) / 17px var(--font-code);
  white-space: pre-wrap;
  overflow-wrap: anywhere;
  tab-size: 2;
}
.backdrop {
  min-height: 80px;
  color: transparent;
  counter-reset: line;
}
textarea {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  border: 0;
  border-radius: inherit;
  background: none;
  color: var(--text);
  overflow: hidden;
  resize: none;
}
.line {
  min-height: 1lh;
}
.line::before {
  position: absolute;
  left: 0;
  width: calc(var(--gutter) - 7px);
  color: var(--text-faint);
  text-align: right;
  white-space: nowrap;
  content: counter(line);
  counter-increment: line;
}
.line:has(mark)::before {
  color: var(--error);
}
mark {
  background: color-mix(in srgb, var(--error) 25%, transparent);
  color: inherit;
  text-decoration: underline wavy var(--error);
}
/* Something is missing here. It takes no room, so that the copy still wraps as the text does. */
mark:empty::after {
  position: absolute;
  width: 1ch;
  height: 1lh;
  background: color-mix(in srgb, var(--error) 45%, transparent);
  content: '';
}
.problem {
  margin-top: 4px;
  color: var(--error);
  text-align: left;
  overflow-wrap: anywhere;
}
</style>
