<script setup lang="ts">
import { computed } from 'vue';
import { figure } from '#shared/messages';
import { useBackdropStore } from '../backdrop/backdrop-store';
import { useReadingsStore } from '../inspect/readings-store';
import { usePointerKnobs } from '../pointer-knobs';
import { usePreviewStore } from '../preview-store';
import type { ForceField } from './force-field';
import { gridGapPx } from './grid';
import { HEAT_STOPS } from './heat';
import { VELOCITY_SEC } from './overlay-painter';

const props = defineProps<{ field: ForceField | undefined }>();
const preview = usePreviewStore();
const readings = useReadingsStore();
const backdrops = useBackdropStore();
const pointer = usePointerKnobs();
const { overlays } = readings;

const HEAT = `linear-gradient(to right, ${HEAT_STOPS.map(({ rgb }) => `rgb(${rgb.join()})`).join()})`;
const whole = (value: number): string => figure(Math.round(value));
const about = (): string => (readings.latest.isEstimate ? '≈ ' : '');

function boundsText(): string {
  const box = readings.latest.bounds;
  return box
    ? `${about()}${whole(box.right - box.left)} × ${whole(box.bottom - box.top)} px`
    : 'nothing drawn';
}

function overdrawText(): string {
  const { mean = 0, peak = 0 } = readings.latest.overdraw ?? {};
  return `${about()}${mean.toFixed(1)}× mean, ${whole(peak)}× peak`;
}

/** A name, its text, and the colour of what it explains. */
type Row = readonly [name: string, text: string, token?: string];

const rows = computed((): Row[] => {
  const all: (Row | false | undefined)[] = [
    ...Object.entries(pointer.bindings).map(([name, what]): Row => [name, `follows the pointer’s ${what}`]),
    backdrops.look.grid && ['Grid', `${gridGapPx(preview.camera.zoom)} px`],
    overlays.velocity && ['Velocity', `the next ${VELOCITY_SEC} s`, '--overlay-velocity'],
    overlays.forces && [
      'Force',
      props.field ? `up to ${whole(props.field.strongest)} px/s²` : 'none in this system',
      '--overlay-force',
    ],
    overlays.envelope && ['Envelope', 'all that has shown', '--overlay-envelope'],
    overlays.bounds && ['Bounds', boundsText()],
    overlays.overdraw && ['Overdraw', overdrawText()],
  ];
  return all.filter((row) => typeof row === 'object');
});
</script>

<template>
  <div class="legend" :class="{ 'viewport-note': rows.length > 0 }">
    <label v-for="([name, text, token], index) in rows" :key="index">
      <span class="truncate" :style="token && { color: `var(${token})` }">{{ name }}</span>
      <output aria-live="off">{{ text }}</output>
    </label>
    <div v-if="overlays.overdraw" class="heat" :style="{ '--heat': HEAT }">
      <span v-for="{ layers } in HEAT_STOPS" :key="layers">{{ layers }}</span>
    </div>
  </div>
</template>

<style scoped>
.legend {
  display: grid;
  grid-template-columns: fit-content(96px) auto;
  gap: 0 8px;
  white-space: nowrap;
}
label {
  display: contents;
}
span {
  color: var(--text-muted);
}
.heat {
  display: flex;
  grid-column: 1 / -1;
  justify-content: space-between;
  min-width: 190px;
  margin-top: 3px;
  padding-top: 7px;
  background: var(--heat) top / 100% 5px no-repeat;
}
</style>
