<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from 'vue';
import { literalType } from '#shared/document/values';
import { evaluateArithmetic } from './arithmetic';
import { type BeginChange, changeOnce, changePart } from './change';
import { followDrag } from './drag';
import { useNotices } from './notices';
import { formatNumber, scrubbed, tidy, withinLimits } from './numbers';
import { usePreferences } from './preferences-store';
import { FINE_SPEED, scrubDrag } from './scrub';

const props = defineProps<{
  /** Undefined shows the placeholder. */
  value: number | undefined;
  begin: BeginChange<number>;
  label: string;
  unit?: string;
  /** A letter before the number, such as the x of a vector. */
  prefix?: string;
  placeholder?: string;
  min?: number;
  max?: number;
  whole?: boolean;
  typicalSize?: number;
}>();
/** `clear`: the artist emptied the field. */
const emit = defineEmits<{ clear: [] }>();

const KEY_STEP_PX = 10;

const notices = useNotices();
const preferences = usePreferences();
// The props are in the file's unit, and all that follows is in the unit that is shown.
const shownUnit = computed(() => preferences.unitFor(props.unit));
const number = computed(() => props.value && shownUnit.value.toShown(props.value));
const limits = computed(() => shownUnit.value.limits(props));
const beginShown = changePart(
  () => props.begin(),
  (value: number) => shownUnit.value.toStored(value),
);
const input = useTemplateRef('input');
const focused = ref(false);
/** What has been typed and not yet applied. */
const draft = ref<string>();
const shown = computed(() => {
  if (number.value === undefined) return '';
  return focused.value ? String(number.value) : formatNumber(number.value);
});

function press(event: PointerEvent): void {
  if (focused.value || event.button !== 0) return;
  // Focus waits for the release, which tells a click from a scrub. Text typed elsewhere is applied first.
  event.preventDefault();
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
  followDrag(event, () => scrubDrag(number.value ?? 0, limits.value, beginShown), {
    onClick: () => input.value?.focus(),
  });
}

function focus(): void {
  focused.value = true;
  if (input.value) input.value.value = shown.value;
  input.value?.select();
}

// A value that changes after the click, as the playhead's may, is still there to be typed over.
watch(shown, () => focused.value && draft.value === undefined && input.value?.select(), { flush: 'post' });

function applyDraft(): void {
  const text = draft.value?.trim();
  draft.value = undefined;
  if (text === undefined) return;
  if (text === '') return emit('clear');
  const unit = shownUnit.value.name;
  const value = evaluateArithmetic(unit && text.endsWith(unit) ? text.slice(0, -unit.length) : text);
  if (value !== undefined && literalType(value))
    changeOnce(beginShown, withinLimits(tidy(value), limits.value));
  else
    notices.error(
      `${props.label}: "${text}" is not a usable number. Type one, or arithmetic such as 3 * 40.`,
    );
}

// A press elsewhere acts before it takes the focus, and may move the playhead at which this value is keyed.
watch(focused, (isFocused, _before, onCleanup) => {
  if (!isFocused) return;
  const listening = new AbortController();
  const applyFirst = ({ target }: Event): unknown => target === input.value || applyDraft();
  window.addEventListener('pointerdown', applyFirst, { capture: true, signal: listening.signal });
  onCleanup(() => listening.abort());
});

function blur(): void {
  applyDraft();
  focused.value = false;
}

function cancel(): void {
  draft.value = undefined;
  input.value?.blur();
}

function nudge(direction: 1 | -1, event: KeyboardEvent): void {
  draft.value = undefined;
  const distancePx = direction * KEY_STEP_PX * (event.shiftKey ? FINE_SPEED : 1);
  changeOnce(beginShown, scrubbed(number.value ?? 0, distancePx, limits.value));
}

defineExpose({ focus: (): void => input.value?.focus() });
</script>

<template>
  <div class="field number-field" :class="{ focused }" @pointerdown="press">
    <span v-if="prefix" class="affix">{{ prefix }}</span>
    <input
      ref="input"
      role="spinbutton"
      autocomplete="off"
      spellcheck="false"
      :aria-label="label"
      :aria-valuenow="number"
      :placeholder="placeholder"
      :value="draft ?? shown"
      @input="draft = input?.value"
      @focus="focus"
      @blur="blur"
      @keydown.enter="input?.blur()"
      @keydown.esc="cancel"
      @keydown.up.prevent="nudge(1, $event)"
      @keydown.down.prevent="nudge(-1, $event)"
    />
    <span v-if="unit && value !== undefined" class="affix">{{ shownUnit.name }}</span>
  </div>
</template>

<style scoped>
.number-field {
  display: flex;
  flex: 1;
  align-items: center;
  gap: 4px;
  cursor: ew-resize;
  touch-action: none;
}
.number-field.focused {
  outline: 1px solid var(--accent);
  outline-offset: -1px;
  background: var(--surface-canvas);
  cursor: text;
}
input {
  width: 100%;
  min-width: 0;
  height: 100%;
  outline: none;
  font-variant-numeric: tabular-nums;
  text-overflow: ellipsis;
  cursor: inherit;
}
.affix {
  max-width: 45%;
  flex: none;
  overflow: hidden;
  color: var(--text-faint);
  font-size: var(--font-size-small);
  white-space: nowrap;
}
</style>
