<script setup lang="ts">
import { computed, onMounted, ref, useTemplateRef } from 'vue';
import { useNotices } from './notices';

const props = defineProps<{
  value: string;
  label: string;
  autofocus?: boolean;
  /** Why the text cannot be used, if it cannot. */
  problemWith?: (text: string) => string | undefined;
}>();
/** `done` follows every editing, whether or not it changed the text. */
const emit = defineEmits<{ change: [text: string]; done: [] }>();

const notices = useNotices();
const input = useTemplateRef('input');
const draft = ref<string>();
const changedText = computed(() => (draft.value?.trim() === props.value ? undefined : draft.value?.trim()));
const problem = computed(() =>
  changedText.value === undefined ? undefined : props.problemWith?.(changedText.value),
);

function finish(): void {
  if (problem.value) notices.error(problem.value);
  else if (changedText.value !== undefined) emit('change', changedText.value);
  draft.value = undefined;
  emit('done');
}

function cancel(): void {
  draft.value = undefined;
  input.value?.blur();
}

onMounted(() => {
  if (props.autofocus) input.value?.focus();
});
</script>

<template>
  <input
    ref="input"
    class="field"
    autocomplete="off"
    spellcheck="false"
    :aria-label="label"
    :aria-invalid="problem !== undefined"
    :title="problem"
    :value="draft ?? value"
    @input="draft = input?.value"
    @focus="input?.select()"
    @blur="finish"
    @keydown.enter="input?.blur()"
    @keydown.esc="cancel"
  />
</template>

<style scoped>
.field {
  width: 100%;
}
.field:focus {
  background: var(--surface-canvas);
}
</style>
