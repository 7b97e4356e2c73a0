<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue';
import { clamp } from '#shared/clamp';
import { usePreviewStore } from '../preview/preview-store';
import { followDrag } from '../ui/drag';
import { useElementSize } from '../ui/element-size';
import { useKnobKeying } from './knob-keying';
import { nudgesOf } from './nudge';
import { formatSec, LAST_SEC } from './time-view';
import { useTimelineStore } from './timeline-store';

type End = 'startSec' | 'endSec';
const END_TITLES: Record<End, string> = { startSec: 'Loop start', endSec: 'Loop end' };

const preview = usePreviewStore();
const timeline = useTimelineStore();
const keying = useKnobKeying();
const ruler = useTemplateRef('ruler');
watch(useElementSize(ruler), ([widthPx]) => (timeline.widthPx = widthPx || timeline.widthPx));

const bandStyle = computed(() => {
  const { startSec = 0, endSec = 0 } = preview.loopRange ?? {};
  return { left: `${timeline.xPxOf(startSec)}px`, width: `${(endSec - startSec) / timeline.secPerPx}px` };
});

function timeAt({ clientX }: PointerEvent): number {
  const xPx = clientX - (ruler.value?.getBoundingClientRect().left ?? 0);
  return timeline.onStep(timeline.secAt(clamp(xPx, 0, timeline.widthPx)));
}

function scrub(press: PointerEvent): void {
  const startSec = preview.playheadSec;
  const drag = {
    move: (_: unknown, event: PointerEvent) => preview.seek(timeAt(event)),
    revert: () => preview.seek(startSec),
  };
  followDrag(press, () => drag, { slackPx: 0 });
}

function drawLoop(press: PointerEvent): void {
  const before = preview.loopRange;
  followDrag(press, () => ({
    move(_, event) {
      const [a, b] = [timeAt(press), timeAt(event)];
      preview.loopRange = a === b ? before : { startSec: Math.min(a, b), endSec: Math.max(a, b) };
    },
    revert: () => (preview.loopRange = before),
  }));
}

function dragLoopEnd(end: End, press: PointerEvent): void {
  const before = preview.loopRange;
  const landing = timeline.dragFrom(before?.[end] ?? 0);
  followDrag(press, () => ({
    move([offsetPx], event) {
      preview.loopRange = before;
      timeline.setLoopEnd(end, landing(offsetPx, event));
    },
    revert: () => (preview.loopRange = before),
  }));
}

function movePlayhead(event: KeyboardEvent): void {
  const steps = nudgesOf(event);
  if (steps !== 0) timeline.goTo(preview.playheadSec + steps / timeline.stepRate);
}

function nudgeLoopEnd(end: End, event: KeyboardEvent): void {
  const steps = nudgesOf(event);
  if (steps !== 0) timeline.setLoopEnd(end, (preview.loopRange?.[end] ?? 0) + steps / timeline.stepRate);
}
</script>

<template>
  <div ref="ruler" class="ruler">
    <div v-if="preview.loopRange" class="band" :style="bandStyle" />
    <div
      class="scale"
      role="slider"
      tabindex="0"
      aria-label="Playhead"
      aria-valuemin="0"
      :aria-valuemax="LAST_SEC"
      :aria-valuenow="keying.shownSec"
      :aria-valuetext="formatSec(keying.shownSec)"
      title="Drag to scrub, Shift+drag to loop a range, and turn the wheel to zoom"
      @pointerdown.left="$event.shiftKey ? drawLoop($event) : scrub($event)"
      @keydown="movePlayhead"
      @keydown.home.prevent="timeline.goTo(0)"
      @keydown.end.prevent="timeline.goTo(preview.loopRange?.endSec ?? timeline.endSec)"
    >
      <span v-for="sec in timeline.ticksSec" :key="sec" :style="{ left: `${timeline.xPxOf(sec)}px` }">
        {{ timeline.xPxOf(sec) < timeline.widthPx - 32 ? formatSec(sec) : '' }}
      </span>
    </div>
    <template v-if="preview.loopRange">
      <div
        v-for="(title, end) in END_TITLES"
        :key="end"
        class="loop-end"
        :class="end"
        role="slider"
        tabindex="0"
        :title="`${title}: ${formatSec(preview.loopRange[end])}`"
        :aria-label="title"
        aria-valuemin="0"
        :aria-valuemax="LAST_SEC"
        :aria-valuenow="preview.loopRange[end]"
        :style="{ left: `${timeline.xPxOf(preview.loopRange[end])}px` }"
        @pointerdown.left="dragLoopEnd(end, $event)"
        @keydown="nudgeLoopEnd(end, $event)"
      />
    </template>
  </div>
</template>

<style scoped>
.ruler {
  position: relative;
  overflow: clip;
  overflow-clip-margin: 1px;
}
.scale,
.scale span,
.band,
.loop-end {
  position: absolute;
  top: 0;
  bottom: 0;
}
.scale {
  width: 100%;
  cursor: col-resize;
}
.scale span {
  padding: 2px 0 0 6px;
  border-left: 1px solid var(--border-strong);
  color: var(--text-muted);
  font-size: var(--font-size-small);
  font-variant-numeric: tabular-nums;
  white-space: nowrap;
}
.band {
  border-bottom: 2px solid var(--accent);
  background: var(--accent-soft);
}
.loop-end {
  width: 7px;
  border: 2px solid var(--accent);
  cursor: ew-resize;
}
.loop-end.startSec {
  border-right: 0;
}
.loop-end.endSec {
  border-left: 0;
  translate: -100%;
}
.loop-end:is(:hover, :focus-visible) {
  background: var(--accent);
}
</style>
