<script setup lang="ts">
import { computed } from 'vue';
import { present } from '#shared/lookup';
import { clipTargetsOf } from '#shared/pack/targets-of';
import { withBaker } from '../export/baker';
import { useBaking } from '../export/baking';
import ClipFacts from '../export/ClipFacts.vue';
import FlipbookPlayer from '../export/FlipbookPlayer.vue';
import FrameScrubber from '../export/FrameScrubber.vue';
import UiPanel from '../ui/UiPanel.vue';
import UiTabs from '../ui/UiTabs.vue';
import { useEffectsStore } from './effects-store';
import FitStage from './FitStage.vue';
import { PICTURES, usePackSelection } from './pack-selection-store';
import { usePackStore } from './pack-store';
import { gridOf, sheetFacts } from './sheet-facts';
import SheetPicture from './SheetPicture.vue';
import TargetSelect from './TargetSelect.vue';

const pack = usePackStore();
const effects = useEffectsStore();
const selection = usePackSelection();

const targets = computed(() => clipTargetsOf(pack.current).map(([name]) => name));
const target = computed(() => selection.targetAmong(targets.value));
const known = computed(() => selection.clip && effects.problemOf(selection.clip));
const order = computed(() => (selection.clip && !known.value ? effects.orderFor(selection.clip) : undefined));

const {
  value: preview,
  problem,
  isBusy,
} = useBaking(
  () => order.value && JSON.stringify([order.value, target.value, targets.value]),
  (signal) => {
    const clip = present(order.value, 'a clip');
    return withBaker(effects.sourcesFor(clip.file), signal, (baker) =>
      baker.previewClip(clip, target.value ?? 'frames', targets.value),
    );
  },
);
const grid = computed(() => preview.value && gridOf(preview.value.flipbook));
</script>

<template>
  <UiPanel title="Selected clip" :aria-busy="isBusy">
    <template #heading><UiTabs v-model="selection.picture" class="tabs" :titles="PICTURES" /></template>
    <template #actions>
      <TargetSelect v-if="target" label="Shown target" :choices="targets" :shown="target" />
    </template>
    <p v-if="!selection.clip" class="empty">
      Select a clip to see its frame, its pivot, its sheet and its memory.
    </p>
    <div v-else class="clip" :class="{ stale: isBusy }">
      <p class="title">
        <strong class="truncate">{{ selection.clip.name }}</strong>
        <span v-if="isBusy" class="hint">Baking…</span>
      </p>
      <p v-if="known ?? problem" class="problem" role="alert">{{ known ?? problem }}</p>
      <template v-else-if="preview">
        <SheetPicture
          v-if="selection.picture === 'sheet' && grid"
          class="stage"
          :flipbook="preview.flipbook"
          :grid="grid"
        />
        <FitStage v-else class="stage" :size="preview.take.size">
          <FlipbookPlayer role="img" aria-label="Frame of the clip" :flipbook="preview.flipbook" />
          <i
            class="pivot"
            title="Pivot"
            :style="{ left: `${100 * preview.take.pivot[0]}%`, top: `${100 * preview.take.pivot[1]}%` }"
          />
        </FitStage>
        <FrameScrubber class="scrubber" :clip="preview.take" />
        <ClipFacts class="facts" :clip="preview.take" :more="sheetFacts(preview)" :notes="preview.notes" />
      </template>
    </div>
  </UiPanel>
</template>

<style scoped>
.tabs {
  margin: 0 auto 0 -6px;
}
.clip {
  display: flex;
  flex-direction: column;
  gap: 4px;
  min-height: 100%;
  padding: 8px 12px;
  overflow: hidden;
}
.title {
  display: flex;
  justify-content: space-between;
  gap: 8px;
  margin-bottom: 4px;
}
strong {
  font-weight: 600;
}
.clip > .stage {
  flex: 1 0 140px;
}
.scrubber {
  margin-left: -5px;
}
.stale :is(.stage, .facts) {
  opacity: 0.4;
}
.pivot {
  position: absolute;
  width: 15px;
  height: 15px;
  --line: linear-gradient(var(--port-vec2) 0 0) center;
  background:
    var(--line) / 100% 1px no-repeat,
    var(--line) / 1px 100% no-repeat;
  filter: drop-shadow(0 0 1px black);
  translate: -50% -50%;
}
.problem {
  color: var(--error);
  white-space: pre-line;
  overflow-wrap: anywhere;
  user-select: text;
}
</style>
