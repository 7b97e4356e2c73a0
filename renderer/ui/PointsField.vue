<script setup lang="ts">
import { X } from '@lucide/vue';
import { computed, ref, useTemplateRef } from 'vue';
import { clamp } from '#shared/clamp';
import { LIMITS } from '#shared/document/limits';
import type { Vec2 } from '#shared/document/values';
import { type BeginChange, changeOnce, changePart } from './change';
import { type Drag, followDrag } from './drag';
import IconButton from './IconButton.vue';
import NumberField from './NumberField.vue';
import { insertionIndex, reachOf } from './points';

type Points = readonly Vec2[];

const props = defineProps<{
  label: string;
  value: Points;
  begin: BeginChange<Points>;
  /** How many points must stay: two if left out. */
  fewest?: number;
  /** The line to draw for the points: straight from each to the next if left out. */
  trace?: (points: Points) => Points;
}>();

const frame = useTemplateRef('frame');
const pad = useTemplateRef('pad');
const chosen = ref(0);
/** A view that refitted during a drag would slide from under the pointer. */
const heldReachPx = ref<number>();

const reachPx = computed(() => heldReachPx.value ?? reachOf(props.value));
const line = computed(() => props.trace?.(props.value) ?? props.value);
const index = computed(() => Math.min(chosen.value, props.value.length - 1));
const point = computed(() => props.value[index.value] ?? ([0, 0] as const));
const canRemove = computed(() => props.value.length > (props.fewest ?? 2));

const limited = (px: number): number => clamp(Math.round(px), -LIMITS.pointPx, LIMITS.pointPx);
const withChosenAt = (points: Points, place: Vec2): Points =>
  points.map((each, at) => (at === index.value ? place : each));

function placeOf({ clientX, clientY }: PointerEvent): Vec2 {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(pad.value?.getScreenCTM()?.inverse());
  return [limited(x), limited(y)];
}

function dragChosen(press: PointerEvent, points: Points, slackPx: number): void {
  // Text typed in another field is applied before this gesture opens.
  frame.value?.focus({ focusVisible: false });
  const start = (): Drag => {
    const change = props.begin();
    heldReachPx.value = reachPx.value;
    const endWith = (end: () => void) => (): void => {
      heldReachPx.value = undefined;
      end();
    };
    return {
      move: (_, event) => change.set(points.map((each, at) => (at === chosen.value ? placeOf(event) : each))),
      commit: endWith(() => change.commit()),
      revert: endWith(() => change.revert()),
    };
  };
  followDrag(press, start, { slackPx });
}

function grab(press: PointerEvent, at: number): void {
  chosen.value = at;
  dragChosen(press, props.value, 3);
}

function add(press: PointerEvent): void {
  if (props.value.length >= LIMITS.points) return;
  const closed = String(line.value[0]) === String(line.value.at(-1));
  const points = [...props.value];
  chosen.value = insertionIndex(points, placeOf(press), closed);
  points.splice(chosen.value, 0, placeOf(press));
  dragChosen(press, points, 0);
}

function remove(at: number): void {
  const rest = props.value.filter((_, each) => each !== at);
  if (canRemove.value) changeOnce(props.begin, rest);
}

function beginAxis(axis: 0 | 1): BeginChange<number> {
  return changePart(props.begin, (px: number) =>
    withChosenAt(props.value, axis === 0 ? [px, point.value[1]] : [point.value[0], px]),
  );
}
</script>

<template>
  <div class="points" role="group" :aria-label="label">
    <div ref="frame" class="frame" tabindex="0" @keydown.delete.stop="remove(index)">
      <svg
        ref="pad"
        class="pad"
        :viewBox="[-reachPx, -reachPx, 2 * reachPx, 2 * reachPx].join(' ')"
        @pointerdown.left="add"
        @contextmenu.prevent
      >
        <title>Click to add a point, drag to move one, and double-click to remove one.</title>
        <path class="axes" :d="`M${-reachPx} 0H${reachPx}M0 ${-reachPx}V${reachPx}`" />
        <text class="reach" :x="0.96 * reachPx" :y="0.95 * reachPx" :font-size="reachPx / 9">
          ±{{ reachPx }} px
        </text>
        <polyline class="line" :points="line.join(' ')" />
        <circle
          v-for="([x, y], at) in value"
          :key="at"
          class="handle"
          :class="{ chosen: at === index }"
          :aria-label="`Point ${at + 1}`"
          :cx="x"
          :cy="y"
          :r="reachPx / 24"
          @pointerdown.left.stop="grab($event, at)"
          @dblclick="remove(at)"
        />
      </svg>
    </div>
    <div class="place">
      <NumberField
        v-for="axis in [0, 1] as const"
        :key="axis"
        :label="`Point ${'xy'[axis]}`"
        :prefix="'xy'[axis]"
        :min="-LIMITS.pointPx"
        :max="LIMITS.pointPx"
        :value="point[axis]"
        :begin="beginAxis(axis)"
      />
      <IconButton :icon="X" label="Remove point" :disabled="!canRemove" @click="remove(index)" />
    </div>
  </div>
</template>

<style scoped>
.points {
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 1fr);
  gap: 3px;
  min-width: 0;
}
.frame {
  border-radius: var(--radius);
  background: var(--surface-canvas);
}
.pad {
  display: block;
  width: 100%;
  height: auto;
  aspect-ratio: 1;
  cursor: crosshair;
  touch-action: none;
  user-select: none;
}
.pad > * {
  vector-effect: non-scaling-stroke;
}
.axes {
  stroke: var(--border);
}
.reach {
  fill: var(--text-faint);
  text-anchor: end;
}
.line {
  fill: none;
  stroke: var(--port-vec2);
  stroke-width: 1.5;
  stroke-linejoin: round;
}
.handle {
  fill: var(--text);
  /* The clear rim makes it easier to grab. */
  stroke: transparent;
  stroke-width: 8;
  cursor: grab;
}
.handle.chosen {
  fill: var(--accent);
}
.place {
  display: flex;
  gap: 3px;
}
</style>
