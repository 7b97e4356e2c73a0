<script setup lang="ts">
import { useTemplateRef, watch } from 'vue';
import { useDockStore } from '../dock/dock-store';
import { useDocumentStore } from '../document/document-store';
import { useSelectionStore } from '../document/selection-store';
import { followDrag } from '../ui/drag';
import UiPanel from '../ui/UiPanel.vue';
import { wheelZoom } from '../ui/wheel-zoom';
import KnobLane from './KnobLane.vue';
import './lanes.css';
import PlayheadLine from './PlayheadLine.vue';
import SystemLane from './SystemLane.vue';
import { scrolledTo } from './time-view';
import { useTimelineCommands } from './timeline-commands';
import { useTimelineStore } from './timeline-store';
import TimelineToolbar from './TimelineToolbar.vue';
import TimeRuler from './TimeRuler.vue';
import { useCensus } from './use-census';

const document = useDocumentStore();
const dock = useDockStore();
const selection = useSelectionStore();
const timeline = useTimelineStore();
const overlay = useTemplateRef('overlay');
const lanes = useTemplateRef('lanes');
const { census, isBehind } = useCensus(
  () => timeline.endSec,
  () => dock.isShown('timeline'),
);
useTimelineCommands();

function reveal(index: number): void {
  lanes.value?.children[index]?.scrollIntoView({ block: 'nearest' });
}

watch(
  () => selection.systemId,
  (id) => reveal(document.program?.systems.findIndex((system) => system.id === id) ?? -1),
  { flush: 'post' },
);
// A knob's lane comes into view when it gains or loses a key, or it would be keyed out of sight.
watch(
  () => [timeline.keyedKnobs, document.loadCount] as const,
  ([now, loadCount], [before, loadCountBefore]) => {
    const keysBefore = new Map(before.map(({ name, knob }) => [name, knob.keys?.length]));
    const index = now.findIndex(({ name, knob }) => keysBefore.get(name) !== knob.keys?.length);
    if (index >= 0 && loadCount === loadCountBefore) reveal((document.program?.systems.length ?? 0) + index);
  },
  { flush: 'post' },
);

/** Over the lanes a plain turn of the wheel is left to scroll them. */
function turnWheel(event: WheelEvent, isOnRuler = false): void {
  const { deltaX, deltaY, shiftKey, ctrlKey, metaKey, clientX } = event;
  const { startSec, spanSec } = timeline.view;
  if (shiftKey || Math.abs(deltaX) > Math.abs(deltaY)) {
    timeline.view = scrolledTo(startSec + (deltaX || deltaY) * timeline.secPerPx, spanSec);
  } else if (isOnRuler || ctrlKey || metaKey) {
    const xPx = Math.max(clientX - (overlay.value?.getBoundingClientRect().left ?? 0), 0);
    timeline.zoom(wheelZoom(deltaY), timeline.secAt(xPx));
  } else return;
  event.preventDefault();
}

function pan(press: PointerEvent): void {
  const start = timeline.view;
  followDrag(press, () => ({
    move: ([offsetPx]) =>
      (timeline.view = scrolledTo(start.startSec - offsetPx * timeline.secPerPx, start.spanSec)),
    revert: () => (timeline.view = start),
  }));
}
</script>

<template>
  <UiPanel title="Timeline">
    <template #actions><TimelineToolbar /></template>
    <div class="timeline" :aria-busy="isBehind" @pointerdown.middle.prevent="pan">
      <div class="lane head" @wheel="turnWheel($event, true)">
        <div class="lane-label hint"><span>System</span><span>Peak</span></div>
        <TimeRuler />
      </div>
      <div ref="lanes" class="lanes" @wheel="turnWheel">
        <template v-if="document.program?.systems.length">
          <SystemLane
            v-for="system in document.program.systems"
            :key="system.id"
            :system
            :program="document.program"
            :alive="census.get(system.id)"
          />
          <KnobLane v-for="{ name, knob } in timeline.keyedKnobs" :key="name" :name :knob />
        </template>
        <p v-else class="empty">
          {{
            document.stale
              ? 'The lanes appear once the effect has no errors.'
              : 'Add a system to give it a lane.'
          }}
        </p>
      </div>
      <div class="overlay grid">
        <i v-for="sec in timeline.ticksSec" :key="sec" :style="{ left: `${timeline.xPxOf(sec)}px` }" />
      </div>
      <div ref="overlay" class="overlay"><PlayheadLine /></div>
    </div>
  </UiPanel>
</template>

<style scoped>
.timeline {
  --lane-label-width: 132px;
  --count-opacity: 0.4;
  position: relative;
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  height: 100%;
  overflow: clip;
  background: linear-gradient(
    to right,
    transparent calc(var(--lane-label-width) - 8px),
    var(--surface-canvas) 0
  );
  isolation: isolate;
  touch-action: pan-y;
}
.timeline[aria-busy='true'] {
  --count-opacity: 0.22;
}
/* The ruler keeps the same room for a scroll bar as the lanes, so that they line up. */
.head,
.lanes {
  overflow: hidden auto;
  scrollbar-gutter: stable;
}
.head {
  overflow: hidden;
  border-bottom: 1px solid var(--border);
  background: var(--surface-panel);
}
.head .lane-label {
  justify-content: space-between;
  font-size: var(--font-size-small);
}
.empty {
  margin-left: var(--lane-label-width);
}
.overlay {
  position: absolute;
  inset: 0 0 0 var(--lane-label-width);
  pointer-events: none;
}
.grid {
  z-index: -1;
}
.grid i {
  position: absolute;
  height: 100%;
  border-left: 1px solid var(--surface-raised);
}
</style>
