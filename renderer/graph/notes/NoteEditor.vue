<script setup lang="ts">
import { computed, onMounted, useTemplateRef, watch } from 'vue';
import { rectOnCanvas } from '../scene/geometry';
import type { Stage } from '../stage';
import { COMMENT_LINE_PX, COMMENT_PADDING_PX, FRAME_HEADER_PX, type SceneNote } from './note-scene';
import { useNoteStore } from './note-store';

// A real text field, laid over the painted text for as long as the artist types.
const props = defineProps<{ note: SceneNote; stage: Stage }>();

/** Zoomed out further, what is typed could not be read. */
const MIN_SCALE = 0.85;
const WIDEST_NAME_PX = 320;

const notes = useNoteStore();
const field = useTemplateRef('field');
const isFrame = computed(() => props.note.kind === 'frame');
const widthPx = computed(() => Math.min(props.note.rect.width, isFrame.value ? WIDEST_NAME_PX : Infinity));
const heightPx = computed(() => (isFrame.value ? FRAME_HEADER_PX : props.note.rect.height));

const style = computed(() => {
  const { rect, color } = props.note;
  const { x, y } = rectOnCanvas(rect, props.stage.viewport.value);
  return {
    '--note': `var(--note-${color})`,
    left: `${x}px`,
    top: `${y}px`,
    width: `${widthPx.value}px`,
    height: `${heightPx.value}px`,
    padding: isFrame.value ? '0 12px' : `${COMMENT_PADDING_PX}px`,
    lineHeight: `${isFrame.value ? FRAME_HEADER_PX : COMMENT_LINE_PX}px`,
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

/** Keeps the field in view as it grows, at the size at which it is shown. */
function reveal(): void {
  const { rect } = props.note;
  const growth = Math.max(1, MIN_SCALE / props.stage.viewport.value.scale);
  props.stage.revealRect({ ...rect, width: widthPx.value * growth, height: heightPx.value * growth });
}

watch(heightPx, reveal);
onMounted(() => {
  reveal();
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
  color: var(--note);
  font-size: 13px;
  font-weight: 600;
  white-space: pre;
}
</style>
