<script setup lang="ts">
import { computed, onMounted, useTemplateRef } from 'vue';
import { rectOnCanvas } from '../scene/geometry';
import type { Stage } from '../stage';
import { COMMENT_LINE_PX, COMMENT_PADDING_PX, FRAME_HEADER_PX, type SceneNote } from './note-scene';
import { useNoteStore } from './note-store';

// A real text field, laid over the painted text for as long as the artist types.
const props = defineProps<{ note: SceneNote; stage: Stage }>();

/** Zoomed out further, what is typed could not be read. */
const MIN_SCALE = 0.85;

const notes = useNoteStore();
const field = useTemplateRef('field');
const isFrame = computed(() => props.note.kind === 'frame');

const style = computed(() => {
  const { rect, color } = props.note;
  const { x, y } = rectOnCanvas(rect, props.stage.viewport.value);
  const height = isFrame.value ? FRAME_HEADER_PX : rect.height;
  return {
    '--note': `var(--note-${color})`,
    left: `${Math.max(0, x)}px`,
    top: `${Math.max(0, y)}px`,
    width: `${rect.width}px`,
    height: `${height}px`,
    padding: isFrame.value ? '0 12px' : `${COMMENT_PADDING_PX}px`,
    lineHeight: `${isFrame.value ? height : COMMENT_LINE_PX}px`,
    scale: Math.max(MIN_SCALE, props.stage.viewport.value.scale),
  };
});

/** Leaving the field keeps what was typed, by whichever key: undo takes it back. */
function leave(event: KeyboardEvent): void {
  const isNewLine = event.key === 'Enter' && !isFrame.value && !event.ctrlKey && !event.metaKey;
  if (event.isComposing || isNewLine) return;
  event.preventDefault();
  props.stage.focus();
}

onMounted(() => {
  field.value?.focus({ preventScroll: true });
  if (isFrame.value) field.value?.select();
});
</script>

<template>
  <textarea
    ref="field"
    :class="note.kind"
    :aria-label="isFrame ? 'Frame name' : 'Comment'"
    :placeholder="isFrame ? 'Name' : 'Type a comment'"
    spellcheck="false"
    :style="style"
    :value="note.text"
    @input="notes.type(field?.value ?? '')"
    @blur="notes.finishTyping"
    @keydown.enter="leave"
    @keydown.esc="leave"
  />
</template>

<style scoped>
textarea {
  position: absolute;
  overflow: hidden;
  border: none;
  border-radius: 3px;
  outline: 2px solid var(--accent);
  outline-offset: -1px;
  background: color-mix(in srgb, var(--note) 14%, var(--surface-canvas));
  color: var(--text);
  font: inherit;
  resize: none;
  transform-origin: 0 0;
}
textarea::placeholder {
  color: var(--text-muted);
}
.frame {
  border-radius: 8px 8px 0 0;
  color: var(--note);
  font-size: 13px;
  font-weight: 600;
  white-space: pre;
}
</style>
