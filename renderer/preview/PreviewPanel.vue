<script setup lang="ts">
import { Code, LocateFixed, Pause, Play, RotateCcw, Scan, StepBack, StepForward } from '@lucide/vue';
import { computed } from 'vue';
import type { SystemCounts } from '#shared/engine/running-system';
import { own } from '#shared/lookup';
import { figure } from '#shared/messages';
import CommandButton from '../commands/CommandButton.vue';
import { useDocumentStore } from '../document/document-store';
import { usePreviewCommands } from './preview-commands';
import { usePreviewStore } from './preview-store';
import PreviewViewport from './PreviewViewport.vue';
import { useViewportCommands } from './viewport-commands';

const preview = usePreviewStore();
usePreviewCommands();
useViewportCommands();

const total = (kind: keyof SystemCounts): number =>
  Object.values(preview.figures.counts).reduce((sum, counts) => sum + counts[kind], 0);
const overflow = computed(() => total('overflowCount'));
const document = useDocumentStore();
const isOverflowing = computed(() =>
  document.effect.systems.some(({ id, capped }) => !capped && own(preview.figures.counts, id)?.overflowCount),
);
</script>

<template>
  <section class="preview" aria-label="Preview">
    <header>
      <CommandButton command="preview.restart" :icon="RotateCcw" />
      <CommandButton command="preview.stepBack" :icon="StepBack" />
      <CommandButton command="preview.play" :icon="preview.playing ? Pause : Play" />
      <CommandButton command="preview.step" :icon="StepForward" />
      <output class="time" aria-label="Time" aria-live="off"
        >{{ preview.figures.timeSec.toFixed(2) }} s</output
      >
      <div class="figures hint" aria-live="off">
        <label title="Particles alive now"
          >Live <output>{{ figure(total('alive')) }}</output></label
        >
        <label title="Births dropped because a system was at its capacity">
          Overflow <output :class="{ warning: isOverflowing }">{{ figure(overflow) }}</output>
        </label>
        <label title="Time to simulate and draw one frame">
          Frame <output>{{ preview.figures.frameMs.toFixed(1) }} ms</output>
        </label>
        <label
          >Zoom <output>{{ Math.round(preview.camera.zoom * 100) }}%</output></label
        >
      </div>
      <CommandButton command="preview.zoomToFit" :icon="Scan" />
      <CommandButton command="preview.resetView" :icon="LocateFixed" />
      <CommandButton command="view.code" :icon="Code" />
    </header>
    <PreviewViewport class="picture" />
  </section>
</template>

<style scoped>
.preview {
  display: grid;
  grid-template: var(--bar-height) minmax(0, 1fr) / minmax(0, 1fr);
  height: 100%;
  position: relative;
  container-type: inline-size;
}
header {
  display: flex;
  align-items: center;
  gap: 2px;
  padding: 0 6px;
  border-bottom: 1px solid var(--border);
  background: var(--surface-panel);
  white-space: nowrap;
}
.time {
  margin: 0 auto 0 8px;
}
.figures {
  display: flex;
  gap: 12px;
  margin-left: 12px;
  overflow: hidden;
}
output {
  color: var(--text);
  font-variant-numeric: tabular-nums;
}
.figures output {
  display: inline-block;
  min-width: 48px;
  margin-left: 2px;
}
output.warning {
  color: var(--warning);
}
/* With no room in the header, the figures get a line under the picture. */
@container (width < 680px) {
  .picture {
    margin-bottom: var(--control-height);
  }
  .figures {
    position: absolute;
    inset: auto 12px 0;
    justify-content: space-between;
    gap: 4px;
    margin: 0;
    font-size: var(--font-size-small);
    line-height: var(--control-height);
  }
  .figures output {
    min-width: 7cqw;
  }
}
</style>
