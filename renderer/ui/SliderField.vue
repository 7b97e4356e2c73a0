<script setup lang="ts">
import { computed } from 'vue';
import type { KnobScale } from '#shared/document/schema';
import { type BeginChange, changeOnce } from './change';
import { followDrag } from './drag';
import { usePreferences } from './preferences-store';
import { fractionOf, valueAt } from './slider-scale';

const props = defineProps<{
  value: number;
  begin: BeginChange<number>;
  label: string;
  min: number;
  max: number;
  scale?: KnobScale;
  unit?: string;
  /** A CSS background that replaces the filled track. */
  track?: string;
}>();

const KEY_FRACTIONS: Record<string, number> = {
  ArrowLeft: -0.01,
  ArrowDown: -0.01,
  ArrowRight: 0.01,
  ArrowUp: 0.01,
  PageDown: -0.1,
  PageUp: 0.1,
  Home: -1,
  End: 1,
};

const preferences = usePreferences();
const fraction = computed(() => fractionOf(props.value, props));

/** Round in the unit that is shown, so that an angle in degrees lands on whole ones. */
function roundValueAt(share: number): number {
  const { toShown, toStored } = preferences.unitFor(props.unit);
  return toStored(valueAt(share, { min: toShown(props.min), max: toShown(props.max), scale: props.scale }));
}

function press(event: PointerEvent): void {
  if (event.button !== 0) return;
  const slider = event.currentTarget as HTMLElement;
  // Text typed in another field is applied before this gesture opens.
  slider.focus({ focusVisible: false });
  const box = slider.getBoundingClientRect();
  const change = props.begin();
  const move = (_: unknown, { clientX }: PointerEvent): void =>
    change.set(roundValueAt((clientX - box.left) / box.width));
  followDrag(event, () => ({ ...change, move }), { slackPx: 0 });
}

function pressKey(event: KeyboardEvent): void {
  const step = KEY_FRACTIONS[event.key];
  if (step === undefined) return;
  event.preventDefault();
  changeOnce(props.begin, roundValueAt(fraction.value + step));
}
</script>

<template>
  <div
    class="slider"
    role="slider"
    tabindex="0"
    :aria-label="label"
    :aria-valuenow="value"
    :aria-valuemin="min"
    :aria-valuemax="max"
    :style="{ '--at': `${fraction * 100}%` }"
    @pointerdown="press"
    @keydown="pressKey"
  >
    <div class="track" :style="track && { background: track, height: '8px' }" />
    <div class="thumb" />
  </div>
</template>

<style scoped>
.slider {
  position: relative;
  display: grid;
  align-items: center;
  height: 16px;
  margin: 0 5px;
  outline: none;
  cursor: pointer;
  touch-action: none;
}
.track {
  height: 3px;
  border-radius: 4px;
  background: linear-gradient(to right, var(--accent) var(--at), var(--surface-hover) var(--at));
}
.thumb {
  position: absolute;
  left: var(--at);
  width: 10px;
  height: 10px;
  border-radius: 50%;
  background: var(--text);
  box-shadow: 0 0 0 2px var(--surface-panel);
  translate: -50%;
}
.slider:focus-visible .thumb {
  box-shadow: 0 0 0 2px var(--accent);
}
</style>
