<script setup lang="ts">
import { CircleCheck } from '@lucide/vue';
import { computed } from 'vue';
import type { ManifestClip } from '#shared/pack/manifest';
import { readableTargets } from '#shared/proof/read-back';
import BackdropSelect from './BackdropSelect.vue';
import { readBackInWorker } from './baker';
import { useBaking } from './baking';
import ClipFacts from './ClipFacts.vue';
import type { ExportResult } from './export-run';
import FlipbookPlayer from './FlipbookPlayer.vue';
import FrameScrubber from './FrameScrubber.vue';
import { useViewingClock, useViewingStore } from './viewing-store';

const { result, clip } = defineProps<{ result: ExportResult; clip?: ManifestClip }>();
const { report, folder } = result;

const [target] = clip ? readableTargets(clip) : [];
const { value: flipbook, problem } = useBaking(
  () => target,
  async (signal) => clip && target && readBackInWorker(folder, clip, target, signal),
);
const more = computed(() => ({
  ...(clip?.grid && { Grid: `${clip.grid.columns} columns, ${clip.grid.rows} rows` }),
  Folder: folder,
}));
const notes = [...report.results.flatMap((each) => [...each.notes, ...each.warnings]), ...report.notes];
useViewingStore().isPlaying = true;
useViewingClock(() => flipbook.value !== undefined);
</script>

<template>
  <div class="result">
    <div v-if="clip && target" class="column">
      <FlipbookPlayer
        v-if="flipbook"
        class="stage"
        role="img"
        aria-label="Baked flipbook"
        :flipbook="flipbook"
      />
      <p v-else class="stage empty">{{ problem ?? 'Reading the files back…' }}</p>
      <FrameScrubber :clip="clip" />
      <BackdropSelect />
    </div>
    <div class="column">
      <p class="headline" role="status"><CircleCheck /> Exported {{ report.files.length }} files</p>
      <ClipFacts v-if="clip" :clip="clip" :more="more" :notes="notes" />
      <p v-else>They are in {{ folder }}. The README in its folder “runtime” says how a game plays them.</p>
    </div>
  </div>
</template>

<style scoped>
.result {
  display: flex;
  gap: 16px;
}
.column {
  display: grid;
  align-content: start;
  gap: 8px;
}
.stage {
  width: 256px;
  height: 256px;
  border-radius: var(--radius);
  outline: 1px solid var(--border);
  background: var(--surface-preview);
  object-fit: contain;
}
.headline {
  display: flex;
  align-items: center;
  gap: 8px;
  font-weight: 600;
}
.headline .lucide {
  color: var(--success);
}
</style>
