<script setup lang="ts">
import { computed, ref, useTemplateRef } from 'vue';
import { clamp } from '#shared/clamp';
import type { Literal } from '#shared/document/values';
import { type Gradient, type GradientStop, spellGradient, stopsOf } from '#shared/ramps/gradient';
import { type BeginChange, changeOnce, changePart } from '../ui/change';
import { colorText, toHex } from '../ui/color';
import ColorPicker from '../ui/ColorPicker.vue';
import { type Drag, followDrag } from '../ui/drag';
import NumberField from '../ui/NumberField.vue';
import UiPopover from '../ui/UiPopover.vue';
import { arrowMove } from '../ui/arrow-keys';
import { gradientBackground, withStopAdded, withStopAt } from './gradient-edits';
import KeyButtons from './KeyButtons.vue';
import { type Edited, percent, snapped } from './places';
import { GRADIENT_PRESETS } from './ramp-presets';
import RampPresets from './RampPresets.vue';
import { useKeyList } from './use-key-list';

const props = defineProps<{ label: string; value: Gradient; begin: BeginChange<Gradient> }>();

const HOW_TO = 'Click to add a stop, and drag to move one. Double-click a stop for its colour.';

const strip = useTemplateRef('strip');
const stops = computed(() => stopsOf(props.value));
const beginStops = changePart(() => props.begin(), spellGradient);
const list = useKeyList(useTemplateRef('root'), stops, beginStops, withStopAdded);
const { index, chosen, canAdd } = list;
const picking = ref(false);

function dragOf({ keys, index: held }: Edited<GradientStop>): Drag {
  const widthPx = strip.value?.clientWidth ?? 1;
  const change = list.beginEdit();
  return {
    move([xPx], { shiftKey }) {
      change.set(withStopAt(keys, held, snapped((keys[held]?.at ?? 0) + xPx / widthPx, shiftKey)));
    },
    commit() {
      change.commit();
      void list.focusChosen();
    },
    revert() {
      change.revert();
      list.choose(held);
    },
  };
}

function grab(press: PointerEvent, held: number): void {
  // Text typed in another field is applied before this gesture opens.
  (press.currentTarget as HTMLElement).focus({ focusVisible: false });
  list.choose(held);
  followDrag(press, () => dragOf({ keys: stops.value, index: held }));
}

function addAtPointer(press: PointerEvent): void {
  (press.currentTarget as HTMLElement).focus({ focusVisible: false });
  const box = strip.value?.getBoundingClientRect();
  if (!box || !canAdd.value) return;
  const at = snapped(clamp((press.clientX - box.left) / box.width, 0, 1), press.shiftKey);
  followDrag(press, () => dragOf(withStopAdded(stops.value, at)), { slackPx: 0 });
}

const beginPlace = changePart(list.beginEdit, (at: number) => withStopAt(stops.value, index.value, at));
const beginColor = changePart(beginStops, (color: Literal) =>
  stops.value.with(index.value, { ...chosen.value, color }),
);

function nudge(event: KeyboardEvent): void {
  const [x] = arrowMove(event) ?? [];
  if (!x) return;
  event.preventDefault();
  changeOnce(beginPlace, snapped(chosen.value.at + x, true));
  void list.focusChosen();
}
</script>

<template>
  <div ref="root" class="gradient-editor" role="group" :aria-label="label" @keydown="list.pressKey">
    <div class="pad" tabindex="-1" :title="HOW_TO" @pointerdown.left.prevent="addAtPointer">
      <div ref="strip" class="strip" data-plot :style="{ background: gradientBackground(stops) }">
        <button
          v-for="(stop, at) in stops"
          :key="at"
          type="button"
          class="stop"
          :class="{ before: stop.at === stops[at + 1]?.at, after: stop.at === stops[at - 1]?.at }"
          :data-key="at"
          :aria-label="`Stop ${at + 1}`"
          :aria-current="at === index"
          :style="{ left: percent(stop.at), '--color': toHex(stop.color) }"
          @focus="list.choose(at)"
          @pointerdown.left.stop="grab($event, at)"
          @dblclick="picking = true"
          @keydown.enter.prevent="picking = true"
          @keydown="nudge"
        />
      </div>
    </div>
    <RampPresets v-slot="{ ramp }" label="Gradient presets" :presets="GRADIENT_PRESETS" :begin="begin">
      <i class="thumbnail" :style="{ background: gradientBackground(stopsOf(ramp)) }" />
    </RampPresets>
    <div class="tools">
      <NumberField label="Stop place" prefix="at" :value="chosen.at" :min="0" :max="1" :begin="beginPlace" />
      <UiPopover v-model:open="picking" label="Stop colour">
        <template #trigger>
          <button type="button" class="field color" aria-label="Stop colour">
            <i :style="{ '--color': toHex(chosen.color) }" />
            <span class="truncate">{{ colorText(chosen.color) }}</span>
          </button>
        </template>
        <ColorPicker :value="chosen.color" :begin="beginColor" />
      </UiPopover>
      <KeyButtons noun="stop" :list="list" />
    </div>
  </div>
</template>

<style scoped>
.gradient-editor {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 4px;
}
.pad {
  padding: 0 6px 12px;
  outline: none;
  cursor: crosshair;
  touch-action: none;
}
.strip {
  position: relative;
  height: 28px;
  border-radius: var(--radius);
}
.stop,
.color i {
  background: linear-gradient(var(--color), var(--color)), var(--checker);
}
.stop {
  position: absolute;
  bottom: -10px;
  width: 12px;
  height: 16px;
  border: 1.5px solid var(--text-muted);
  border-radius: 6px 6px 2px 2px;
  outline-offset: 1px;
  box-shadow: 0 0 0 1px var(--surface-panel);
  translate: -50%;
  cursor: grab;
}
/* The two stops of a hard step stand side by side, so that each can be grabbed. */
.stop.before:not(.after) {
  translate: -100%;
}
.stop.after:not(.before) {
  translate: 0;
}
.stop[aria-current='true'] {
  z-index: 1;
  border: 2px solid white;
  box-shadow: 0 0 0 1.5px var(--accent);
}
.thumbnail {
  display: block;
  height: 100%;
  border-radius: inherit;
}
.tools {
  display: flex;
  gap: 3px;
}
.color {
  display: flex;
  flex: 1.8;
  align-items: center;
  gap: 6px;
  padding-left: 4px;
  font-variant-numeric: tabular-nums;
}
.color i {
  flex: none;
  width: 20px;
  height: 16px;
  border-radius: 2px;
}
</style>
