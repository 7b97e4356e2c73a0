<script setup lang="ts">
import { X } from '@lucide/vue';
import { ref } from 'vue';
import { arrangeSteps, namesOf, renameAnimation, setFps } from '#shared/atlas/project/edits';
import { ATLAS_LIMITS, DEFAULT_FPS, type ProjectAnimation } from '#shared/atlas/project/project';
import { nameProblem } from '#shared/document/names';
import NumberField from '../ui/NumberField.vue';
import TextField from '../ui/TextField.vue';
import { useAtlasSelection } from './atlas-selection-store';
import { useAtlasStore } from './atlas-store';
import FrameThumbnail from './FrameThumbnail.vue';
import { useSourcesStore } from './sources-store';

const { animation } = defineProps<{ animation: ProjectAnimation; step: number }>();
const emit = defineEmits<{ choose: [step: number] }>();

const atlas = useAtlasStore();
const sources = useSourcesStore();
const selection = useAtlasSelection();
const draggedStep = ref<number>();

const beginFps = atlas.changeWith('Change frame rate', (fps: number) => setFps(animation.name, fps));
const stepsBut = (step: number): number[] => [...animation.frames.keys()].filter((other) => other !== step);

function rename(to: string): void {
  atlas.apply('Rename animation', renameAnimation(animation.name, to));
  selection.animationName = to;
}

function choose(step: number, name: string): void {
  selection.select([name]);
  emit('choose', step);
}

function drop(place: number): void {
  const step = draggedStep.value;
  if (step === undefined) return;
  atlas.apply('Reorder animation', arrangeSteps(animation.name, stepsBut(step).toSpliced(place, 0, step)));
}

function remove(step: number): void {
  atlas.apply('Remove from animation', arrangeSteps(animation.name, stepsBut(step)));
}
</script>

<template>
  <div class="editor">
    <TextField
      label="Animation name"
      :value="animation.name"
      :problem-with="(text) => nameProblem(text, namesOf(atlas.animations))"
      @change="rename"
    />
    <NumberField
      label="Frame rate"
      unit="fps"
      placeholder="own times"
      :min="0.1"
      :max="ATLAS_LIMITS.fps"
      :value="animation.durationsSec ? undefined : (animation.fps ?? DEFAULT_FPS)"
      :begin="beginFps"
    />
    <ul aria-label="Steps">
      <li
        v-for="(name, index) in animation.frames"
        :key="index"
        @dragover.prevent
        @drop.prevent="drop(index)"
      >
        <button
          type="button"
          class="step"
          draggable="true"
          :aria-label="`Step ${index + 1}: ${name}`"
          :title="name"
          :aria-current="index === step"
          @click="choose(index, name)"
          @dragstart="draggedStep = index"
          @dragend="draggedStep = undefined"
        >
          <FrameThumbnail :image="sources.found.frames.get(name)?.image" :side-px="40" />
        </button>
        <button type="button" class="remove" :aria-label="`Remove step ${index + 1}`" @click="remove(index)">
          <X />
        </button>
      </li>
    </ul>
  </div>
</template>

<style scoped>
.editor {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) 96px;
  gap: 8px 4px;
  padding: 8px 10px 0;
}
ul {
  display: flex;
  grid-column: span 2;
  flex-wrap: wrap;
  align-content: start;
  gap: 2px;
  overflow-y: auto;
}
li {
  position: relative;
}
.step {
  display: block;
  padding: 1px;
  border: 1px solid transparent;
  border-radius: var(--radius);
}
.step[aria-current='true'] {
  border-color: var(--accent);
}
.remove {
  position: absolute;
  inset: 0 0 auto auto;
  display: flex;
  border-radius: var(--radius);
  background: var(--surface-hover);
  opacity: 0;
}
li:hover .remove,
.remove:focus-visible {
  opacity: 1;
}
</style>
