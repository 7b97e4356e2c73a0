<script setup lang="ts">
import { Spline } from '@lucide/vue';
import { computed, shallowRef, useTemplateRef } from 'vue';
import { clamp } from '#shared/clamp';
import type { Vec2 } from '#shared/document/values';
import { type Curve, type CurveKey, keysOf, spellCurve } from '#shared/ramps/curve';
import { type BeginChange, changeOnce, changePart } from '../ui/change';
import { type Drag, followDrag } from '../ui/drag';
import IconButton from '../ui/IconButton.vue';
import NumberField from '../ui/NumberField.vue';
import { arrowMove } from '../ui/arrow-keys';
import { formatNumber } from '../ui/numbers';
import {
  type HandleSide,
  handleTip,
  hasHandles,
  withHandleAt,
  withHandlesToggled,
  withKeyAdded,
  withKeyAt,
} from './curve-edits';
import { curvePath, plotted, rangeOf, type ValueRange } from './curve-plot';
import KeyButtons from './KeyButtons.vue';
import { percent, snapped } from './places';
import { CURVE_PRESETS } from './ramp-presets';
import RampPresets from './RampPresets.vue';
import { useKeyList } from './use-key-list';

type Keys = readonly CurveKey[];

const props = defineProps<{ label: string; value: Curve; begin: BeginChange<Curve> }>();

const HOW_TO =
  'Click to add a key, and drag to move one. Double-click a key for handles; Alt drags one handle alone.';

const plot = useTemplateRef('plot');
const keys = computed(() => keysOf(props.value));
const beginKeys = changePart(() => props.begin(), spellCurve);
const list = useKeyList(useTemplateRef('root'), keys, beginKeys, withKeyAdded);
const { index, chosen, canAdd, canRemove } = list;

/** During a drag the plot may grow but not shrink, or the key would slide from under the pointer. */
const heldRange = shallowRef<ValueRange>();
const range = computed(() => rangeOf(keys.value, heldRange.value));
const span = computed(() => range.value[1] - range.value[0]);
const path = computed(() => curvePath(keys.value, range.value));
const handles = computed(() =>
  (['in', 'out'] as const).flatMap((side) => {
    const tip = handleTip(keys.value, index.value, side);
    return tip ? [{ side, tip }] : [];
  }),
);

const pointOf = ({ at, value }: CurveKey): Vec2 => [at, value];
const onPlot = (point: Vec2): Vec2 => plotted(point, range.value);

function styleAt(point: Vec2): Record<string, string> {
  const [x, y] = onPlot(point);
  return { left: percent(x), top: percent(y) };
}

/** Moves the chosen key, or its handle on `side`. */
function moved(from: Keys, side: HandleSide | undefined, to: Vec2, alone = false): Keys {
  return side ? withHandleAt(from, index.value, side, to, alone) : withKeyAt(from, index.value, to);
}

function dragOf(from: Keys, [at, value]: Vec2, side?: HandleSide): Drag {
  const { width = 1, height = 1 } = plot.value?.getBoundingClientRect() ?? {};
  const [change, startSpan] = [beginKeys(), span.value];
  heldRange.value = range.value;
  const endWith = (end: () => void) => (): void => {
    heldRange.value = undefined;
    end();
  };
  return {
    move([xPx, yPx], { shiftKey, altKey }) {
      const to: Vec2 = [
        snapped(at + xPx / width, shiftKey),
        snapped(value - (startSpan * yPx) / height, shiftKey, startSpan),
      ];
      change.set(moved(from, side, to, altKey));
    },
    commit: endWith(change.commit),
    revert: endWith(change.revert),
  };
}

function grab(press: PointerEvent, point: Vec2, side?: HandleSide): void {
  // This chooses the key, and applies text typed in another field before the gesture opens.
  (press.currentTarget as HTMLElement).focus({ focusVisible: false });
  followDrag(press, () => dragOf(keys.value, point, side));
}

function addAtPointer(press: PointerEvent): void {
  (press.currentTarget as HTMLElement).focus({ focusVisible: false });
  const box = plot.value?.getBoundingClientRect();
  if (!box || !canAdd.value) return;
  const at = clamp((press.clientX - box.left) / box.width, 0, 1);
  const value = range.value[1] - (span.value * (press.clientY - box.top)) / box.height;
  const added = withKeyAdded(keys.value, snapped(at, press.shiftKey));
  list.choose(added.index);
  followDrag(press, () => dragOf(added.keys, [at, value]), { slackPx: 0 });
  void list.focusChosen();
}

function nudge(event: KeyboardEvent, [at, value]: Vec2, side?: HandleSide): void {
  const [x, y] = arrowMove(event) ?? [];
  if (x === undefined || y === undefined) return;
  event.preventDefault();
  const to: Vec2 = [
    x ? snapped(at + x, true) : at,
    y ? snapped(value + y * span.value, true, span.value) : value,
  ];
  changeOnce(beginKeys, moved(keys.value, side, to));
}

const toggleHandles = (): void => changeOnce(beginKeys, withHandlesToggled(keys.value, index.value));
const beginPlace = changePart(beginKeys, (at: number) =>
  moved(keys.value, undefined, [at, chosen.value.value]),
);
const beginValue = changePart(beginKeys, (value: number) =>
  moved(keys.value, undefined, [chosen.value.at, value]),
);
</script>

<template>
  <div ref="root" class="curve-editor" role="group" :aria-label="label" @keydown="list.pressKey">
    <div class="pad" tabindex="-1" :title="HOW_TO" @pointerdown.left.prevent="addAtPointer">
      <div ref="plot" class="plot" data-plot>
        <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
          <path class="grid" d="M0 0V1M.25 0V1M.5 0V1M.75 0V1M1 0V1" />
          <path class="grid" :d="`M0 ${onPlot([0, 0])[1]}H1M0 ${onPlot([0, 1])[1]}H1`" />
          <path class="area" :d="`${path}V${onPlot([0, 0])[1]}H0z`" />
          <path class="line" :d="path" />
          <path
            v-for="{ side, tip } in handles"
            :key="side"
            class="arm"
            :d="`M${onPlot(pointOf(chosen))}L${onPlot(tip)}`"
          />
        </svg>
        <span class="bound most">{{ formatNumber(range[1]) }}</span>
        <span class="bound least">{{ formatNumber(range[0]) }}</span>
        <template v-for="(key, at) in keys" :key="at">
          <button
            type="button"
            class="point"
            :data-key="at"
            :aria-label="`Key ${at + 1}`"
            :aria-current="at === index"
            :style="styleAt(pointOf(key))"
            @focus="list.choose(at)"
            @pointerdown.left.stop="grab($event, pointOf(key))"
            @dblclick="toggleHandles"
            @keydown.enter.prevent="toggleHandles"
            @keydown="nudge($event, pointOf(key))"
          />
          <button
            v-for="{ side, tip } in at === index ? handles : []"
            :key="side"
            type="button"
            class="point handle"
            :aria-label="`Handle ${side}`"
            :style="styleAt(tip)"
            @pointerdown.left.stop="grab($event, tip, side)"
            @keydown="nudge($event, tip, side)"
          />
        </template>
      </div>
    </div>
    <RampPresets v-slot="{ ramp }" label="Curve presets" :presets="CURVE_PRESETS" :begin="begin">
      <svg class="thumbnail" viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
        <path :d="curvePath(keysOf(ramp), rangeOf(keysOf(ramp)))" />
      </svg>
    </RampPresets>
    <div class="tools">
      <NumberField label="Key place" prefix="at" :value="chosen.at" :min="0" :max="1" :begin="beginPlace" />
      <NumberField label="Key value" prefix="value" :value="chosen.value" :begin="beginValue" />
      <IconButton
        :icon="Spline"
        label="Handles"
        :active="hasHandles(chosen)"
        :aria-pressed="hasHandles(chosen)"
        :disabled="!canRemove"
        @click="toggleHandles"
      />
      <KeyButtons noun="key" :list="list" />
    </div>
  </div>
</template>

<style scoped>
.curve-editor {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 4px;
}
.pad {
  padding: 10px 10px 10px 34px;
  border-radius: var(--radius);
  outline: none;
  background: var(--surface-canvas);
  cursor: crosshair;
  touch-action: none;
}
.plot {
  position: relative;
  height: 100px;
}
svg {
  display: block;
  width: 100%;
  height: 100%;
  overflow: visible;
}
path {
  fill: none;
  vector-effect: non-scaling-stroke;
}
.grid {
  stroke: var(--border);
}
.area {
  fill: var(--accent-soft);
  opacity: 0.5;
}
.line {
  stroke: var(--accent);
  stroke-width: 1.5;
  stroke-linejoin: round;
}
.thumbnail {
  padding: 4px;
  stroke: currentColor;
  stroke-width: 1.25;
}
.arm {
  stroke: var(--text-faint);
}
.bound {
  position: absolute;
  right: calc(100% + 7px);
  max-width: 26px;
  overflow: hidden;
  color: var(--text-faint);
  font-size: 10px;
}
.most {
  top: -8px;
}
.least {
  bottom: -8px;
}
/* The clear border makes it easier to grab. */
.point {
  position: absolute;
  z-index: 1;
  width: 16px;
  height: 16px;
  border: 4px solid transparent;
  border-radius: 50%;
  background: var(--text) padding-box;
  translate: -50% -50%;
  cursor: grab;
}
.point[aria-current='true'] {
  z-index: 2;
  border-width: 3px;
  background-color: var(--accent);
}
.handle {
  background-color: var(--surface-canvas);
  box-shadow: inset 0 0 0 1.5px var(--text);
}
.tools {
  display: flex;
  gap: 3px;
}
.tools > :nth-child(2) {
  flex-grow: 1.4;
}
</style>
