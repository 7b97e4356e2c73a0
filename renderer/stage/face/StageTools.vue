<script setup lang="ts">
import {
  Camera,
  Eye,
  EyeOff,
  Maximize,
  Mic,
  Minimize,
  Pause,
  Play,
  RefreshCw,
  Route,
  SlidersHorizontal,
  StepForward,
  Video,
} from '@lucide/vue';
import CommandButton from '../../commands/CommandButton.vue';
import IconButton from '../../ui/IconButton.vue';
import { useStageStore } from '../stage-store';
import { RECORDING_SEC } from './record';
import type { Stage } from './use-stage';

defineProps<{ stage: Stage }>();
const store = useStageStore();
</script>

<template>
  <section
    class="glass"
    :class="{ shy: !store.isTextShown && !stage.microphone.isOn && !stage.captures.recording }"
    aria-label="Stage tools"
  >
    <template v-if="store.isTextShown">
      <CommandButton command="stage.pause" :icon="stage.state.isPaused ? Play : Pause" />
      <CommandButton command="stage.step" :icon="StepForward" />
      <CommandButton command="stage.reseed" :icon="RefreshCw" />
      <CommandButton command="stage.tour" :icon="Route" :active="stage.state.isTouring" />
      <span class="parting" />
      <CommandButton command="stage.png" :icon="Camera" />
    </template>
    <CommandButton
      v-if="store.isTextShown || stage.captures.recording"
      command="stage.record"
      :icon="Video"
      :class="stage.captures.recording"
      :style="{ '--length': `${RECORDING_SEC}s` }"
    />
    <!-- An open microphone always shows. -->
    <IconButton
      v-if="stage.microphone.isOn"
      :icon="Mic"
      label="Turn the microphone off"
      active
      @click="stage.microphone.toggle"
    />
    <span v-if="store.isTextShown" class="parting" />
    <CommandButton command="stage.text" :icon="store.isTextShown ? EyeOff : Eye" />
    <template v-if="store.isTextShown">
      <CommandButton command="stage.fullScreen" :icon="stage.fullScreen.isOn ? Minimize : Maximize" />
      <CommandButton
        command="stage.controls"
        :icon="SlidersHorizontal"
        :active="store.areControlsOpen"
        :aria-expanded="store.areControlsOpen"
      />
    </template>
  </section>
</template>

<style scoped>
@property --recorded {
  syntax: '<percentage>';
  inherits: false;
  initial-value: 0%;
}
section {
  display: flex;
  align-items: center;
  max-width: 100%;
  padding: 3px;
  transition: opacity 0.3s;
}
section .icon-button {
  flex: 0 1 auto;
  width: calc(var(--control-height) + 4px);
  border-radius: calc(var(--radius-large) - 1px);
}
.parting {
  flex: none;
  width: 1px;
  height: 14px;
  margin: 0 3.5px;
  background: #ffffff24;
}
/* The way back for whoever has no H key. */
.shy:not(:hover, :has(:focus-visible)) {
  opacity: 0.3;
}
@media (hover: hover) {
  .shy:not(:hover, :has(:focus-visible)) {
    opacity: 0;
  }
}
section .icon-button:is(.preparing, .running):enabled {
  background: linear-gradient(to right, #f5858555 var(--recorded), var(--surface-field) 0);
  color: var(--error);
}
.running {
  animation: record var(--length) linear forwards;
}
@keyframes record {
  to {
    --recorded: 100%;
  }
}
</style>
