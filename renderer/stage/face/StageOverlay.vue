<script setup lang="ts">
import { nextTick, useTemplateRef } from 'vue';
import { useCommands } from '../../commands/command-store';
import type { StageSource } from '../player/stage-player';
import { useStageStore } from '../stage-store';
import ControlPanel from './ControlPanel.vue';
import FigureList from './FigureList.vue';
import { stageCommands } from './stage-commands';
import StageTools from './StageTools.vue';
import { useStage } from './use-stage';
import WorldCaption from './WorldCaption.vue';
import WorldStrip from './WorldStrip.vue';

const props = defineProps<{ canvas: HTMLCanvasElement; source: StageSource; address: string }>();
const store = useStageStore();
const stage = useStage(props.canvas, props.source, props.address);
const panel = useTemplateRef('panel');

async function askForLink(): Promise<void> {
  store.areControlsOpen = true;
  await nextTick();
  panel.value?.focusLink();
}
useCommands(stageCommands(stage, askForLink));
</script>

<template>
  <div class="overlay" :class="{ shaded: store.isTextShown, open: store.areControlsOpen }">
    <WorldCaption v-if="store.isTextShown" class="caption" :stage />
    <StageTools class="tools" :stage />
    <ControlPanel v-if="store.areControlsOpen" ref="panel" class="panel" :stage />
    <template v-if="store.isTextShown">
      <FigureList class="figures" :figures="stage.state.figures" />
      <WorldStrip v-if="source.worlds.length > 1" class="strip" :stage />
    </template>
    <p v-if="stage.state.failure" class="message glass" role="alert">{{ stage.state.failure }}</p>
    <p v-else-if="stage.state.status === 'starting'" class="message hint" role="status">Starting…</p>
  </div>
</template>

<style scoped>
/* Only its controls take the pointer: under the text, the world still answers. */
.overlay {
  --control-height: 28px;
  --surface-hover: #ffffff1f;
  --surface-field: #ffffff12;
  --halo: 0 0 2px black, 0 1px 8px black, 0 0 18px black;
  position: absolute;
  inset: 0;
  isolation: isolate;
  display: grid;
  grid-template:
    'caption tools' auto
    'caption panel' minmax(0, 1fr)
    'figures panel' auto
    'strip strip' auto / minmax(0, 1fr) auto;
  gap: 10px 24px;
  padding: 20px 24px 16px;
  pointer-events: none;
}
.overlay :deep(:is(button, input, .glass)) {
  pointer-events: auto;
}
.overlay :deep(button:enabled) {
  cursor: pointer;
}
/* No blur: it would be worked out again for each frame behind it. */
.overlay :deep(.glass) {
  border: 1px solid #ffffff1a;
  border-radius: calc(var(--radius-large) + 2px);
  background: color-mix(in srgb, var(--surface-canvas) 92%, transparent);
}
/* Keeps the text legible over the brightest world. */
.shaded {
  background: linear-gradient(to top, #000000c8 36px, transparent 96px);
}
.caption,
.figures {
  place-self: start;
  border-radius: 16px;
  background: #000000a0;
  box-shadow: 0 0 44px 36px #000000a0;
  /* The shade lies under the other parts. */
  position: relative;
  z-index: -1;
}
.caption {
  grid-area: caption;
}
.tools {
  grid-area: tools;
  place-self: start end;
}
.panel {
  grid-area: panel;
  place-self: start end;
  width: 312px;
  max-height: 100%;
}
.figures {
  grid-area: figures;
}
.strip {
  grid-area: strip;
}
.message {
  position: absolute;
  top: 50%;
  left: 50%;
  max-width: 420px;
  padding: 10px 14px;
  overflow-wrap: anywhere;
  translate: -50% -50%;
  user-select: text;
}

@media (pointer: coarse) {
  .overlay {
    --control-height: 34px;
  }
}
@media (height <= 520px) {
  .overlay {
    padding: 10px 16px 6px;
  }
}
@media (width <= 640px) {
  .overlay {
    grid-template:
      'caption' minmax(0, auto)
      'panel' minmax(0, 1fr)
      'figures' auto
      'strip' auto
      'tools' auto / minmax(0, 1fr);
    gap: 6px;
    padding: 16px 12px 10px;
  }
  .figures {
    justify-self: stretch;
  }
  .tools {
    justify-self: center;
  }
  .panel {
    place-self: end stretch;
    width: auto;
    max-height: min(100%, 36vh);
  }
  .open .figures {
    display: none;
  }
}
/* A large screen is seen from further away. */
@media (width >= 1800px) and (height >= 950px) {
  .overlay {
    zoom: 1.2;
  }
}
@media (width >= 2400px) and (height >= 1250px) {
  .overlay {
    zoom: 1.5;
  }
}
@media (width >= 3400px) and (height >= 1800px) {
  .overlay {
    zoom: 2.25;
  }
}
</style>
