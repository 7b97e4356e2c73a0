<script setup lang="ts">
import { computed, nextTick, ref, shallowRef, useTemplateRef } from 'vue';
import { keyIndexAt, keyTimeNear, moveKey } from '#shared/document/edits/keys';
import type { KnobKey, ValueKnob } from '#shared/document/schema';
import type { Vec2 } from '#shared/document/values';
import { useDocumentStore } from '../document/document-store';
import { followDrag } from '../ui/drag';
import type { MenuEntry } from '../ui/menu';
import UiMenu from '../ui/UiMenu.vue';
import KeyButton from './KeyButton.vue';
import { useKnobKeying } from './knob-keying';
import { knobGradient, knobLines } from './lane-shapes';
import { nudgesOf } from './nudge';
import { formatSec, LAST_SEC, snapped } from './time-view';
import { useTimelineStore } from './timeline-store';

const { name, knob } = defineProps<{ name: string; knob: ValueKnob }>();
const document = useDocumentStore();
const timeline = useTimelineStore();
const keying = useKnobKeying();
const track = useTemplateRef('track');
const menu = shallowRef<{ at: Vec2; entries: MenuEntry[] }>();
const isMenuOpen = ref(false);

const lines = computed(() => knobLines(knob, timeline.view, timeline.widthPx));
const gradient = computed(() => knobGradient(knob, timeline.view, timeline.widthPx));
const describe = ({ time, value, ease }: KnobKey): string =>
  `${[value].flat().join(', ')} at ${formatSec(time)}${ease ? `, then ${ease}` : ''}`;

function timeAt({ clientX }: MouseEvent): number {
  const xPx = clientX - (track.value?.getBoundingClientRect().left ?? 0);
  return snapped(timeline.secAt(xPx), timeline.secPerPx, timeline.landmarksSec());
}

/** Keys are drawn in order of time, so one that passes another or is deleted leaves the focus on the wrong one. */
async function focusKey(index: number): Promise<void> {
  await nextTick();
  const keys = track.value?.querySelectorAll<HTMLElement>('.key') ?? [];
  keys[Math.min(index, keys.length - 1)]?.focus();
}

function drag({ time }: KnobKey, press: PointerEvent): void {
  const landing = timeline.dragFrom(time);
  let atSec = time;
  followDrag(
    press,
    () => {
      const { apply, commit, revert } = document.begin('Move key');
      function move([offsetPx]: Vec2, event: PointerEvent): void {
        const toSec = keyTimeNear(document.effect, landing(offsetPx, event));
        if (keying.hasKeyAt(name, toSec)) return;
        apply(moveKey(name, atSec, toSec));
        atSec = toSec;
        void focusKey(keyIndexAt(document.effect, name, atSec));
      }
      return { move, commit, revert };
    },
    { onClick: () => timeline.goTo(time) },
  );
}

function nudge({ time }: KnobKey, event: KeyboardEvent): void {
  const toSec = time + nudgesOf(event) / timeline.stepRate;
  if (keying.hasKeyAt(name, toSec)) return;
  document.apply('Move key', moveKey(name, time, toSec));
  void focusKey(keyIndexAt(document.effect, name, toSec));
}

function remove({ time }: KnobKey, index: number): void {
  keying.deleteKey(name, time);
  void focusKey(index);
}

function openMenu(timeSec: number, { clientX, clientY }: MouseEvent): void {
  menu.value = { at: [clientX, clientY], entries: keying.menuAt(name, timeSec) };
  isMenuOpen.value = true;
}

function addKey(event: MouseEvent): void {
  const timeSec = timeAt(event);
  keying.addKey(name, timeSec);
  timeline.goTo(timeSec);
}
</script>

<template>
  <div
    class="lane"
    role="group"
    :aria-label="`Keys of ${name}`"
    :style="{ '--tone': `var(--port-${knob.type})` }"
  >
    <div class="lane-label">
      <span class="truncate" :title="name">{{ name }}</span>
      <KeyButton class="key-button" :name />
    </div>
    <div
      ref="track"
      class="lane-track"
      @dblclick.self="addKey"
      @contextmenu.self.prevent="openMenu(timeAt($event), $event)"
    >
      <div
        v-if="knob.type === 'color'"
        class="colors"
        :style="{ background: `${gradient}, var(--checker)` }"
      />
      <svg
        v-else
        class="lane-graph"
        :viewBox="`0 0 ${timeline.widthPx} 1`"
        preserveAspectRatio="none"
        aria-hidden="true"
      >
        <polyline
          v-for="(points, axis) in lines"
          :key="axis"
          :points
          :opacity="1 - axis / (lines.length + 1)"
        />
      </svg>
      <div
        v-for="(key, index) in knob.keys"
        :key="index"
        class="key"
        :class="{ holds: key.ease === 'hold' || knob.type === 'bool' }"
        role="slider"
        tabindex="0"
        :aria-label="`Key ${index + 1}`"
        aria-valuemin="0"
        :aria-valuemax="LAST_SEC"
        :aria-valuenow="key.time"
        :aria-valuetext="describe(key)"
        :title="describe(key)"
        :style="{ left: `${timeline.xPxOf(key.time)}px` }"
        @pointerdown.left="drag(key, $event)"
        @contextmenu.prevent="openMenu(key.time, $event)"
        @keydown="nudge(key, $event)"
        @keydown.enter.prevent="timeline.goTo(key.time)"
        @keydown.delete.prevent="remove(key, index)"
      />
    </div>
    <UiMenu v-if="menu" v-model:open="isMenuOpen" v-bind="menu" />
  </div>
</template>

<style scoped>
.key-button {
  height: 100%;
  margin: 0 -6px 0 auto;
}
polyline {
  fill: none;
  stroke: var(--tone);
}
.colors {
  position: absolute;
  inset: 6px 0;
  pointer-events: none;
}
.key {
  position: absolute;
  top: 0;
  bottom: 0;
  display: grid;
  place-items: center;
  width: 15px;
  outline: none;
  cursor: ew-resize;
  translate: -7px;
}
.key::before {
  content: '';
  width: 9px;
  height: 9px;
  border: 1px solid var(--surface-canvas);
  background: var(--text);
  rotate: 45deg;
}
.key.holds::before {
  rotate: none;
}
.key:is(:hover, :focus)::before {
  background: var(--accent);
}
.key:focus-visible::before {
  outline: 1px solid var(--accent);
}
</style>
