<script setup lang="ts">
import { computed } from 'vue';
import { clamp } from '#shared/clamp';
import type { EmitterProgram } from '#shared/compiler/program';
import { setValue } from '#shared/document/edits/values';
import { useDocumentStore } from '../document/document-store';
import { followDrag } from '../ui/drag';
import { barEdit, lockOf } from './bar-edits';
import type { Bar, BarPart } from './emitter-lane';
import { nudgesOf } from './nudge';
import { formatSec, LAST_SEC } from './time-view';
import { useTimelineStore } from './timeline-store';

const NUDGE_SEC = 0.01;
const LABELS: Record<BarPart, string> = {
  start: 'Trim emitter',
  whole: 'Change delay',
  end: 'Change duration',
};

const { systemId, emitter, bar } = defineProps<{ systemId: string; emitter: EmitterProgram; bar: Bar }>();
const document = useDocumentStore();
const timeline = useTimelineStore();

const isEndless = computed(() => bar.endSec === Infinity);
const delaySec = computed(() => bar.startSec + bar.prewarmSec);
const durationText = computed(() => (isEndless.value ? 'endless' : formatSec(bar.endSec - bar.startSec)));
/** An endless bar is taken by its end at the edge of the view. */
const timeOf = (part: BarPart): number =>
  part !== 'end' ? bar.startSec : isEndless.value ? Math.max(timeline.endSec, bar.startSec) : bar.endSec;
const xPx = (part: BarPart): number => clamp(timeline.xPxOf(timeOf(part)), -20, timeline.widthPx + 20);
const lock = (part: BarPart): string | undefined => lockOf(document.effect, systemId, part);

function drag(part: BarPart, press: PointerEvent): void {
  if (lock(part)) return;
  const before = bar;
  const landing = timeline.dragFrom(timeOf(part));
  followDrag(press, () => {
    const { apply, commit, revert } = document.begin(LABELS[part]);
    return {
      move: ([offsetPx], event) => apply(barEdit(systemId, before, part, landing(offsetPx, event))),
      commit,
      revert,
    };
  });
}

function nudge(part: BarPart, event: KeyboardEvent): void {
  const bySec = nudgesOf(event) * NUDGE_SEC;
  if (bySec !== 0 && !lock(part))
    document.apply(LABELS[part], barEdit(systemId, bar, part, timeOf(part) + bySec));
}

/** One that repeats has to end, and a bound duration keeps its knob. */
function makeEndless(): void {
  if (emitter.repeat === 'never' && emitter.settings.duration?.kind === 'literal')
    document.apply('Emit for ever', setValue({ system: systemId, emitter: 'duration' }, undefined));
}
</script>

<template>
  <div
    class="bar"
    :class="{ once: !bar.hasDuration, endless: isEndless, locked: lock('whole') }"
    role="slider"
    tabindex="0"
    aria-label="Delay"
    aria-valuemin="0"
    :aria-valuemax="LAST_SEC"
    :aria-valuenow="delaySec"
    :aria-valuetext="formatSec(delaySec)"
    :aria-disabled="!!lock('whole')"
    :title="
      lock('whole') ?? `Delay ${formatSec(delaySec)}${bar.hasDuration ? `, duration ${durationText}` : ''}`
    "
    :style="{
      left: `${xPx('start')}px`,
      width: bar.hasDuration ? `${xPx('end') - xPx('start')}px` : undefined,
    }"
    @pointerdown.left="drag('whole', $event)"
    @keydown="nudge('whole', $event)"
  />
  <template v-if="bar.hasDuration">
    <div
      class="grip start"
      :class="{ locked: lock('start') }"
      :title="lock('start') ?? 'Drag to start earlier or later'"
      :style="{ left: `${xPx('start')}px` }"
      @pointerdown.left="drag('start', $event)"
    />
    <div
      class="grip end"
      :class="{ endless: isEndless, locked: lock('end') }"
      role="slider"
      tabindex="0"
      aria-label="Duration"
      aria-valuemin="0"
      :aria-valuemax="LAST_SEC"
      :aria-valuenow="Math.min(bar.endSec - bar.startSec, LAST_SEC)"
      :aria-valuetext="durationText"
      :aria-disabled="!!lock('end')"
      :title="
        lock('end') ??
        (isEndless ? 'Endless. Drag to give it an end' : `Duration ${durationText}. Double-click for no end`)
      "
      :style="{ left: `${xPx('end')}px` }"
      @pointerdown.left="drag('end', $event)"
      @dblclick="makeEndless"
      @keydown="nudge('end', $event)"
      @keydown.delete.prevent="makeEndless"
    />
  </template>
</template>

<style scoped>
.bar,
.grip {
  position: absolute;
  top: 2px;
  bottom: 2px;
}
.bar {
  border: 1px solid color-mix(in srgb, var(--tone) 70%, transparent);
  border-radius: 3px;
  background: color-mix(in srgb, var(--tone) 12%, transparent);
  cursor: grab;
}
.bar:hover {
  border-color: var(--tone);
}
.bar.endless {
  border-right: 0;
  border-radius: 3px 0 0 3px;
}
/* Wider to the hand than to the eye. */
.bar.once,
.grip {
  width: 11px;
  border: 0;
  background: linear-gradient(var(--tone) 0 0) center / 3px 100% no-repeat;
  translate: -4px;
}
.bar.once {
  background-size: 5px 100%;
}
.grip {
  cursor: ew-resize;
}
.grip.end {
  translate: -7px;
}
.grip.endless {
  background: var(--tone);
  clip-path: polygon(3px 20%, 9px 50%, 3px 80%);
  translate: -11px;
}
.grip:hover,
.bar.once:hover,
.grip:focus-visible {
  --tone: var(--text);
}
.bar:focus-visible,
.grip:focus-visible {
  outline: 1px solid var(--text);
  outline-offset: 0;
}
.bar.locked,
.grip.locked {
  border-style: dashed;
  cursor: not-allowed;
}
</style>
