<script setup lang="ts">
import { computed, ref, useTemplateRef } from 'vue';
import { useNotices } from './notices';

const props = defineProps<{
  value: string;
  label: string;
  hint: string;
  /** Why the text cannot be used, if it cannot. */
  problemWith: (text: string) => string | undefined;
}>();
const emit = defineEmits<{ change: [text: string] }>();

const notices = useNotices();
const area = useTemplateRef('area');
const draft = ref<string>();
const text = computed(() => draft.value ?? props.value);
const problem = computed(() => props.problemWith(text.value));

function finish(): void {
  if (problem.value) notices.error(problem.value);
  else if (text.value !== props.value) emit('change', text.value);
  draft.value = undefined;
}

function pressKey(event: KeyboardEvent): void {
  const cancels = event.key === 'Escape';
  if (!cancels && (event.key !== 'Enter' || event.shiftKey || event.isComposing)) return;
  event.preventDefault();
  if (cancels) draft.value = undefined;
  area.value?.blur();
}
</script>

<template>
  <div class="lines">
    <textarea
      ref="area"
      class="field"
      spellcheck="false"
      :aria-label="label"
      :aria-invalid="problem !== undefined"
      :title="problem"
      :value="text"
      @input="draft = area?.value"
      @blur="finish"
      @keydown="pressKey"
    />
    <span class="hint">{{ hint }}</span>
  </div>
</template>

<style scoped>
.lines {
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 1fr);
  gap: 2px;
}
.field {
  field-sizing: content;
  height: auto;
  max-height: 168px;
  padding-block: 4px;
  border: 0;
  color: inherit;
  font: inherit;
  line-height: 16px;
  resize: none;
}
.field:focus {
  background: var(--surface-canvas);
}
.hint {
  font-size: var(--font-size-small);
}
</style>
