<script setup lang="ts">
import { DiamondPlus, Dices, MoveHorizontal, Repeat } from '@lucide/vue';
import { computed } from 'vue';
import { MOST_SEED } from '#shared/document/play-limits';
import CommandButton from '../commands/CommandButton.vue';
import { usePreviewStore } from '../preview/preview-store';
import { changeDirectly } from '../ui/change';
import IconButton from '../ui/IconButton.vue';
import NumberField from '../ui/NumberField.vue';
import UiMenu from '../ui/UiMenu.vue';
import UiSelect from '../ui/UiSelect.vue';
import { useKnobKeying } from './knob-keying';
import { LAST_SEC } from './time-view';
import { SPEEDS } from './timeline-commands';
import { useTimelineStore } from './timeline-store';

const preview = usePreviewStore();
const timeline = useTimelineStore();
const keying = useKnobKeying();

const shownSec = computed(() => Number(keying.shownSec.toFixed(3)));
const speed = computed({
  get: () => `${preview.speed}×`,
  set: (title) => (preview.speed = parseFloat(title)),
});
const replayedPercent = computed(() =>
  preview.reachedSec === undefined
    ? undefined
    : Math.min(Math.floor((100 * preview.reachedSec) / (preview.playheadSec || 1)), 99),
);
const keyable = computed(() => keying.keyableEntries());
const beginSeek = changeDirectly(() => preview.playheadSec, timeline.goTo);
const beginSeed = changeDirectly(
  () => preview.seed,
  (seed) => (preview.seed = seed),
);
</script>

<template>
  <span
    v-if="replayedPercent !== undefined"
    class="replay truncate"
    role="progressbar"
    aria-label="Playing up to the playhead"
    :aria-valuenow="replayedPercent"
  >
    Replaying… {{ replayedPercent }}%
  </span>
  <NumberField
    class="time"
    label="Go to"
    unit="s"
    :value="shownSec"
    :min="0"
    :max="LAST_SEC"
    :begin="beginSeek"
    title="The playhead's time"
    @focusin="preview.playing = false"
  />
  <span class="speed" title="Playback speed">
    <UiSelect v-model="speed" label="Playback speed" :choices="SPEEDS.map((each) => `${each}×`)" />
  </span>
  <CommandButton command="timeline.loop" :icon="Repeat" :active="!!preview.loopRange" />
  <NumberField
    class="seed"
    label="Preview seed"
    prefix="Seed"
    :value="preview.seed"
    :min="0"
    :max="MOST_SEED"
    whole
    :begin="beginSeed"
  />
  <CommandButton command="timeline.rollSeed" :icon="Dices" />
  <UiMenu
    :entries="
      keyable.length > 0 ? keyable : [{ title: 'Promote a value to a knob first', disabled: true, run() {} }]
    "
  >
    <IconButton class="apart" :icon="DiamondPlus" label="Key a knob at the playhead" />
  </UiMenu>
  <CommandButton command="timeline.fit" :icon="MoveHorizontal" />
</template>

<style scoped>
.replay {
  margin-right: 8px;
  color: var(--accent);
  font-variant-numeric: tabular-nums;
}
.time {
  flex: 0 1 76px;
}
.speed {
  display: grid;
  flex: 0 1 64px;
  margin-left: 2px;
}
.seed {
  flex: 0 1 96px;
}
.seed,
.apart {
  margin-left: 10px;
}
</style>
