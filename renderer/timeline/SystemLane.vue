<script setup lang="ts">
import { CornerDownRight } from '@lucide/vue';
import { computed } from 'vue';
import type { EffectProgram, SystemProgram } from '#shared/compiler/program';
import { figure } from '#shared/messages';
import { useSelectionStore } from '../document/selection-store';
import { usePreviewStore } from '../preview/preview-store';
import { barOf, burstsOf, repeatsOf } from './emitter-lane';
import EmitterBar from './EmitterBar.vue';
import { countArea, peakOf } from './lane-shapes';
import { useTimelineStore } from './timeline-store';

const { system, program, alive } = defineProps<{
  system: SystemProgram;
  program: EffectProgram;
  alive: Uint32Array | undefined;
}>();
const selection = useSelectionStore();
const preview = usePreviewStore();
const timeline = useTimelineStore();

const bar = computed(() => barOf(system, program));
const peak = computed(() => alive && peakOf(alive));
const area = computed(() => alive && countArea(alive, program.stepRate, timeline.view, timeline.widthPx));
const repeatsSec = computed(() =>
  repeatsOf(system, program, [timeline.view.startSec, timeline.endSec], alive),
);
const playPx = computed(() => Math.max((bar.value.endSec - bar.value.startSec) / timeline.secPerPx, 3));
const bursts = computed(() => {
  const xsPx = burstsOf(system, program, timeline.endSec).map((sec) => Math.round(timeline.xPxOf(sec)));
  return [...new Set(xsPx.filter((xPx) => xPx >= 0))].map((xPx) => `M${xPx + 0.5},0v1`).join('');
});

function select(): void {
  if (selection.systemId !== system.id) selection.select(system.id);
}
</script>

<template>
  <div
    class="lane"
    :class="{
      child: system.parent,
      selected: selection.systemId === system.id,
      hidden: preview.hiddenSystems.includes(system.id),
    }"
    role="group"
    :aria-label="`Timing of ${system.id}`"
    @pointerdown.left="select"
  >
    <div class="lane-label">
      <CornerDownRight v-if="system.parent" class="hint" />
      <span class="truncate name" :title="system.id">{{ system.id }}</span>
      <span
        v-if="peak !== undefined"
        class="peak"
        :class="{ full: peak >= system.capacity }"
        title="The most that are alive at once"
      >
        {{ figure(peak) }}
      </span>
    </div>
    <div class="lane-track">
      <svg
        class="lane-graph"
        :viewBox="`0 0 ${timeline.widthPx} 1`"
        preserveAspectRatio="none"
        aria-hidden="true"
      >
        <polygon v-if="area" class="count" :points="area" />
        <path class="bursts" :d="bursts" />
      </svg>
      <div
        v-for="sec in repeatsSec"
        :key="sec"
        class="repeat"
        :style="{ left: `${timeline.xPxOf(sec)}px`, width: `${playPx}px` }"
      />
      <EmitterBar :system-id="system.id" :emitter="system.emitter" :bar />
    </div>
  </div>
</template>

<style scoped>
.lane {
  --tone: var(--text-faint);
}
.selected {
  --tone: var(--accent);
}
.selected .name {
  color: var(--accent-hover);
}
.hidden .lane-track {
  opacity: 0.4;
}
.hidden .name {
  text-decoration: line-through;
}
/* Most children may be born at any time, which needs no frame around their graph. */
.child :deep(.bar.endless:not(:hover)) {
  border-color: transparent;
  background: none;
}
.peak {
  margin-left: auto;
  color: var(--text-faint);
  font-size: var(--font-size-small);
  font-variant-numeric: tabular-nums;
}
.peak.full {
  color: var(--warning);
}
.count {
  fill: var(--tone);
  fill-opacity: var(--count-opacity);
}
.bursts {
  stroke: var(--text);
}
.repeat {
  position: absolute;
  top: 2px;
  bottom: 2px;
  border: 1px dashed var(--tone);
  border-radius: 3px;
  opacity: 0.7;
}
</style>
